"""One package in one namespace: Subscription → plan → CSV → Deployment → pods."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory


class Delivery(Enum):
    """Whether a plan has created all that a CSV needs. Until it has, whatever the CSV lacks is a symptom."""

    DONE = auto()
    OPEN = auto()
    PLAN_GONE = auto()
    UNKNOWN = auto()


@dataclass(eq=False)
class Operator:
    inventory: Inventory = field(repr=False)
    namespace: str
    package: str
    subscriptions: list[o.Subscription] = field(default_factory=list)  # The one that installed it comes first.
    csvs: list[o.CSV] = field(default_factory=list)  # Oldest first.
    deployments: list[o.Deployment] = field(default_factory=list)
    pods: dict[str, list[o.Pod]] = field(default_factory=dict)  # By Deployment.
    sub: o.Subscription | None = None
    csv: o.CSV | None = None  # The one whose health is the operator's.
    plan: o.InstallPlan | None = None
    target: str = ""  # The CSV that OLM is installing, or last installed.

    def sees(self, *kinds: type[o.Object]) -> bool:
        return all(self.inventory.seen(kind, self.namespace) for kind in kinds)

    def csv_named(self, name: str) -> o.CSV | None:
        return self.inventory.get(o.CSV, self.namespace, name)

    def account(self, name: str) -> o.ServiceAccount | None:
        return self.inventory.get(o.ServiceAccount, self.namespace, name)

    def condition(self, type_: str) -> o.Condition | None:
        return self.sub.conditions.get(type_) if self.sub else None

    def csv_of(self, deployment: str) -> o.CSV | None:
        live = self.inventory.get(o.Deployment, self.namespace, deployment)
        wanting = [csv for csv in self.csvs if any(workload.name == deployment for workload in csv.workloads)]
        return next((csv for csv in wanting if live and csv.name == live.owner), wanting[-1] if wanting else None)

    def unhealthy_since(self, csv: o.CSV) -> float:
        """When it left Succeeded or was created. With a history that has overflowed, only a lower bound on its age."""
        never_ran = not csv.has_succeeded and (not csv.history_full or self.csv_named(csv.replaces))
        return csv.created if never_ran else csv.left_succeeded or csv.created

    def plan_of(self, csv: str) -> o.InstallPlan | None:
        """The plan that installed, or is installing, a CSV."""
        if self.plan and csv in self.plan.csvs:
            return self.plan
        plans = self.inventory.within(o.InstallPlan, self.namespace)
        done = [plan for plan in plans if csv in plan.csvs and plan.phase == "Complete"]
        return max(done, key=lambda plan: plan.created, default=None)

    @property
    def installed(self) -> bool:
        return bool(self.csvs or (self.sub and self.sub.installed_csv))

    @property
    def arrived(self) -> bool:
        """The CSV that OLM last chose has run, so whatever its plan still says is history."""
        csv = self.csv_named(self.target)
        return bool(csv and csv.has_succeeded)

    @property
    def mid_upgrade(self) -> bool:
        names = {csv.name for csv in self.csvs}
        unsettled = len(names) > 1 and not all(csv.succeeded for csv in self.csvs)
        return unsettled or any(csv.outgoing or csv.replaces in names for csv in self.csvs)

    @property
    def awaits_approval(self) -> bool:
        if self.plan:
            return self.plan.awaits_approval and not self.csv_named(self.target)
        stated = self.condition("InstallPlanPending")
        waiting = self.sub and self.sub.pending and stated and stated.reason == "RequiresApproval"
        return bool(waiting) and not self.sees(o.InstallPlan)

    @property
    def impact(self) -> str:
        runs_pods = any(csv.workloads for csv in self.csvs) or (self.installed and not self.csvs)
        ready = any(pod.ready for pods in self.pods.values() for pod in pods)
        if runs_pods and not ready and self.sees(o.Pod, o.CSV):
            return "down"
        pending = self.sub and self.sub.pending and not self.awaits_approval
        return "stuck" if pending or not all(csv.succeeded for csv in self.csvs) else "blocked"

    @cached_property
    def delivery(self) -> Delivery:
        csv = self.csv
        if not csv or csv.has_succeeded:
            return Delivery.DONE
        if plan := self.plan_of(csv.name):
            return Delivery.DONE if plan.phase == "Complete" else Delivery.OPEN
        if not self.sub:
            return Delivery.DONE if self.sees(o.Subscription) else Delivery.UNKNOWN
        sees_plans = self.sees(o.InstallPlan)
        if self.condition("InstallPlanFailed") or (self.condition("InstallPlanPending") and not sees_plans):
            return Delivery.OPEN
        if self.plan or not self.sub.plan:
            return Delivery.DONE
        # The plan is gone or unseen. Its last steps bind the roles, so a binding shows that it ran to the end.
        bindings = [
            *self.inventory.within(o.RoleBinding, self.namespace),
            *(b for b in self.inventory.within(o.ClusterRoleBinding) if self.namespace in dict(b.accounts)),
        ]
        if any(binding.owner == csv.name for binding in bindings) or not csv.lacks_requirements:
            return Delivery.DONE
        return Delivery.PLAN_GONE if sees_plans and self.sees(o.RoleBinding) else Delivery.UNKNOWN
