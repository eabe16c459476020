{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "olm.metadata" . | nindent 2 }}
    {{- with .Values.serviceMonitor.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels:
      {{- include "olm.selector" . | nindent 6 }}
  endpoints:
    - port: web
      interval: {{ .Values.serviceMonitor.interval }}
      scheme: {{ include "olm.scheme" . }}
      {{- if .Values.tls.enabled }}
      tlsConfig:
        serverName: {{ include "olm.host" . }}
        ca:
          {{- if .Values.tls.secretName }}
          secret: {name: {{ .Values.tls.secretName }}, key: ca.crt}
          {{- else }}
          configMap: {name: openshift-service-ca.crt, key: service-ca.crt}
          {{- end }}
      {{- end }}
      {{- if .Values.auth.enabled }}
      authorization:
        credentials: {name: {{ include "olm.name" . }}-scraper, key: token}
      {{- end }}
{{- end }}
