# An Argo CD hook that fails the sync, and prints the cause, unless the operator `shop` becomes healthy.
# Replace the image, the namespace and the package. The Role is the chart's, for one namespace.
apiVersion: v1
kind: ServiceAccount
metadata: {name: olm-wait, namespace: shop-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: olm-wait, namespace: shop-system}
rules:
  - apiGroups: [operators.coreos.com]
    resources: [clusterserviceversions, subscriptions, installplans, catalogsources, operatorgroups, operatorconditions]
    verbs: [list, watch]
  - {apiGroups: [packages.operators.coreos.com], resources: [packagemanifests], verbs: [list]}
  - {apiGroups: [""], resources: [pods, serviceaccounts, events], verbs: [list, watch]}
  - {apiGroups: [""], resources: [namespaces, services, configmaps], verbs: [get]}
  - {apiGroups: [apps], resources: [deployments], verbs: [list, watch]}
  - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: olm-wait, namespace: shop-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: olm-wait}
subjects: [{kind: ServiceAccount, name: olm-wait, namespace: shop-system}]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: olm-wait
  namespace: shop-system
  annotations:
    argocd.argoproj.io/hook: PostSync
    argocd.argoproj.io/hook-delete-policy: BeforeHookCreation
spec:
  backoffLimit: 0
  template:
    spec:
      serviceAccountName: olm-wait
      restartPolicy: Never
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: wait
          image: REPLACE-WITH-YOUR-IMAGE
          args: [wait, --namespace=shop-system, --package=shop, --timeout=15m]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
