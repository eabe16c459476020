{{- $annotations := dict }}
{{- if or (and .Values.tls.enabled (not .Values.tls.secretName)) (include "olm.oauth" .) }}
{{- $_ := set $annotations "service.beta.openshift.io/serving-cert-secret-name" (include "olm.issuedSecret" .) }}
{{- end -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "olm.metadata" (list . (dict "annotations" $annotations)) | nindent 2 }}
spec:
  selector:
    {{- include "olm.selector" . | nindent 4 }}
  ports:
    - name: web
      port: 8080
      targetPort: web
    {{- if include "olm.oauth" . }}
    - name: login
      port: 8443
      targetPort: login
    {{- end }}
