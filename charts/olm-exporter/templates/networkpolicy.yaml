{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $default := ternary "openshift-user-workload-monitoring" "monitoring" (eq .Values.platform "openshift") }}
{{- $namespaces := concat ($policy.fromNamespaces | default (list $default)) $policy.extraFromNamespaces }}
{{- if .Values.ingress.enabled }}
{{- $namespaces = append $namespaces (required "ingress.controllerNamespace is needed, so that the NetworkPolicy admits it" .Values.ingress.controllerNamespace) }}
{{- end }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "olm.metadata" (list . dict) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "olm.selector" . | nindent 6 }}
  policyTypes: [Ingress{{ if $policy.egress }}, Egress{{ end }}]
  ingress:
    - ports:
        - port: 8080
      from:
        - namespaceSelector:
            matchExpressions:
              - key: kubernetes.io/metadata.name
                operator: In
                values: {{ $namespaces | toJson }}
        {{- if and (include "olm.oauth" .) .Values.tls.enabled }}
        - podSelector:
            matchLabels:
              {{- include "olm.selector" . | nindent 14 }}
        {{- end }}
    {{- if .Values.route.enabled }}
    - ports:
        - port: {{ if include "olm.oauth" . }}8443{{ else }}8080{{ end }}
      from:
        - namespaceSelector:
            matchLabels:
              policy-group.network.openshift.io/ingress: ""
    {{- end }}
  {{- with $policy.egress }}
  egress:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
