"""Builds the snapshot's joins."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory
from olm_exporter.olm_v0.operator import Operator

_VERSION_SUFFIX = re.compile(r"[.-]v?\d+\.\d.*")


@dataclass(eq=False)
class Space:
    """A namespace that holds operators. OLM resolves, unpacks and plans for all of them at once."""

    name: str
    operators: list[Operator]
    subscriptions: list[o.Subscription]

    def operator_of(self, sub: o.Subscription) -> Operator:
        return next(op for op in self.operators if op.package == sub.package)


@dataclass(eq=False)
class Snapshot:
    inventory: Inventory
    spaces: dict[str, Space]

    @cached_property
    def operators(self) -> list[Operator]:
        return [op for space in self.spaces.values() for op in space.operators]

    @cached_property
    def ailing(self) -> list[tuple[Operator, o.CSV]]:
        """Operators whose CSV is not Succeeded, and is not on its way out."""
        pairs = ((op, op.csv) for op in self.operators)
        return [(op, csv) for op, csv in pairs if csv and not (csv.succeeded or csv.outgoing or csv.deleted)]

    @cached_property
    def under_way(self) -> list[Operator]:
        """Operators for which OLM has chosen a CSV that has not run yet."""
        return [op for op in self.operators if op.target and not op.arrived]

    @cached_property
    def unresolved(self) -> list[Space]:
        return [s for s in self.spaces.values() if any("ResolutionFailed" in sub.conditions for sub in s.subscriptions)]

    @cached_property
    def unready(self) -> list[tuple[Operator, str]]:
        """Each Deployment with a pod that is not ready."""
        return [(op, name) for op in self.operators for name, pods in op.pods.items() if not all(p.ready for p in pods)]

    def providers(self, api: str) -> list[Operator]:
        return self._providers.get(api, [])

    @cached_property
    def _providers(self) -> dict[str, list[Operator]]:
        providers: dict[str, list[Operator]] = {}
        for op in self.operators:
            for name in {api.name for csv in op.csvs for api in csv.owns}:
                providers.setdefault(name, []).append(op)
        return providers


def build_snapshot(inventory: Inventory) -> Snapshot:
    names = {name for kind in (o.CSV, o.Subscription, o.InstallPlan) for name in inventory.namespaces(kind)}
    spaces = (_space(inventory, name) for name in sorted(names))
    return Snapshot(inventory, {space.name: space for space in spaces if space.operators})


def package_from_name(csv: str) -> str:
    return _VERSION_SUFFIX.sub("", csv) or csv


def _space(inventory: Inventory, namespace: str) -> Space:
    operators: dict[str, Operator] = {}

    def operator(package: str) -> Operator:
        if package not in operators:
            operators[package] = Operator(inventory, namespace, package)
        return operators[package]

    subs = inventory.within(o.Subscription, namespace)
    for sub in sorted(subs, key=lambda sub: (not sub.installed_csv, not sub.current_csv, sub.created)):
        operator(sub.package).subscriptions.append(sub)
    csvs = sorted(inventory.within(o.CSV, namespace), key=lambda csv: csv.created)
    packages = _packages(csvs, subs)
    for csv in csvs:
        operator(packages[csv.name]).csvs.append(csv)
    if not inventory.seen(o.Subscription, namespace):
        for plan, name, package in _latest_plans(inventory.within(o.InstallPlan, namespace), packages):
            operator(package).plan, operator(package).target = plan, name
    for op in operators.values():
        op.csv = _judged(op.csvs)
        if op.subscriptions:
            op.sub = op.subscriptions[0]
            op.plan, op.target = inventory.get(o.InstallPlan, namespace, op.sub.plan), op.sub.current_csv
    _attach_workloads(inventory, namespace, list(operators.values()))
    return Space(namespace, [operators[package] for package in sorted(operators)], subs)


def _packages(csvs: list[o.CSV], subs: list[o.Subscription]) -> dict[str, str]:
    named = {name: sub.package for sub in subs for name in (sub.installed_csv, sub.current_csv)}
    known = {csv.name: csv.package or named.get(csv.name) or csv.labelled_package for csv in csvs}
    for csv in [*reversed(csvs), *csvs]:
        if csv.replaces in known:
            known[csv.name] = known[csv.name] or known[csv.replaces]
            known[csv.replaces] = known[csv.replaces] or known[csv.name]
    return {name: package or package_from_name(name) for name, package in known.items()}


def _latest_plans(plans: list[o.InstallPlan], packages: dict[str, str]) -> list[tuple[o.InstallPlan, str, str]]:
    """With no Subscription to name a plan, only the newest counts: old Failed and unapproved ones linger."""
    plan = max(plans, key=lambda plan: plan.created, default=None)
    if not plan or plan.phase == "Complete":
        return []
    looked_up = {lookup.csv: lookup.package for lookup in plan.lookups}
    return [(plan, name, packages.get(name) or looked_up.get(name) or package_from_name(name)) for name in plan.csvs]


def _judged(csvs: list[o.CSV]) -> o.CSV | None:
    """Only a Succeeded CSV gives way to its successor, so the oldest unhealthy one is what holds the operator."""
    if len(csvs) < 2:
        return csvs[0] if csvs else None
    current = [csv for csv in csvs if not (csv.outgoing or csv.deleted)] or csvs
    unhealthy = {csv.name: csv for csv in current if not csv.succeeded}
    return next((csv for csv in unhealthy.values() if csv.replaces not in unhealthy), current[-1])


def _attach_workloads(inventory: Inventory, namespace: str, operators: list[Operator]) -> None:
    # Many operators share a selector, like control-plane=controller-manager, so the ReplicaSet's name must fit too.
    pods: dict[str, list[o.Pod]] = {}
    for pod in inventory.within(o.Pod, namespace):
        pods.setdefault(pod.deployment, []).append(pod)
    deployments = inventory.named(o.Deployment, namespace)
    owned: dict[str, list[o.Deployment]] = {}
    for deployment in deployments.values():
        owned.setdefault(deployment.owner, []).append(deployment)
    for op in operators:
        workloads = [workload for csv in op.csvs for workload in csv.workloads]
        if not op.csvs and op.sub and op.sub.installed_csv:
            workloads = [o.Workload(left.name, left.selector) for left in owned.get(op.sub.installed_csv, ())]
        for name in sorted({workload.name for workload in workloads}):
            selectors = [workload.selector for workload in workloads if workload.name == name]
            if live := deployments.get(name):
                op.deployments.append(live)
                selectors.append(live.selector)
            op.pods[name] = [
                *(pod for pod in pods.get(name, ()) if not pod.labels or _selected(pod, selectors)),
                *(pod for pod in pods.get("", ()) if _selected(pod, filter(None, selectors))),
            ]


def _selected(pod: o.Pod, selectors: Iterable[o.Labels]) -> bool:
    return any(map(set(pod.labels).issuperset, selectors))
