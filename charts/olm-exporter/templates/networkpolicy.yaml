{{- if .Values.networkPolicy.enabled }}
{{- $default := ternary "openshift-user-workload-monitoring" "monitoring" (eq .Values.platform "openshift") }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "olm.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "olm.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: 8080
      from:
        - namespaceSelector:
            matchExpressions:
              - key: kubernetes.io/metadata.name
                operator: In
                values: {{ .Values.networkPolicy.fromNamespaces | default (list $default) | toJson }}
{{- end }}
