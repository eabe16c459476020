"""What an operator or its catalog says about upgrades."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Area, Raised, Results, State, Step, Subject, Unconfirmed, known_issue
from olm_exporter.olm_v0 import evidence, fixes
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot


def _objection(condition: o.OperatorCondition | None) -> str:
    if not condition or not (stated := condition.upgradeable):
        return ""
    if condition.outdated:
        return (
            f"OperatorCondition {condition.name} has an Upgradeable condition whose observedGeneration is out of date"
        )
    if stated.status == "False" or (condition.overridden and stated.status != "True"):
        where = "spec.overrides" if condition.overridden else "status"
        return (
            f"OperatorCondition {condition.name} has Upgradeable={stated.status} in its {where} "
            f"({stated.reason}): {stated.message}"
        )
    return ""


@known_issue(
    "OperatorNotUpgradeable",
    Area.OPERATOR,
    summary="the operator holds its own upgrade with Upgradeable=False",
    first_step="Finish what the operator's OperatorCondition asks for",
    needs=(o.CSV, o.OperatorCondition),
    states=(State.ACTIVE, State.NOTICE),
)
def not_upgradeable(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        if not (csv := op.csv):
            continue
        waits = csv.status.reason == "OperatorConditionNotUpgradeable"
        holder = csv.replaces if waits and csv.replaces else csv.name
        condition = snapshot.inventory.get(o.OperatorCondition, op.namespace, holder)
        objection = _objection(condition)
        if waits and (objection or not (condition or op.sees(o.OperatorCondition))):
            state, since, summary = State.ACTIVE, csv.created, f"{holder} holds the upgrade to {csv.name}"
        elif objection and condition and condition.upgradeable and not condition.outdated:
            state, since, summary = State.NOTICE, condition.upgradeable.since, f"{holder} will hold its next upgrade"
        else:
            continue
        override = {
            "type": "Upgradeable",
            "status": "True",
            "reason": "Overridden",
            "message": "Allowed by an administrator",
        }
        yield Raised(
            Subject(csv.kind.name, op.namespace, holder),
            [op],
            since,
            summary,
            [*filter(None, [objection]), *([evidence.csv_status(csv)] if waits else [])],
            [
                Step(
                    "Finish what the operator asks for.",
                    fixes.on("get", o.OperatorCondition, op.namespace, holder, "-o", "yaml"),
                ),
                Step(
                    "Or, only if its vendor says that it is safe, override it.",
                    fixes.patch(o.OperatorCondition, op.namespace, holder, {"spec": {"overrides": [override]}}),
                    "The operator holds the upgrade on purpose. Upgrading in mid-migration can lose data.",
                    destructive=True,
                ),
            ],
            state=state,
            impact="blocked",
        )


@known_issue(
    "Deprecated",
    Area.OPERATOR,
    summary="the catalog deprecates the operator's package, channel or bundle",
    first_step="Read the Subscription's Deprecated condition, and move to what it names",
    needs=(o.Subscription,),
    states=(State.NOTICE,),
)
def deprecated(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        if not (sub := op.sub):
            continue
        parts = {
            c.type.removesuffix("Deprecated").lower(): c
            for c in sub.conditions.values()
            if c.type.endswith("Deprecated")
        }
        # The condition without a prefix only repeats the others.
        for part, stated in parts.items():
            channel = wordings.DEPRECATED_CHANNEL.match(stated.message)
            left = channel and sub.channel and channel["channel"] != sub.channel
            if not left and (part or len(parts) == 1):
                yield Raised(
                    Subject.of(sub),
                    [op],
                    stated.since,
                    f"The catalog deprecates the {part or 'release'} that {sub.name} uses",
                    [f"Subscription {sub.name} says: {stated.message}"],
                    [Step("Move to the package, channel or version that the message names.", fixes.show(sub))],
                    state=State.NOTICE,
                )


@known_issue(
    "MaxOpenShiftVersion",
    Area.OPERATOR,
    summary="the operator's maxOpenShiftVersion blocks the cluster's next minor update",
    first_step="Update the operator before the cluster",
    needs=(o.CSV,),
    reads=(o.ClusterVersion,),
    states=(State.NOTICE,),
)
def max_openshift_version(snapshot: Snapshot, now: float) -> Results:
    cluster = next(iter(snapshot.inventory.every(o.ClusterVersion)), None)
    current = wordings.numbers(cluster.version)[:2] if cluster else ()
    for op in snapshot.operators:
        if not (csv := op.csv) or not csv.max_openshift or not (cap := wordings.numbers(csv.max_openshift)[:2]):
            continue
        if not cluster and not snapshot.inventory.seen(o.ClusterVersion):
            yield Unconfirmed("an operator caps the OpenShift version, and no ClusterVersion was seen")
        elif cluster and current and cap <= current:
            yield Raised(
                Subject.of(csv),
                [op],
                csv.created,
                f"{csv.name} blocks the update to OpenShift {current[0]}.{current[1] + 1}",
                [f"Its olm.maxOpenShiftVersion is {csv.max_openshift}, and the cluster runs {cluster.version}"],
                [Step("Update the operator, on a newer channel if need be, before you update the cluster.")],
                state=State.NOTICE,
            )
