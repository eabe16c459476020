apiVersion: v1
kind: Service
metadata:
  {{- include "olm.metadata" . | nindent 2 }}
  {{- if and .Values.tls.enabled (not .Values.tls.secretName) }}
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: {{ include "olm.tlsSecret" . }}
  {{- end }}
spec:
  selector:
    {{- include "olm.selector" . | nindent 4 }}
  ports:
    - name: web
      port: 8080
      targetPort: web
