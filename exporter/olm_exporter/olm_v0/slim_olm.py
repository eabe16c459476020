"""Slims OLM's kinds, other than the CSV."""

import json
from typing import Any

from olm_exporter.model import objects as o
from olm_exporter.olm_v0.slim_bundle import shipped
from olm_exporter.parsing import fields as f


def _ref(raw: Any) -> o.Ref:
    return o.Ref(f.word(raw, "namespace"), f.word(raw, "name"))


def slim_subscription(raw: f.Raw) -> o.Subscription:
    namespace, name, created = f.identity(raw)
    spec, status = raw.get("spec"), raw.get("status")
    return o.Subscription(
        namespace,
        name,
        created,
        package=f.word(spec, "name") or name,
        channel=f.word(spec, "channel"),
        catalog=o.Ref(f.word(spec, "sourceNamespace") or namespace, f.word(spec, "source")),
        approval=f.word(spec, "installPlanApproval") or "Automatic",
        starting_csv=f.text(spec, "startingCSV"),
        state=f.word(status, "state"),
        current_csv=f.word(status, "currentCSV"),
        installed_csv=f.word(status, "installedCSV"),
        plan=f.text(status, "installPlanRef", "name") or f.text(status, "installplan", "name"),
        updated=f.when(status, "lastUpdated"),
        conditions=f.true_conditions(raw),
        visible_catalogs=tuple(_ref(f.at(entry, "catalogSourceRef")) for entry in f.entries(status, "catalogHealth")),
    )


def slim_plan(raw: f.Raw) -> o.InstallPlan:
    spec, status = raw.get("spec"), raw.get("status")
    phase = f.word(status, "phase")
    failure = f.find_condition(f.entries(status, "conditions"), "Installed", "False")
    stated = failure.message if failure else ""
    retrying = f.text(status, "message")
    raw_steps = f.entries(status, "plan")
    open_steps = [] if phase == "Complete" else raw_steps
    manifests = [
        f.embedded(step, "resource", "manifest") if phase == "RequiresApproval" else None for step in open_steps
    ]
    return o.InstallPlan(
        *f.identity(raw),
        approval=f.word(spec, "approval"),
        approved=f.at(spec, "approved") is True,
        csvs=f.words(spec, "clusterServiceVersionNames"),
        phase=phase,
        error=(stated or retrying) if phase == "Failed" else (retrying or stated),
        started=f.when(status, "startTime"),
        failed=failure.since if failure else 0,
        step_csvs=tuple(f.word(step, "resolving") for step in raw_steps),
        steps=tuple(map(_step, open_steps, manifests)),
        inline=shipped(map(_with_kind, open_steps, manifests)) if phase == "RequiresApproval" else None,
        lookups=tuple(map(_lookup, f.entries(status, "bundleLookups"))),
    )


def _with_kind(step: Any, manifest: Any) -> Any:
    """The manifests that OLM generates may leave the kind to their step."""
    return {**manifest, "kind": f.at(step, "resource", "kind")} if f.mapping(manifest, "metadata") else None


def _step(raw: Any, manifest: Any) -> o.PlanStep:
    resource = f.at(raw, "resource")
    refers = f.at(manifest, "kind") == "ConfigMap" and f.text(manifest, "name") and f.text(manifest, "namespace")
    return o.PlanStep(
        csv=f.word(raw, "resolving"),
        group=f.word(resource, "group"),
        version=f.word(resource, "version"),
        kind=f.word(resource, "kind"),
        name=f.text(resource, "name"),
        done=f.at(raw, "status") in ("Present", "Created", "NotCreated"),
        optional=f.at(raw, "optional") is True,
        bundle=_ref(manifest) if refers else None,
    )


def _lookup(raw: Any) -> o.Lookup:
    package = f.bundle_property(f.at(f.embedded(raw, "properties"), "properties"), "olm.package")
    return o.Lookup(
        f.word(raw, "identifier"),
        f.word(package, "packageName"),
        f.text(raw, "path"),
        _ref(f.at(raw, "catalogSourceRef")),
        f.find_condition(f.entries(raw, "conditions"), "BundleLookupFailed", "True"),
    )


def slim_catalog(raw: f.Raw) -> o.CatalogSource:
    spec, status = raw.get("spec"), raw.get("status")
    return o.CatalogSource(
        *f.identity(raw),
        source=f.text(spec, "image") or f.text(spec, "address") or f.text(spec, "configMap"),
        state=f.word(status, "connectionState", "lastObservedState"),
        reason=f.word(status, "reason"),
        message=f.text(status, "message"),
        last_connect=f.when(status, "connectionState", "lastConnect"),
        server_created=f.when(status, "registryService", "createdAt"),
    )


def slim_group(raw: f.Raw) -> o.OperatorGroup:
    selector = {} if f.entries(raw, "spec", "targetNamespaces") else f.mapping(raw, "spec", "selector")
    return o.OperatorGroup(
        *f.identity(raw),
        account=f.text(raw, "spec", "serviceAccountName"),
        selector=json.dumps(selector, sort_keys=True) if any(selector.values()) else "",
        targets=f.words(raw, "status", "namespaces"),
        updated=f.when(raw, "status", "lastUpdated"),
        conditions=f.true_conditions(raw),
    )


def slim_condition(raw: f.Raw) -> o.OperatorCondition:
    def upgradeable(*path: str) -> Any:
        return next((entry for entry in f.entries(raw, *path) if f.at(entry, "type") == "Upgradeable"), None)

    override = upgradeable("spec", "overrides")
    stated = override or upgradeable("status", "conditions")
    behind = f.number(stated, "observedGeneration") != f.number(raw, "metadata", "generation")
    return o.OperatorCondition(
        *f.identity(raw),
        upgradeable=f.condition(stated) if stated else None,
        overridden=bool(override),
        outdated=bool(stated) and not override and behind,
    )
