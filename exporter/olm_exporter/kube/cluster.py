"""Assembles the feeds of a live cluster into an inventory, and vouches for what it has seen."""

import asyncio
import logging
import time

from olm_exporter.kube import probes
from olm_exporter.kube.api import Api, Query
from olm_exporter.kube.feeds import Feed, Watch, Wiring, settle
from olm_exporter.kube.on_demand import LedFeeds
from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory, KindHealth
from olm_exporter.olm_v0.kinds import SLIM
from olm_exporter.workloads.slim import UNPACK_LABEL

log = logging.getLogger(__name__)
PATIENCE = 5  # Seconds that a look waits for a feed that is loading.
# For this long, a first list that fails is waited for. After it, the cluster is judged without that kind.
START_SECONDS = 60
MAX_PROBES = 16
NO_OLM = "OLM is not installed: the cluster does not serve operators.coreos.com"
_OLM_MADE = "olm.owner,!olm.copiedFrom"

ALWAYS: list[tuple[type[o.Object], Query]] = [
    (o.CSV, Query(o.CSV.kind, labels="!olm.copiedFrom")),
    *((kind, Query(kind.kind)) for kind in (o.Subscription, o.InstallPlan, o.CatalogSource, o.OperatorGroup)),
    # An account that a person recreates has no label, so all are listed.
    (o.ServiceAccount, Query(o.ServiceAccount.kind, metadata_only=True)),
    (o.CRD, Query(o.CRD.kind, metadata_only=True)),
    *((kind, Query(kind.kind, labels=_OLM_MADE)) for kind in o.RBAC_TYPES),
    (o.RoleBinding, Query(o.RoleBinding.kind, namespace="kube-system")),
    (o.Deployment, Query(o.Deployment.kind, labels="olm.owner")),
    *((o.Deployment, Query(o.Deployment.kind, fields=f"metadata.name={name}")) for name in o.CONTROLLERS),
    (o.Job, Query(o.Job.kind, labels=UNPACK_LABEL)),
]


class LiveCluster:
    def __init__(self, api: Api, *, read_bundles: bool = True, once: bool = False) -> None:
        self.changed = asyncio.Event()
        self._wiring = Wiring(api, self._on_change, _carry, once)
        self._always = [Watch(self._wiring, kind, SLIM[kind], query) for kind, query in ALWAYS]
        self._led = LedFeeds(self._wiring, next(feed for feed in self._always if feed.kind is o.CRD), read_bundles)
        self._homes: set[str] = set()
        self._seen_once: set[type[o.Object]] = set()
        self._probed: set[probes.Dangling] | None = None
        self._said_no_olm = False
        self._start_ends = time.monotonic() + (0 if once else START_SECONDS)
        asyncio.get_running_loop().call_later(START_SECONDS + 1, self.changed.set)

    @property
    def _feeds(self) -> list[Feed]:
        return [*self._always, *self._led.feeds.values()]

    @property
    def listed(self) -> bool:
        """OLM's kinds have been listed, and every other kind has been listed or refused."""
        answered = all(feed.ever_synced or feed.refused for feed in self._feeds if feed.kind is not o.Discovery)
        return answered and any(feed.ever_synced for feed in self._always if feed.kind in o.OLM_TYPES)

    async def close(self) -> None:
        for feed in self._feeds:
            feed.task.cancel()
        await asyncio.gather(*(feed.task for feed in self._feeds), return_exceptions=True)

    def health(self) -> list[KindHealth]:
        return [
            KindHealth(
                kind.kind.name,
                all(feed.synced or (feed.ever_synced and not feed.error) for feed in feeds),
                sum(len(named) for feed in feeds for named in feed.objects.values()),
                self._wiring.tallies[kind].last_contact,
                self._wiring.tallies[kind].errors,
            )
            for kind, feeds in self._by_kind().items()
            if kind is not o.Discovery
        ]

    async def look(self) -> Inventory:
        """The inventory shares the feeds' tables, so it holds only until the caller next awaits."""
        first = self._probed is None
        for _ in range(4):
            await settle(self._feeds, None if first else PATIENCE)
            self.changed.clear()
            inventory = self._gather()
            started = self._led.follow(inventory)
            if not await self._probe(inventory) and not started:
                return self._vouch(inventory)
        await settle(self._feeds, PATIENCE)
        self.changed.set()
        return self._vouch(self._gather())

    def _on_change(self, feed: Feed, namespace: str) -> None:
        if feed.kind is not o.ServiceAccount or not namespace or namespace in self._homes:
            self.changed.set()

    def _by_kind(self) -> dict[type[o.Object], list[Feed]]:
        kinds: dict[type[o.Object], list[Feed]] = {}
        for feed in self._feeds:
            kinds.setdefault(feed.kind, []).append(feed)
        return kinds

    def _gather(self) -> Inventory:
        inventory = Inventory(live=True)
        for kind, feeds in self._by_kind().items():
            # A feed that has listed, but cannot watch, would hold objects that never change.
            tables = [feed.objects for feed in feeds if feed.ever_synced]
            merged = inventory.objects[kind] = tables[0] if len(tables) == 1 else {}
            for table in tables if len(tables) > 1 else ():
                for namespace, named in table.items():
                    merged.setdefault(namespace, {}).update(named)
        if any(feed.ever_synced for feed in self._always if feed.kind is o.Subscription):
            inventory.cover(o.Subscription)  # So that only the plans which they name are followed.
        self._homes = {*inventory.namespaces(o.CSV), *inventory.namespaces(o.Subscription)}
        return inventory

    async def _probe(self, inventory: Inventory) -> bool:
        """Says whether it asked anything, in which case the inventory is out of date."""
        missing = probes.dangling(inventory)
        new = list(missing - self._probed) if self._probed is not None else []
        self._probed = missing
        feeds = {feed.kind: feed for feed in self._always if feed.synced}
        new = [reference for reference in new if reference.kind in feeds][:MAX_PROBES]
        answers = await asyncio.gather(*(probes.exists(self._wiring.api, feeds[r.kind].query, r) for r in new))
        behind = [reference for reference, exists in zip(new, answers, strict=True) if exists]
        for _ in range(10):
            now_held = Inventory({kind: feed.objects for kind, feed in feeds.items()})
            if not (behind := [reference for reference in behind if not reference.is_in(now_held)]):
                break
            await asyncio.sleep(0.05)
        for kind in {reference.kind for reference in behind}:
            log.warning("the watch of %ss has fallen behind; listing them again", kind.kind.name)
            feeds[kind].restart()
        return bool(new)

    def _vouch(self, inventory: Inventory) -> Inventory:
        """Marks what is seen in full, and takes out the kinds that are lost."""
        by_kind = self._by_kind()
        starting = time.monotonic() < self._start_ends
        for kind in o.STORED_TYPES:
            behind = [feed for feed in by_kind.get(kind, []) if not feed.synced]
            uncaught = kind is o.Pod and self._led.misses_pods(inventory)
            if not behind and not uncaught:
                if kind is not o.Bundle:  # Bundles are read one by one.
                    inventory.cover(kind)
                continue
            inventory.blind[kind] = next((feed.error for feed in behind if feed.error), "they are still being listed")
            inventory.sight.pop(kind, None)
            if kind in self._seen_once or (starting and not all(feed.refused for feed in behind)):
                inventory.lost.add(kind)
                inventory.objects.pop(kind, None)
        self._seen_once |= by_kind.keys() - inventory.blind.keys()
        no_olm = all(feed.code == 404 for feed in self._always if feed.kind in (o.CSV, o.Subscription))
        if no_olm:
            inventory.problems.append(NO_OLM)
            if not self._said_no_olm and not self._wiring.once:
                log.warning("%s. Trying again until it does.", NO_OLM)
        self._said_no_olm = no_olm
        return inventory


def _carry(old: o.Object, new: o.Object) -> None:
    """Once a flapping CSV's history overflows, only memory knows when it left Succeeded."""
    if not (isinstance(old, o.CSV) and isinstance(new, o.CSV) and old.uid == new.uid):
        return
    if new.history_full and not new.has_succeeded and old.left_succeeded:
        new.left_succeeded = min(old.left_succeeded, new.left_succeeded)
