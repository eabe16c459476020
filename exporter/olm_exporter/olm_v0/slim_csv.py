"""Slims a ClusterServiceVersion, and reads its history."""

from typing import Any

from olm_exporter.model.objects import API, CSV, HISTORY_LIMIT, Permission, Requirement, Transition, Workload
from olm_exporter.parsing import fields as f

_OPERATOR_LABEL = "operators.coreos.com/"
_LABEL_NAME_LIMIT = 63
# Creating the components again does not get OLM past these.
_FAILS_AFTER_INSTALL = (
    "InstallCheckFailed",
    "ComponentUnhealthy",
    "APIServiceInstallFailed",
    "APIServiceResourceIssue",
)


def is_copy(raw: f.Raw) -> bool:
    home = f.text(raw, "metadata", "annotations", "olm.operatorNamespace")
    namespace = f.text(raw, "metadata", "namespace")
    return (
        "olm.copiedFrom" in f.mapping(raw, "metadata", "labels")
        or f.text(raw, "status", "reason") == "Copied"
        or bool(home and namespace and home != namespace)
    )


def accounts(raw: Any) -> set[str]:
    """The accounts whose owner and rights OLM checks."""
    install = f.at(raw, "spec", "install", "spec")
    grants = f.entries(install, "permissions") + f.entries(install, "clusterPermissions")
    return {f.word(grant, "serviceAccountName") for grant in grants} - {""}


def slim_csv(raw: f.Raw) -> CSV | None:
    if is_copy(raw):
        return None
    namespace, name, created = f.identity(raw)
    meta, spec = raw.get("metadata"), raw.get("spec")
    properties = [
        *f.entries(f.embedded(meta, "annotations", "operatorframework.io/properties"), "properties"),
        *f.entries(f.embedded(meta, "annotations", "olm.properties")),
    ]
    status = _transition(raw.get("status"))
    history = f.entries(raw, "status", "conditions")
    phases = [f.at(entry, "phase") for entry in history]
    last_good = max((i for i, phase in enumerate(phases) if phase == "Succeeded"), default=-1)
    unhealthy = [] if status.phase == "Succeeded" else [*map(_transition, history[last_good + 1 :]), status]
    deployments = f.entries(spec, "install", "spec", "deployments")
    webhooks = f.entries(spec, "webhookdefinitions")
    serving = webhooks + f.entries(spec, "apiservicedefinitions", "owned")
    pod_accounts = {f.word(entry, "spec", "template", "spec", "serviceAccountName") for entry in deployments}
    lacking = status.reason == "RequirementsNotMet"
    return CSV(
        namespace,
        name,
        created,
        uid=f.text(meta, "uid"),
        deleted=f.when(meta, "deletionTimestamp"),
        package=f.word(f.bundle_property(properties, "olm.package"), "packageName"),
        labelled_package=_labelled_package(f.mapping(meta, "labels"), namespace),
        version=f.word(spec, "version"),
        replaces=f.text(spec, "replaces"),
        group=f.word(meta, "annotations", "olm.operatorGroup"),
        max_openshift=f.word(f.bundle_property(properties, "olm.maxOpenShiftVersion")),
        status=status,
        failure=_failure(unhealthy),
        has_succeeded=last_good >= 0 or status.phase in ("Succeeded", "Replacing"),
        history_full=len(history) >= HISTORY_LIMIT,
        left_succeeded=unhealthy[0].at if unhealthy else 0,
        unmet=_unmet(raw) if lacking else (),
        permissions=_permissions(f.at(spec, "install", "spec")) if lacking else (),
        accounts=tuple(sorted((accounts(raw) | pod_accounts) - {""})),
        workloads=tuple(Workload(f.text(entry, "name"), selector(entry)) for entry in deployments),
        serving=tuple(sorted({f.text(entry, "deploymentName") for entry in serving} - {""})),
        converts=any(f.at(entry, "type") == "ConversionWebhook" for entry in webhooks),
        owns=_apis(spec, "owned"),
        requires=_apis(spec, "required"),
        install_modes=tuple(f.word(m, "type") for m in f.entries(spec, "installModes") if f.at(m, "supported") is True),
    )


def selector(deployment: Any) -> tuple[tuple[str, str], ...]:
    """Labels that every pod of the Deployment carries."""
    spec = f.at(deployment, "spec")
    return f.pairs(spec, "selector", "matchLabels") or f.pairs(spec, "template", "metadata", "labels")


def _transition(raw: Any) -> Transition:
    at = f.when(raw, "lastTransitionTime") or f.when(raw, "lastUpdateTime")
    return Transition(f.word(raw, "phase"), f.word(raw, "reason"), f.text(raw, "message"), at)


def _failure(unhealthy: list[Transition]) -> Transition | None:
    installed_since = False
    for entry in reversed(unhealthy):
        if entry.phase == "Failed":
            return None if installed_since and entry.reason not in _FAILS_AFTER_INSTALL else entry
        # OLM enters Installing with this reason only once it has created every component.
        installed_since |= entry.phase == "Installing" and entry.reason == "InstallSucceeded"
    return None


def _labelled_package(labels: f.Raw, namespace: str) -> str:
    for label in sorted(labels):
        if label.startswith(_OPERATOR_LABEL):
            both = label.removeprefix(_OPERATOR_LABEL)
            package, _, rest = both.rpartition(".")
            # OLM cuts the label to the limit, then trims what may not end a label.
            if rest == namespace or (len(both) >= _LABEL_NAME_LIMIT - 2 and namespace.startswith(rest)):
                return f.word(package)
    return ""


def _unmet(raw: f.Raw) -> tuple[Requirement, ...]:
    return tuple(
        Requirement(
            f.word(entry, "kind"),
            f.text(entry, "name"),
            f.text(entry, "message") or f.text(entry, "status"),
            tuple(f.text(d, "message") for d in f.entries(entry, "dependents") if f.at(d, "status") == "NotSatisfied"),
        )
        for entry in f.entries(raw, "status", "requirementStatus")
        if f.at(entry, "status") not in ("Present", "DeploymentFound", None)
    )


def _permissions(install: Any) -> tuple[Permission, ...]:
    return tuple(
        Permission(f.word(grant, "serviceAccountName"), key == "clusterPermissions", f.rule(rule))
        for key in ("permissions", "clusterPermissions")
        for grant in f.entries(install, key)
        for rule in f.entries(grant, "rules")
    )


def _apis(spec: Any, side: str) -> tuple[API, ...]:
    crds = f.entries(spec, "customresourcedefinitions", side)
    services = f.entries(spec, "apiservicedefinitions", side)
    return (
        *(API(f.word(crd, "name"), f.word(crd, "version"), True) for crd in crds if f.text(crd, "name")),
        *(API(f"{f.text(api, 'version')}.{f.text(api, 'group')}", f.word(api, "version"), False) for api in services),
    )
