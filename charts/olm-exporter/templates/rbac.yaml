apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "olm.metadata" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "olm.clusterName" . }}
rules:
  - apiGroups: [operators.coreos.com]
    resources: [clusterserviceversions, subscriptions, installplans, catalogsources, operatorgroups, operatorconditions]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [serviceaccounts, pods, events]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [list, watch]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings, clusterroles, clusterrolebindings]
    verbs: [list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch]
  - apiGroups: [config.openshift.io]
    resources: [clusterversions]
    verbs: [list, watch]
  {{- if .Values.prediction.readConfigMaps }}
  # For the bundle of a plan that awaits approval. Without it, pass --no-configmaps.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get]
  {{- end }}
---
{{ include "olm.binding" (list . "" (include "olm.clusterName" .) (include "olm.name" .)) }}
