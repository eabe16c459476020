"""Lists the kinds that the exporter watches, with the `kubernetes` client's defaults."""

import sys

from kubernetes import client, config

if __name__ == "__main__":
    config.load_kube_config(sys.argv[1])
    core, rbac, custom = client.CoreV1Api(), client.RbacAuthorizationV1Api(), client.CustomObjectsApi()
    versions = {"operatorgroups": "v1", "operatorconditions": "v2"}
    olm = ["clusterserviceversions", "subscriptions", "installplans", "catalogsources", *versions]
    held = [
        *(
            custom.list_cluster_custom_object("operators.coreos.com", versions.get(kind, "v1alpha1"), kind)
            for kind in olm
        ),
        core.list_service_account_for_all_namespaces(),
        core.list_pod_for_all_namespaces(),
        core.list_event_for_all_namespaces(),
        rbac.list_role_for_all_namespaces(),
        rbac.list_role_binding_for_all_namespaces(),
        rbac.list_cluster_role(),
        rbac.list_cluster_role_binding(),
        client.AppsV1Api().list_deployment_for_all_namespaces(),
        client.BatchV1Api().list_job_for_all_namespaces(),
        client.ApiextensionsV1Api().list_custom_resource_definition(),
    ]
