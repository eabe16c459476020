{{- if .Values.dashboards.grafana }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "olm.metadata" . | nindent 2 }}
    grafana_dashboard: "1"
data:
  olm-exporter.json: {{ .Files.Get "files/grafana.json" | replace "@runbookUrl@" (include "olm.runbookUrl" .) | quote }}
{{- end }}
{{- if and .Values.dashboards.console (eq .Values.platform "openshift") }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "olm.clusterName" . }}
  namespace: openshift-config-managed
  labels:
    {{- include "olm.selector" . | nindent 4 }}
    console.openshift.io/dashboard: "true"
data:
  olm-exporter.json: {{ .Files.Get "files/console.json" | quote }}
{{- end }}
