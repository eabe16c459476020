"""Subscriptions whose status has parted from what is installed."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import INSTALL, Area, Raised, Results, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes, resolver
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot, package_from_name
from olm_exporter.olm_v0.operator import Operator


def _lost_its_csv(op: Operator) -> bool:
    """The CSV that the Subscription names was created, and is gone."""
    if not op.sub or not op.inventory.absent(o.CSV, op.namespace, op.target):
        return False
    return (
        op.plan.phase == "Complete"
        if op.plan and op.sub.installed_csv != op.target
        else op.sub.installed_csv == op.target
    )


def _successor(op: Operator) -> o.CSV | None:
    """Builds of one version differ only in a suffix, so a CSV that is not older counts."""
    lost = wordings.numbers(op.target.removeprefix(package_from_name(op.target))[1:])
    newer = [c for c in op.csvs if c.replaces == op.target or (lost and wordings.numbers(c.version) >= lost)]
    return next((csv for csv in reversed(newer) if not csv.outgoing), None)


@known_issue(
    "SubscriptionBehindCSV",
    Area.RESOLUTION,
    summary="the Subscription names a CSV that a newer one has replaced, so updates have stopped",
    first_step="Patch the Subscription's status to name the CSV that exists",
    needs=INSTALL,
)
def behind_csv(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.under_way:
        if (
            not (sub := op.sub)
            or not (csv := _successor(op))
            or not op.inventory.absent(o.CSV, op.namespace, op.target)
        ):
            continue
        # OLM may have pruned the plan since. Then a CSV that the Subscription never installed shows that it has run.
        if _lost_its_csv(op) or (not op.plan and csv.name != sub.installed_csv):
            status = {"currentCSV": csv.name, "installedCSV": csv.name, "state": "AtLatestKnown"}
            yield Raised(
                Subject.of(sub),
                [op],
                csv.created,
                f"Subscription {sub.name} waits for {op.target}, but {csv.name} has already replaced it",
                [evidence.subscription_status(sub), f"CSV {op.target} does not exist", evidence.csv_status(csv)],
                [fixes.set_status(sub, f"Point the Subscription at {csv.name}.", status), *fixes.reinstall(op)],
                held=resolver.blocked(snapshot.spaces[op.namespace]),
            )


@known_issue(
    "InstalledCSVMissing",
    Area.RESOLUTION,
    summary="the Subscription's CSV was deleted, and OLM does not install it again",
    first_step="Recreate the Subscription, first deleting any CSV of the package that is left Replacing",
    needs=INSTALL,
)
def installed_csv_missing(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.under_way:
        if not (sub := op.sub):
            continue
        if (
            op.awaits_approval
            and sub.installed_csv
            and not op.csvs
            and op.inventory.absent(o.CSV, op.namespace, sub.installed_csv)
        ):
            yield Raised(
                Subject.of(sub),
                [op],
                sub.updated,
                f"CSV {sub.installed_csv} is gone, and {op.target} waits for approval",
                [evidence.subscription_status(sub)],
                [
                    fixes.approve(op.namespace, sub.plan, list(op.plan.csvs) if op.plan else [op.target]),
                    *fixes.reinstall(op),
                ],
            )
        elif _lost_its_csv(op) and not _successor(op):
            yield Raised(
                Subject.of(sub),
                [op],
                sub.updated,
                f"CSV {op.target} is gone, and Subscription {sub.name} will not install it again",
                [evidence.subscription_status(sub), *map(evidence.csv_status, op.csvs)],
                [
                    Step("If the operator was meant to be removed, delete its Subscription and stop here."),
                    *fixes.reinstall(op, "An old version is left over"),
                ],
                held=resolver.blocked(snapshot.spaces[op.namespace]),
            )


@known_issue(
    "SubscriptionStuck",
    Area.RESOLUTION,
    summary="the Subscription makes no progress, and OLM gives no reason",
    first_step="Read the catalog-operator's log for the namespace",
    needs=(*INSTALL, o.OperatorGroup, o.CatalogSource),
    reads=(o.Job, o.Deployment, o.ServiceAccount, o.CRD, *o.RBAC_TYPES),
    fallback=True,
)
def subscription_stuck(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        if not (sub := op.sub) or (sub.state and not sub.pending) or op.awaits_approval:
            continue
        lines = [evidence.subscription_status(sub)]
        since = (sub.updated or sub.created) if sub.state else sub.created
        if plan := op.plan:
            lines.append(f"InstallPlan {plan.name} is {plan.phase or 'without a phase'}")
            # Nothing records when a plan was approved, so a Manual one that has yet to start has no age.
            unstarted = plan.approval == "Manual" and plan.phase != "Complete"
            since = plan.started or (0 if unstarted else plan.created)
        lines += [
            f"Its condition {c.type} ({c.reason}) says: {c.message}" for c in sub.conditions.values() if c.message
        ]
        ruled_out = {o.OperatorGroup: "the OperatorGroup", o.InstallPlan: "a failed plan", o.CSV: "a missing CSV"}
        checked = [text for kind, text in ruled_out.items() if op.sees(kind)]
        if snapshot.inventory.get(o.CatalogSource, *sub.catalog):
            checked.append("its catalog")
        yield Raised(
            Subject.of(sub),
            [op],
            since,
            f"Subscription {sub.name} makes no progress",
            [*lines, f"Ruled out: {', '.join(checked) or 'nothing'}"],
            [
                Step("Read the Subscription, then the catalog-operator's log.", fixes.show(sub)),
                fixes.resolve_again(sub),
            ],
            grace=True,
        )
