{{- if .Values.rules.enabled }}
{{- /* files/rules.yaml comes from the catalogue, with a marker such as @warnAfter@ for each setting. */}}
{{- $rules := .Values.rules }}
{{- $text := .Files.Get "files/rules.yaml" | replace "@runbookUrl@" (include "olm.runbookUrl" .) }}
{{- if not $rules.ignoreNamespaces }}{{ $text = replace ",exported_namespace!~\"@ignoreNamespaces@\"" "" $text }}{{ end }}
{{- if not $rules.ignoreIssues }}{{ $text = replace ",issue!~\"@ignoreIssues@\"" "" $text }}{{ end }}
{{- range $key, $value := $rules }}
{{- if kindIs "string" $value }}{{ $text = replace (printf "@%s@" $key) $value $text }}{{ end }}
{{- if kindIs "slice" $value }}{{ $text = replace (printf "@%s@" $key) (join "|" $value) $text }}{{ end }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "olm.metadata" . | nindent 2 }}
    {{- with $rules.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  groups:
    {{- range (fromYaml $text).groups }}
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
