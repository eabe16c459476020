apiVersion: v1
items:
- {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "Subscription", "metadata": {"creationTimestamp": "2026-12-25T12:19:38Z", "generation": 1, "labels": {"operators.coreos.com/audit-operator.audit-system": ""}, "name": "audit-operator", "namespace": "audit-system", "resourceVersion": "6036", "uid": "ddf974f6-9473-4113-9d45-e126df2bda2c"}, "spec": {"channel": "stable", "installPlanApproval": "Automatic", "name": "audit-operator", "source": "vendor-catalog", "sourceNamespace": "audit-system"}, "status": {"catalogHealth": [{"catalogSourceRef": {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "CatalogSource", "name": "vendor-catalog", "namespace": "audit-system", "resourceVersion": "5962", "uid": "0212fe1e-3ba0-4050-acfd-74c1745aff83"}, "healthy": true, "lastUpdated": "2026-12-25T12:19:41Z"}], "conditions": [{"lastTransitionTime": "2026-12-25T12:19:41Z", "message": "all available catalogsources are healthy", "reason": "AllCatalogSourcesHealthy", "status": "False", "type": "CatalogSourcesUnhealthy"}, {"message": "constraints not satisfiable: no operators found in package audit-operator in the catalog referenced by subscription audit-operator, subscription audit-operator exists", "reason": "ConstraintsNotSatisfiable", "status": "True", "type": "ResolutionFailed"}], "lastUpdated": "2026-12-25T12:19:45Z"}}
- {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "CatalogSource", "metadata": {"creationTimestamp": "2026-12-25T12:19:35Z", "generation": 1, "name": "vendor-catalog", "namespace": "audit-system", "resourceVersion": "6029", "uid": "0212fe1e-3ba0-4050-acfd-74c1745aff83"}, "spec": {"address": "127.0.0.1:24002", "displayName": "Vendor Operators", "sourceType": "grpc"}, "status": {"connectionState": {"address": "127.0.0.1:24002", "lastConnect": "2026-12-25T12:19:46Z", "lastObservedState": "READY"}, "registryService": {"createdAt": "2026-12-25T12:19:35Z", "protocol": "grpc"}}}
- {"apiVersion": "operators.coreos.com/v1", "kind": "OperatorGroup", "metadata": {"creationTimestamp": "2026-12-25T12:19:32Z", "generation": 1, "name": "default", "namespace": "audit-system", "resourceVersion": "5878", "uid": "6588c5af-7c41-4e05-a744-c6a15de75880"}, "spec": {"targetNamespaces": ["audit-system"], "upgradeStrategy": "Default"}, "status": {"lastUpdated": "2026-12-25T12:19:32Z", "namespaces": ["audit-system"]}}
- {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"creationTimestamp": "2026-12-25T12:19:32Z", "name": "default", "namespace": "audit-system", "resourceVersion": "5876", "uid": "cc30d5ca-430e-42c5-8b70-b55a270ff95a"}}
- {"apiVersion": "v1", "kind": "Namespace", "metadata": {"creationTimestamp": "2026-12-25T12:19:32Z", "labels": {"kubernetes.io/metadata.name": "audit-system", "olm.operatorgroup.uid/6588c5af-7c41-4e05-a744-c6a15de75880": ""}, "name": "audit-system", "resourceVersion": "5880", "uid": "6f5bff14-a4e9-4839-83c0-38659bb15d2a"}, "spec": {"finalizers": ["kubernetes"]}, "status": {"phase": "Active"}}
kind: List
--- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinitionList, items: []}
--- {apiVersion: apps/v1, kind: DeploymentList, items: []}
--- {apiVersion: batch/v1, kind: JobList, items: []}
--- {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersionList, items: []}
--- {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlanList, items: []}
--- {apiVersion: operators.coreos.com/v2, kind: OperatorConditionList, items: []}
--- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleList, items: []}
--- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBindingList, items: []}
--- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleList, items: []}
--- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBindingList, items: []}
--- {apiVersion: v1, kind: ConfigMapList, items: []}
--- {apiVersion: v1, kind: EventList, items: []}
--- {apiVersion: v1, kind: PodList, items: []}
