apiVersion: v1
items:
- {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "Subscription", "metadata": {"creationTimestamp": "2026-12-25T12:19:49Z", "generation": 1, "labels": {"operators.coreos.com/reports.reports-system": ""}, "name": "reports", "namespace": "reports-system", "resourceVersion": "6115", "uid": "903b25bf-274a-4ee1-8590-c93f4d04f0f2"}, "spec": {"channel": "stable", "installPlanApproval": "Automatic", "name": "reports", "source": "vendor-catalog", "sourceNamespace": "reports-system"}, "status": {"catalogHealth": [{"catalogSourceRef": {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "CatalogSource", "name": "vendor-catalog", "namespace": "reports-system", "resourceVersion": "6042", "uid": "4f79ee24-38ff-4605-9248-f4aaa3664781"}, "healthy": true, "lastUpdated": "2026-12-25T12:19:51Z"}], "conditions": [{"lastTransitionTime": "2026-12-25T12:19:51Z", "message": "all available catalogsources are healthy", "reason": "AllCatalogSourcesHealthy", "status": "False", "type": "CatalogSourcesUnhealthy"}], "lastUpdated": "2026-12-25T12:19:51Z"}}
- {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "CatalogSource", "metadata": {"creationTimestamp": "2026-12-25T12:19:38Z", "generation": 1, "name": "vendor-catalog", "namespace": "reports-system", "resourceVersion": "6042", "uid": "4f79ee24-38ff-4605-9248-f4aaa3664781"}, "spec": {"address": "127.0.0.1:24005", "displayName": "Vendor Operators", "sourceType": "grpc"}, "status": {"connectionState": {"address": "127.0.0.1:24005", "lastConnect": "2026-12-25T12:19:47Z", "lastObservedState": "READY"}, "registryService": {"createdAt": "2026-12-25T12:19:40Z", "protocol": "grpc"}}}
- {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"creationTimestamp": "2026-12-25T12:19:35Z", "name": "default", "namespace": "reports-system", "resourceVersion": "5913", "uid": "bd1586cc-34b9-4dcc-81ce-39852f66925c"}}
- {"apiVersion": "v1", "kind": "Namespace", "metadata": {"creationTimestamp": "2026-12-25T12:19:35Z", "labels": {"kubernetes.io/metadata.name": "reports-system"}, "name": "reports-system", "resourceVersion": "5911", "uid": "6c2abff8-6956-44f6-9b37-21542e09801f"}, "spec": {"finalizers": ["kubernetes"]}, "status": {"phase": "Active"}}
kind: List
--- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinitionList, items: []}
--- {apiVersion: apps/v1, kind: DeploymentList, items: []}
--- {apiVersion: batch/v1, kind: JobList, items: []}
--- {apiVersion: operators.coreos.com/v1, kind: OperatorGroupList, items: []}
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
