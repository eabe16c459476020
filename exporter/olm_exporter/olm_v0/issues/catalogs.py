"""Catalogs that are missing or do not serve."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import GRACE, Area, Raised, Results, Step, Subject, Unconfirmed, known_issue
from olm_exporter.olm_v0 import evidence, fixes, resolver
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Operator


def _users(snapshot: Snapshot) -> dict[o.Ref, list[tuple[Operator, o.Subscription]]]:
    users: dict[o.Ref, list[tuple[Operator, o.Subscription]]] = {}
    for op in snapshot.operators:
        for sub in op.subscriptions:
            if sub.catalog.name:
                users.setdefault(sub.catalog, []).append((op, sub))
    return users


def _said(subs: list[o.Subscription], what: str) -> o.Condition | None:
    """A Subscription's own word that its catalog is `missing` or `unhealthy`."""
    for sub in subs:
        if stated := sub.conditions.get("CatalogSourcesUnhealthy"):
            match = wordings.TARGETED_CATALOG.search(stated.message)
            if (match["what"] if match else "missing" if stated.reason == "NoCatalogSourcesFound" else "") == what:
                return stated
    return None


@known_issue(
    "CatalogMissing",
    Area.RESOLUTION,
    summary="a CatalogSource that Subscriptions name does not exist",
    first_step="Restore the CatalogSource, or point the Subscriptions at one that exists",
    needs=(o.Subscription,),
    reads=(o.CatalogSource,),
)
def catalog_missing(snapshot: Snapshot, now: float) -> Results:
    for ref, users in _users(snapshot).items():
        if snapshot.inventory.get(o.CatalogSource, *ref):
            continue
        subs = [sub for _, sub in users]
        stated = _said(subs, "missing")
        if not stated and not snapshot.inventory.seen(o.CatalogSource, ref.namespace):
            yield Unconfirmed(f"the CatalogSources of {ref.namespace} were not seen")
            continue
        spaces = {sub.namespace: snapshot.spaces[sub.namespace] for sub in subs}
        yield Raised(
            Subject(o.CatalogSource.kind.name, *ref),
            [],
            stated.since if stated else max(sub.updated for sub in subs),
            f"CatalogSource {ref} does not exist",
            [
                f"It is named by Subscription {evidence.listed(f'{sub.namespace}/{sub.name}' for sub in subs)}",
                *([f"OLM says: {stated.message}"] if stated else []),
            ],
            [
                Step("See which catalogs there are.", fixes.on("get", o.CatalogSource, "", [], "--all-namespaces")),
                Step(
                    f"Create {ref} again, or set each Subscription's spec.source and spec.sourceNamespace to another."
                ),
            ],
            held=[*(op for op, _ in users), *(op for space in spaces.values() for op in resolver.blocked(space))],
            impact="blocked",
        )


@known_issue(
    "CatalogUnhealthy",
    Area.RESOLUTION,
    summary="a CatalogSource is not serving, which can block updates for operators that do not use it too",
    first_step="Look at the catalog's pod and image; if the catalog is retired, delete it",
    needs=(o.CatalogSource,),
)
def catalog_unhealthy(snapshot: Snapshot, now: float) -> Results:
    users = _users(snapshot)
    complaining: dict[o.Ref, list[Operator]] = {}
    for space in snapshot.unresolved:
        for ref in {ref for message in resolver.messages(space) for ref in wordings.failing_catalogs(message)}:
            complaining.setdefault(ref, []).extend(resolver.blocked(space))
    for catalog in snapshot.inventory.every(o.CatalogSource):
        if catalog.state != "READY":
            ref = o.Ref(catalog.namespace, catalog.name)
            held = [*(op for op, _ in users.get(ref, ())), *complaining.get(ref, ()), *_in_its_reach(snapshot, ref)]
            yield _not_ready(catalog, list(dict.fromkeys(held)), ref in complaining, now)
    for ref, using in users.items():
        unseen = not snapshot.inventory.seen(o.CatalogSource, ref.namespace) and not snapshot.inventory.get(
            o.CatalogSource, *ref
        )
        if unseen and (stated := _said([sub for _, sub in using], "unhealthy")):
            yield Raised(
                Subject(o.CatalogSource.kind.name, *ref),
                [],
                stated.since,
                f"CatalogSource {ref} is not serving",
                [f"OLM says: {stated.message}"],
                [_look_at_pod(ref)],
                held=[op for op, _ in using],
                impact="blocked",
                grace=True,
            )


def _in_its_reach(snapshot: Snapshot, ref: o.Ref) -> list[Operator]:
    """A dead catalog may leave no condition, yet it holds its neighbours, and any that use it and never resolved."""

    def never_resolved(sub: o.Subscription) -> bool:
        return ref in sub.visible_catalogs and not sub.state and "ResolutionFailed" not in sub.conditions

    return [op for op in snapshot.operators if op.sub and (op.namespace == ref.namespace or never_resolved(op.sub))]


def _look_at_pod(ref: o.Ref) -> Step:
    command = fixes.on("describe", o.Pod, ref.namespace, [], "-l", f"olm.catalogSource={ref.name}")
    return Step("Find why the catalog's pod or address does not answer, and mend it.", command)


def _not_ready(catalog: o.CatalogSource, held: list[Operator], resolver_fails: bool, now: float) -> Raised:
    ref = o.Ref(catalog.namespace, catalog.name)
    started = max(catalog.created, catalog.server_created)
    # lastConnect moves with every attempt, so a failure counts at once, unless the catalog's pod is new.
    failing = (catalog.state == "TRANSIENT_FAILURE" or resolver_fails) and now - started >= GRACE
    lines = [f"Its connection to {catalog.source or 'its server'} is {catalog.state or 'not established'}"]
    if catalog.reason or catalog.message:
        lines.append(f"OLM says {catalog.reason}: {catalog.message}")
    fix = [_look_at_pod(ref)]
    if not any(sub.catalog == ref for op in held for sub in op.subscriptions):
        fix.append(
            Step(
                "Or, if the catalog is retired and no Subscription names it, delete it.",
                fixes.on("delete", o.CatalogSource, *ref),
                "Its operators are no longer offered. OpenShift recreates a default catalog: disable it in "
                "OperatorHub.",
                destructive=True,
            )
        )
        fix += [fixes.resolve_again(sub) for sub in list({op.namespace: op.sub for op in held if op.sub}.values())[:20]]
    return Raised(
        Subject.of(catalog),
        [],
        catalog.last_connect or started,
        f"CatalogSource {ref} is not serving",
        lines,
        fix,
        held=held,
        impact="blocked",
        grace=not failing and catalog.reason != "RegistryServerError",
    )
