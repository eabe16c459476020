{{- if .Values.auth.enabled }}
{{- if not .Values.tls.enabled }}{{ fail "auth.enabled needs tls.enabled, or tokens would cross the network in clear" }}{{ end }}
{{- $scraper := printf "%s-scraper" (include "olm.name" .) }}
{{- $reader := printf "%s-reader" (include "olm.clusterName" .) }}
# The sidecar asks the API server who a caller is and what they may do. Those reviews store nothing.
{{ include "olm.binding" (list . "-reviews" "system:auth-delegator" (include "olm.account" .)) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- include "olm.metadata" (list . (dict "name" $reader "namespace" "")) | nindent 2 }}
rules:
  - nonResourceURLs: [/, /metrics, /api/v1/findings, /findings/*, /updates, /runbooks, /runbooks/*]
    verbs: [get]
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "olm.metadata" (list . (dict "name" $scraper)) | nindent 2 }}
automountServiceAccountToken: false
---
# User-workload monitoring refuses a token file in a ServiceMonitor, so Prometheus gets a token from a Secret.
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  {{- include "olm.metadata" (list . (dict "name" $scraper "annotations" (dict "kubernetes.io/service-account.name" $scraper))) | nindent 2 }}
---
{{ include "olm.binding" (list . "-reader" $reader $scraper) }}
{{- end }}
