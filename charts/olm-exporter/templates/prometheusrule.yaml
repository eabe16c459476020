{{- if .Values.rules.enabled }}
{{- /* files/rules.yaml comes from the catalogue. */}}
{{- $rules := .Values.rules }}
{{- $text := .Files.Get "files/rules.yaml" }}
{{- if not $rules.ignoreNamespaces }}{{ $text = replace ",exported_namespace!~\"@ignoreNamespaces@\"" "" $text }}{{ end }}
{{- if not $rules.ignoreIssues }}{{ $text = replace ",issue!~\"@ignoreIssues@\"" "" $text }}{{ end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "olm.metadata" (list . (dict "labels" $rules.labels)) | nindent 2 }}
spec:
  groups:
    {{- range (include "olm.withSettings" (list . $text) | fromYaml).groups }}
    - name: {{ .name }}
      rules:
        {{- range .rules }}
        {{- if not (has (.alert | trimPrefix "OLM" | trimSuffix "Notice") $rules.ignoreIssues) }}
        {{- $_ := set . "labels" (merge .labels $rules.alertLabels) }}
        {{- toYaml (list .) | nindent 8 }}
        {{- end }}
        {{- end }}
    {{- end }}
{{- end }}
