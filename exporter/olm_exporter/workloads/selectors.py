"""Finds operators' pods with a few label selectors, so that no application pod crosses the network.

No label marks a pod as an operator's, but each CSV gives its Deployments' selectors, and most share a few keys.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from olm_exporter.model.inventory import Inventory
from olm_exporter.model.objects import CSV, Deployment, Labels

MAX_WATCHES = 16
MAX_SELECTOR_CHARS = 6000  # Proxies commonly refuse a request line over 8 KB.
_KEY = re.compile(r"([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?/)?[A-Za-z0-9]([A-Za-z0-9_.-]{0,61}[A-Za-z0-9])?")
_VALUE = re.compile(r"[A-Za-z0-9]([A-Za-z0-9_.-]{0,61}[A-Za-z0-9])?")


class Net(NamedTuple):
    """Pods whose label `key` has one of `values`. With no key, all pods."""

    key: str
    values: frozenset[str]

    @property
    def selector(self) -> str:
        return f"{self.key} in ({','.join(sorted(self.values))})" if self.key else ""


ALL_PODS = Net("", frozenset())


def wanted(inventory: Inventory) -> dict[str, set[Labels]]:
    """The selectors of each namespace's operators. A Deployment with no labels has no pods."""
    selectors: dict[str, set[Labels]] = {}
    for csv in inventory.every(CSV):
        selectors.setdefault(csv.namespace, set()).update(w.selector for w in csv.workloads if w.selector)
    for deployment in inventory.every(Deployment):
        if deployment.owner and deployment.selector:
            selectors.setdefault(deployment.namespace, set()).add(deployment.selector)
    return selectors


def uncaught(selectors: Iterable[Labels], nets: list[Net]) -> set[Labels]:
    caught = {(net.key, value) for net in nets for value in net.values}
    return set() if ALL_PODS in nets else set(filter(caught.isdisjoint, selectors))


def plan(selectors: set[Labels], open_nets: list[Net]) -> list[Net]:
    """The nets to have open. Those that are open stay while they are few, since a new one costs a list."""
    useful = [net for net in open_nets if uncaught(selectors, [net]) != selectors]
    nets = useful + _cover(uncaught(selectors, useful))
    if len(nets) > MAX_WATCHES:
        nets = _cover(selectors)
    return nets if len(nets) <= MAX_WATCHES and ALL_PODS not in nets else [ALL_PODS]


def _cover(selectors: set[Labels]) -> list[Net]:
    nets: list[Net] = []
    left = [{k: v for k, v in labels if _KEY.fullmatch(k) and _VALUE.fullmatch(v)} for labels in selectors]
    if not all(left):
        return [ALL_PODS]
    while left and len(nets) <= MAX_WATCHES:
        counts = Counter(key for labels in left for key in labels)
        key = max(sorted(counts), key=counts.__getitem__)
        values = sorted({labels[key] for labels in left if key in labels})
        chunks = sum(len(value) + 3 for value in values) // MAX_SELECTOR_CHARS + 1
        nets += [Net(key, frozenset(values[start::chunks])) for start in range(chunks)]
        left = [labels for labels in left if key not in labels]
    return nets
