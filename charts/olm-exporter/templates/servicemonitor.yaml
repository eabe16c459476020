{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "olm.metadata" (list . (dict "labels" .Values.serviceMonitor.labels)) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "olm.selector" . | nindent 6 }}
  endpoints:
    - port: web
      interval: {{ .Values.serviceMonitor.interval }}
      scheme: {{ include "olm.scheme" . }}
      {{- range $key, $value := pick .Values.serviceMonitor "relabelings" "metricRelabelings" }}
      {{- if $value }}{{ toYaml (dict $key $value) | nindent 6 }}{{ end }}
      {{- end }}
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
