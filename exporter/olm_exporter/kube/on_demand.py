"""The feeds that exist only while OLM's objects lead to them: pods, events, CRD bodies, bundles and discovery."""

import time
from collections.abc import Callable
from functools import partial

from olm_exporter.kube import probes
from olm_exporter.kube.api import Query
from olm_exporter.kube.feeds import Feed, Fetch, Watch, Wiring
from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory
from olm_exporter.olm_v0 import references
from olm_exporter.olm_v0.kinds import SLIM
from olm_exporter.parsing import fields as f
from olm_exporter.workloads import selectors
from olm_exporter.workloads.slim import slim_pod

DISCOVERY_SECONDS = 60
EVENTS_LINGER = 600
OPTIONAL: tuple[type[o.Object], ...] = (o.OperatorCondition, o.ClusterVersion)
Starter = Callable[[], Feed]


class LedFeeds:
    def __init__(self, wiring: Wiring, crd_feed: Feed, read_bundles: bool) -> None:
        self.feeds: dict[object, Feed] = {}
        self._wiring, self._crd_feed, self._read_bundles = wiring, crd_feed, read_bundles
        self._selectors: dict[str, set[o.Labels]] = {}
        self._planned: list[selectors.Net] = []
        self._events_wanted_until = 0.0

    def misses_pods(self, inventory: Inventory) -> bool:
        """Whether some operator's pods are outside every watch that is in step."""
        return bool(selectors.uncaught(_needed(selectors.wanted(inventory)), self._open_nets(synced=True)))

    def follow(self, inventory: Inventory) -> bool:
        """Starts and stops the feeds that depend on the objects. Says whether any is now loading."""
        wanted = self._wanted(inventory)
        for key in self.feeds.keys() - wanted.keys():
            stopped = self.feeds.pop(key)
            stopped.task.cancel()
            self._wiring.changed(stopped, "")
        new = {key: start() for key, start in wanted.items() if key not in self.feeds}
        self.feeds.update(new)
        return self._refresh_crds() or bool(new)

    def _wanted(self, inventory: Inventory) -> dict[object, Starter]:
        wanted: dict[object, Starter] = {}
        crds = self._crd_feed
        for kind in OPTIONAL:
            if kind.kind.resource in crds.objects.get("", {}) or (not crds.ever_synced and crds.code == 403):
                wanted[kind] = partial(self._watch, kind, Query(kind.kind))
        for net in self._nets(inventory):
            wanted[net] = partial(self._watch, o.Pod, Query(o.Pod.kind, labels=net.selector))
        # Events have no cache in the API server, so they are watched only while some operator's pod is unready.
        if not all(pod.ready for pod in inventory.every(o.Pod)):
            self._events_wanted_until = time.monotonic() + EVENTS_LINGER
        if time.monotonic() < self._events_wanted_until:
            query = Query(o.TokenMountFailure.kind, fields="reason=FailedMount")
            wanted[o.TokenMountFailure] = partial(self._watch, o.TokenMountFailure, query)
        plans, safe = references.open_plans(inventory), probes.SAFE_NAME.fullmatch
        for name in references.crds(inventory, plans):
            if name in crds.objects.get("", {}):
                wanted[o.CRD, name] = partial(self._fetch, o.CRD, f"{Query(o.CRD.kind).path}/{name}")
        for ref in references.bundles(plans) if self._read_bundles else ():
            if safe(ref.namespace) and safe(ref.name):
                wanted[o.Bundle, ref] = partial(
                    self._fetch, o.Bundle, f"{Query(o.Bundle.kind, ref.namespace).path}/{ref.name}"
                )
        for name in references.discovery(inventory, plans):
            if all(map(safe, name.split("/", 1))):
                wanted[o.Discovery, name] = partial(self._discover, name)
        return wanted

    def _watch(self, kind: type[o.Object], query: Query) -> Watch:
        slim = self._slim_pod if kind is o.Pod else SLIM[kind]
        return Watch(self._wiring, kind, slim, query, optional=kind in OPTIONAL)

    def _fetch(self, kind: type[o.Object], path: str) -> Fetch:
        return Fetch(self._wiring, kind, SLIM[kind], path)

    def _discover(self, name: str) -> Fetch:
        def slim(raw: f.Raw) -> o.Discovery:
            kinds = frozenset(f.text(entry, "kind") for entry in f.entries(raw, "resources"))
            return o.Discovery("", name, 0, kinds, f.text(raw, "gitVersion"))

        path = "/version" if name == o.Discovery.SERVER else f"/apis/{name}" if "/" in name else f"/api/{name}"
        return Fetch(self._wiring, o.Discovery, slim, path, DISCOVERY_SECONDS)

    def _slim_pod(self, raw: f.Raw) -> o.Pod | None:
        """An application's pod may share an operator's label."""
        pod = slim_pod(raw)
        return pod if pod and (pod.from_olm or pod.namespace in self._selectors) else None

    def _open_nets(self, *, synced: bool = False) -> list[selectors.Net]:
        return [
            key for key, feed in self.feeds.items() if isinstance(key, selectors.Net) and (feed.synced or not synced)
        ]

    def _nets(self, inventory: Inventory) -> list[selectors.Net]:
        self._selectors = selectors.wanted(inventory)
        nets = self._planned = selectors.plan(_needed(self._selectors), self._planned)
        if all(net in self.feeds and self.feeds[net].ever_synced for net in nets):
            return nets
        # Those that the plan replaces stay open until the new ones have loaded.
        return [*nets, *(net for net in self._open_nets() if self.feeds[net].ever_synced)]

    def _refresh_crds(self) -> bool:
        """A CRD's body is fetched again when its metadata shows a new revision."""
        restarted = False
        for name, listed in self._crd_feed.objects.get("", {}).items():
            feed = self.feeds.get((o.CRD, name))
            if isinstance(feed, Fetch) and isinstance(listed, o.CRD) and feed.asked_for != listed.revision:
                if feed.asked_for:
                    feed.restart()
                    restarted = True
                feed.asked_for = listed.revision
        return restarted


def _needed(by_namespace: dict[str, set[o.Labels]]) -> set[o.Labels]:
    # With no operator to look for, one watch that matches nothing still shows whether pods can be seen.
    return {labels for group in by_namespace.values() for labels in group} or {(("olm.owner", "none"),)}
