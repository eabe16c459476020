{{- if .Values.dashboards.grafana }}
{{- $json := .Files.Get "files/grafana.json" }}
{{- range $variable, $url := dict "exporter" (include "olm.externalUrl" .) "runbooks" (include "olm.runbookUrl" .) }}
{{- /* A URL that holds a label is filled in from a table's row, and elsewhere from the chosen cluster. */}}
{{- $label := `\{\{ *\$\w+\.(\w+) *\}\}` }}
{{- $chosen := regexReplaceAllLiteral $label $url "${cluster}" }}
{{- if ne $url $chosen }}
{{- $json = replace (printf "(${%s:raw}" $variable) (printf "(%s" $chosen) $json }}
{{- $json = replace (printf "${%s:raw}" $variable) (regexReplaceAll $label $url "$${__data.fields.${1}}") $json }}
{{- end }}
{{- $json = replace (ternary "@externalUrl@" "@runbookUrl@" (eq $variable "exporter")) $chosen $json }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "olm.metadata" (list . (dict "labels" (dict "grafana_dashboard" "1"))) | nindent 2 }}
data:
  olm-exporter.json: {{ include "olm.withSettings" (list . $json) | quote }}
{{- end }}
{{- if and .Values.dashboards.console (eq .Values.platform "openshift") (not .Values.namespaces) }}
{{- /* MicroShift has no console. With no cluster to ask, as in `helm template`, neither namespace is found. */}}
{{- if or (lookup "v1" "Namespace" "" "openshift-config-managed") (not (lookup "v1" "Namespace" "" "kube-system")) }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- $labels := dict "console.openshift.io/dashboard" "true" }}
  {{- include "olm.metadata" (list . (dict "name" (include "olm.clusterName" .) "namespace" "openshift-config-managed" "labels" $labels)) | nindent 2 }}
data:
  olm-exporter.json: {{ .Files.Get "files/console.json" | quote }}
{{- end }}
{{- end }}
