"""Turns a decoded Kubernetes object into the little that is kept of it."""

from collections.abc import Callable
from functools import partial

from olm_exporter.model import objects as o
from olm_exporter.olm_v0 import slim_bundle as bundle
from olm_exporter.olm_v0 import slim_csv as csv
from olm_exporter.olm_v0 import slim_olm as olm
from olm_exporter.parsing.fields import Raw
from olm_exporter.workloads import slim as core

SLIM: dict[type[o.Object], Callable[[Raw], o.Object | None]] = {
    o.CSV: csv.slim_csv,
    o.Subscription: olm.slim_subscription,
    o.InstallPlan: olm.slim_plan,
    o.CatalogSource: olm.slim_catalog,
    o.OperatorGroup: olm.slim_group,
    o.OperatorCondition: olm.slim_condition,
    o.ServiceAccount: core.slim_account,
    o.Role: partial(core.slim_role, o.Role),
    o.ClusterRole: partial(core.slim_role, o.ClusterRole),
    o.RoleBinding: partial(core.slim_binding, o.RoleBinding),
    o.ClusterRoleBinding: partial(core.slim_binding, o.ClusterRoleBinding),
    o.Deployment: core.slim_deployment,
    o.Pod: core.slim_pod,
    o.Job: core.slim_job,
    o.Bundle: bundle.slim_bundle,
    o.TokenMountFailure: core.slim_event,
    o.CRD: core.slim_crd,
    o.ClusterVersion: core.slim_cluster_version,
}
