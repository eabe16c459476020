"""Plans that fail or wait, as the plan itself or its Subscriptions show them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Raised, State, Step, Subject, Unconfirmed
from olm_exporter.olm_v0 import fixes
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot, Space
from olm_exporter.olm_v0.operator import Operator


@dataclass
class Planned:
    """One plan, and the operators that depend on it. `plan` is None where only Subscriptions speak of it."""

    namespace: str
    name: str
    plan: o.InstallPlan | None
    operators: list[Operator]
    space: Space

    @property
    def subject(self) -> Subject:
        return Subject(o.InstallPlan.kind.name, self.namespace, self.name)

    @property
    def csvs(self) -> list[str]:
        return sorted({*(self.plan.csvs if self.plan else ()), *(op.target for op in self.operators)})

    def owner_of(self, step: o.PlanStep | None) -> Operator | None:
        sole = self.operators[0] if len(self.operators) == 1 else None
        return next((op for op in self.space.operators if step and op.target == step.csv), sole)


class Waiting(Planned):
    @property
    def since(self) -> float:
        stated = self.operators[0].condition("InstallPlanPending")
        return self.plan.created if self.plan else stated.since if stated else 0

    def steps(self, kind: str = "") -> list[o.PlanStep]:
        return [step for step in (self.plan.steps if self.plan else ()) if kind in ("", step.kind)]

    def shipped(self, snapshot: Snapshot, step: o.PlanStep) -> o.Shipped | None:
        if not step.bundle:
            return self.plan.inline if self.plan else None
        bundle = snapshot.inventory.get(o.Bundle, *step.bundle)
        return bundle.shipped if bundle else None

    def cannot_read(self, snapshot: Snapshot, step: o.PlanStep) -> Unconfirmed:
        bundle = snapshot.inventory.get(o.Bundle, *step.bundle) if step.bundle else None
        why = f"cannot be read: {bundle.problem}" if bundle else "was not seen"
        if blind := snapshot.inventory.blind.get(o.Bundle):
            why += f" ({blind})"
        return self.cannot_predict(f"its bundle, ConfigMap {step.bundle}, {why}")

    def cannot_predict(self, why: str) -> Unconfirmed:
        return Unconfirmed(f"no prediction for InstallPlan {self.namespace}/{self.name}: {why}")

    def will_fail(self, step: o.PlanStep, summary: str, evidence: list[str], fix: list[Step]) -> Raised:
        owner = self.owner_of(step)
        waits = f"InstallPlan {self.name} awaits approval, and holds {', '.join(self.csvs)}"
        return Raised(
            self.subject,
            self.operators,
            self.since,
            summary,
            [*evidence, waits],
            fix,
            state=State.LATENT,
            package=owner.package if owner else "",
        )


@dataclass
class Failing(Planned):
    error: str
    since: float

    @cached_property
    def crd(self) -> str:
        if match := wordings.PLAN_CRD.search(self.error):
            return match["crd"]
        return self.step.name if self.step and self.step.kind == o.CRD.kind.name else ""

    @cached_property
    def step(self) -> o.PlanStep | None:
        """OLM runs steps in order and stops at the first error."""
        left = [step for step in (self.plan.steps if self.plan else ()) if not step.done]
        match = wordings.PLAN_CRD.search(self.error)
        return next((step for step in left if match and step.name == match["crd"]), left[0] if left else None)

    @property
    def retrying(self) -> bool:
        return self.plan.phase != "Failed" if self.plan else not self.operators[0].condition("InstallPlanFailed")

    def then_rerun(self) -> list[Step]:
        culprit = self.owner_of(self.step)
        if self.retrying:
            return [Step("OLM is still retrying the plan, and goes on by itself once the cause is gone.")]
        if not self.plan and self.operators[0].sees(o.InstallPlan):
            return fixes.reinstall(culprit or self.operators[0], "The plan is gone, so reinstall the operator")
        return [fixes.rerun_plan(self.namespace, self.name), *(fixes.reinstall(culprit) if culprit else [])]

    def raised(self, summary: str, fix: list[Step], *evidence: str, grace: bool = False) -> Raised:
        culprit = self.owner_of(self.step)
        stated = f"InstallPlan {self.name} {'is retrying' if self.retrying else 'failed'}: {self.error}"
        lines = [stated, *evidence]
        if any(op.csv and op.csv.name == op.target and op.csv.unmet for op in self.operators):
            lines.append(
                "The new CSV's unmet requirements (account owner, RBAC, CRD) follow from the plan stopping early"
            )
        return Raised(
            self.subject,
            self.operators,
            self.since,
            summary,
            lines,
            fix,
            held=[culprit] if culprit else [],
            package=culprit.package if culprit else "",
            grace=grace,
        )


def _by_plan(snapshot: Snapshot, operators: list[Operator]) -> Iterator[Planned]:
    groups: dict[tuple[str, str], Planned] = {}
    for op in operators:
        name = op.plan.name if op.plan else op.sub.plan if op.sub else ""
        if name:
            new = Planned(op.namespace, name, op.plan, [], snapshot.spaces[op.namespace])
            groups.setdefault((op.namespace, name), new).operators.append(op)
    return iter(groups.values())


def waiting(snapshot: Snapshot) -> Iterator[Waiting]:
    for group in _by_plan(snapshot, [op for op in snapshot.under_way if op.awaits_approval]):
        yield Waiting(**vars(group))


def failing(snapshot: Snapshot, issue: str) -> Iterator[Failing]:
    for group in _by_plan(snapshot, [op for op in snapshot.under_way if _error(op)]):
        error, since = _error(group.operators[0]) or ("", 0)
        if wordings.plan_issue(error) == issue:
            yield Failing(**vars(group), error=error, since=since)


def _error(op: Operator) -> tuple[str, float] | None:
    if plan := op.plan:
        broken = plan.phase == "Failed" or (plan.phase == "Installing" and plan.error)
        # Old versions point every Subscription of the namespace at the plan, even those with nothing in it.
        if not broken or (plan.csvs and op.target not in plan.csvs) or any(lookup.failure for lookup in plan.lookups):
            return None
        return plan.error or "OLM gives no reason", plan.started or plan.failed or plan.created
    if not op.sub or (op.sees(o.InstallPlan) and op.sub.pending):
        return None
    stated = op.condition("InstallPlanFailed") or op.condition("InstallPlanPending")
    if not stated or (stated.type == "InstallPlanPending" and (op.sees(o.InstallPlan) or not stated.message)):
        return None
    return None if stated.reason == "RequiresApproval" else (stated.message or stated.reason, stated.since)
