{{- define "olm.name" -}}
{{- if contains "olm-exporter" .Release.Name }}{{ .Release.Name }}{{ else }}{{ .Release.Name | trunc 40 | trimSuffix "-" }}-olm-exporter{{ end -}}
{{- end }}

{{- define "olm.selector" -}}
app.kubernetes.io/name: olm-exporter
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "olm.metadata" -}}
name: {{ include "olm.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "olm.selector" . | nindent 2 }}
{{- end }}

{{- /* Cluster-scoped names carry the namespace, so that two installs do not share them. */}}
{{- define "olm.clusterName" -}}
{{ include "olm.name" . }}{{ if ne .Release.Namespace (include "olm.name" .) }}-{{ .Release.Namespace }}{{ end }}
{{- end }}

{{- define "olm.scheme" -}}
{{ ternary "https" "http" .Values.tls.enabled }}
{{- end }}

{{- define "olm.host" -}}
{{ include "olm.name" . }}.{{ .Release.Namespace }}.svc
{{- end }}

{{- define "olm.runbookUrl" -}}
{{ .Values.rules.runbookUrl | default (printf "%s://%s:8080/runbooks" (include "olm.scheme" .) (include "olm.host" .)) | trimSuffix "/" }}
{{- end }}

{{- define "olm.tlsSecret" -}}
{{- if eq .Values.platform "openshift" -}}
{{ .Values.tls.secretName | default (printf "%s-tls" (include "olm.name" .)) }}
{{- else -}}
{{ required "tls.secretName is needed where there is no OpenShift service CA" .Values.tls.secretName }}
{{- end -}}
{{- end }}

{{- define "olm.containerSecurity" -}}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
capabilities:
  drop: [ALL]
{{- end }}

{{- /* Takes the root context, the binding's suffix, the ClusterRole and the account. */}}
{{- define "olm.binding" -}}
{{- $root := index . 0 -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ include "olm.clusterName" $root }}{{ index . 1 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ index . 2 }}
subjects:
  - kind: ServiceAccount
    name: {{ index . 3 }}
    namespace: {{ $root.Release.Namespace | quote }}
{{- end }}

{{- define "olm.serving" -}}
ports:
  - name: web
    containerPort: 8080
{{- range $probe, $path := dict "livenessProbe" "/healthz" "readinessProbe" "/readyz" }}
{{ $probe }}:
  httpGet:
    path: {{ $path }}
    port: web
    scheme: {{ include "olm.scheme" $ | upper }}
  timeoutSeconds: 5
  failureThreshold: 6
{{- end }}
{{- if .Values.tls.enabled }}
volumeMounts:
  - name: tls
    mountPath: /etc/tls
    readOnly: true
{{- end }}
{{- end }}
