apiVersion: v1
items:
- {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "Subscription", "metadata": {"creationTimestamp": "2026-12-25T12:24:43Z", "generation": 1, "labels": {"operators.coreos.com/analytics.analytics-system": ""}, "name": "analytics", "namespace": "analytics-system", "resourceVersion": "11208", "uid": "984411ba-8551-4a13-90fc-e73be9f2cbff"}, "spec": {"channel": "stable", "installPlanApproval": "Automatic", "name": "analytics", "source": "vendor-catalog", "sourceNamespace": "analytics-system"}, "status": {"catalogHealth": [{"catalogSourceRef": {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "CatalogSource", "name": "vendor-catalog", "namespace": "analytics-system", "resourceVersion": "10943", "uid": "5dd15a2a-fa31-482e-a74b-dbb3ec8453ac"}, "healthy": true, "lastUpdated": "2026-12-25T12:24:45Z"}], "conditions": [{"lastTransitionTime": "2026-12-25T12:24:45Z", "message": "all available catalogsources are healthy", "reason": "AllCatalogSourcesHealthy", "status": "False", "type": "CatalogSourcesUnhealthy"}, {"message": "constraints not satisfiable: bundle analytics.v1.0.0 requires an operator with package: warehouse and with version in range: >=2.0.0, subscription analytics exists, subscription analytics requires vendor-catalog/analytics-system/stable/analytics.v1.0.0", "reason": "ConstraintsNotSatisfiable", "status": "True", "type": "ResolutionFailed"}], "lastUpdated": "2026-12-25T12:24:52Z"}}
- {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "CatalogSource", "metadata": {"creationTimestamp": "2026-12-25T12:24:40Z", "generation": 1, "name": "vendor-catalog", "namespace": "analytics-system", "resourceVersion": "10943", "uid": "5dd15a2a-fa31-482e-a74b-dbb3ec8453ac"}, "spec": {"address": "127.0.0.1:24028", "displayName": "Vendor Operators", "sourceType": "grpc"}, "status": {"connectionState": {"address": "127.0.0.1:24028", "lastConnect": "2026-12-25T12:24:42Z", "lastObservedState": "READY"}, "registryService": {"createdAt": "2026-12-25T12:24:40Z", "protocol": "grpc"}}}
- {"apiVersion": "operators.coreos.com/v1", "kind": "OperatorGroup", "metadata": {"creationTimestamp": "2026-12-25T12:24:37Z", "generation": 1, "name": "default", "namespace": "analytics-system", "resourceVersion": "10847", "uid": "f1a70f1f-9f22-4d75-9112-607a432c0af4"}, "spec": {"targetNamespaces": ["analytics-system"], "upgradeStrategy": "Default"}, "status": {"lastUpdated": "2026-12-25T12:24:37Z", "namespaces": ["analytics-system"]}}
- {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"creationTimestamp": "2026-12-25T12:24:37Z", "name": "default", "namespace": "analytics-system", "resourceVersion": "10845", "uid": "6446c952-dbbb-4dbe-84b8-64ddd0d7d46f"}}
- {"apiVersion": "v1", "kind": "Namespace", "metadata": {"creationTimestamp": "2026-12-25T12:24:37Z", "labels": {"kubernetes.io/metadata.name": "analytics-system", "olm.operatorgroup.uid/f1a70f1f-9f22-4d75-9112-607a432c0af4": ""}, "name": "analytics-system", "resourceVersion": "10848", "uid": "1a86fe66-e9e8-47c2-afe9-cce7fc2f9903"}, "spec": {"finalizers": ["kubernetes"]}, "status": {"phase": "Active"}}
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
