"""Plans that wait for a person."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import INSTALL, Area, Kinds, Raised, Results, State, Step, known_issue
from olm_exporter.olm_v0 import evidence, fixes, plans
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Operator

_PREDICTION: Kinds = (o.Bundle, o.CRD, o.Discovery, o.ServiceAccount)


def _manual(waiting: plans.Waiting) -> list[Operator]:
    return [op for op in waiting.operators if not op.sub or op.sub.approval == "Manual"]


def _notice(waiting: plans.Waiting, waiters: list[Operator], summary: str, lines: list[str], *then: Step) -> Raised:
    holds = [f"The plan holds {', '.join(waiting.csvs)}"] if waiting.plan else []
    look = fixes.on(
        "get", o.InstallPlan, waiting.namespace, waiting.name, "-o", "jsonpath={.spec.clusterServiceVersionNames}"
    )
    csvs = waiting.csvs if waiting.plan else [*waiting.csvs, "and whatever else it holds"]
    return Raised(
        waiting.subject,
        waiting.operators,
        waiting.since,
        summary,
        [*holds, *(evidence.subscription_status(op.sub) for op in waiting.operators if op.sub), *lines],
        [Step("See all that the plan holds.", look), fixes.approve(waiting.namespace, waiting.name, csvs), *then],
        state=State.NOTICE,
        package=waiters[0].package if len(waiters) == 1 else "",
    )


@known_issue(
    "ApprovalPending",
    Area.PLANS,
    summary="an InstallPlan waits for approval",
    first_step="Review all that the plan holds, then approve it; do not delete it",
    needs=INSTALL,
    reads=_PREDICTION,
    states=(State.NOTICE,),
    awaits_person=True,
)
def approval_pending(snapshot: Snapshot, now: float) -> Results:
    for waiting in plans.waiting(snapshot):
        if manual := _manual(waiting):
            yield _notice(waiting, manual, f"{evidence.listed(op.target for op in manual)} waits for approval", [])


@known_issue(
    "ApprovalHoldsAutomatic",
    Area.PLANS,
    summary="an Automatic Subscription waits on a plan that a Manual neighbour made Manual",
    first_step="Approve the plan, then give each operator its own namespace",
    needs=INSTALL,
    reads=_PREDICTION,
    states=(State.NOTICE,),
    awaits_person=True,
)
def approval_holds_automatic(snapshot: Snapshot, now: float) -> Results:
    for waiting in plans.waiting(snapshot):
        if not _manual(waiting):
            neighbours = [
                sub.name for sub in snapshot.spaces[waiting.namespace].subscriptions if sub.approval == "Manual"
            ]
            yield _notice(
                waiting,
                waiting.operators,
                f"{evidence.listed(op.target for op in waiting.operators)} is Automatic, yet waits for approval",
                [f"Subscription {evidence.listed(neighbours)} is Manual, which makes every plan here Manual"]
                if neighbours
                else [],
                Step("To keep this from recurring, move Manual and Automatic operators to separate namespaces."),
            )
