"""Runs the pipeline, for a dump or a live cluster, and holds its latest result."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from olm_exporter.checks.catalogue import CATALOGUE
from olm_exporter.cluster import objects as o
from olm_exporter.cluster.inventory import Inventory
from olm_exporter.findings.engine import Memory, evaluate
from olm_exporter.findings.held import hold
from olm_exporter.findings.report import Report, Skipped
from olm_exporter.outputs.gauges import Row, measure
from olm_exporter.snapshot.build import build_snapshot
from olm_exporter.sources.live.api import Api
from olm_exporter.sources.live.cluster import KindHealth, LiveCluster
from olm_exporter.sources.live.credentials import Credentials

log = logging.getLogger(__name__)
SHORTEST_PAUSE = 0.1  # Lets the events of one change, which touches several kinds, arrive together.


@dataclass(frozen=True)
class Connection:
    kubeconfig: str | None
    context: str | None
    read_bundles: bool
    watch_seconds: float


class Monitor:
    """A dump, judged once. Its clock stands still."""

    def __init__(self, origin: str, at: float = 0) -> None:
        self.origin, self._at = origin, at
        self.ready = False
        self.report = Report(
            skipped=[Skipped(issue, "the first lists are not done") for issue in CATALOGUE],
            problems=["The first lists are not done."],
        )
        self.gauges: dict[str, list[Row]] = {}
        self._health: list[KindHealth] = []
        self._memory = Memory()

    def now(self) -> float:
        return self._at

    def health(self) -> list[KindHealth]:
        return self._health

    def load(self, inventory: Inventory) -> None:
        self.judge(inventory)
        seen = [kind for kind in o.STORED_TYPES if kind in inventory.sight]
        self._health = [
            KindHealth(kind.kind.name, True, len(list(inventory.every(kind))), self._at, 0) for kind in seen
        ]
        self.ready = True

    def judge(self, inventory: Inventory) -> None:
        snapshot = build_snapshot(inventory)
        if inventory.lost:
            # What is raised on partial sight must leave no trace in the memory.
            self.report = hold(self.report, evaluate(snapshot, self.now(), self._memory.copy()), inventory.lost)
        else:
            self.report = evaluate(snapshot, self.now(), self._memory)
        self.gauges = measure(snapshot, self.report, self.gauges)


class LiveMonitor(Monitor):
    def __init__(self, server: str, cluster: LiveCluster) -> None:
        super().__init__(f"Cluster {server}")
        self.cluster = cluster

    def now(self) -> float:
        return time.time()

    def health(self) -> list[KindHealth]:
        return self.cluster.health()

    async def follow(self) -> None:
        while True:
            inventory = await self.cluster.look()
            started = time.monotonic()
            self.judge(inventory)
            del inventory  # It would keep the old tables alive through a relist.
            if not self.ready and self.cluster.listed:
                self.ready = True
                log.info("ready: %d operators, %d findings", len(self.report.operators), len(self.report.findings))
            # Under churn this leaves most of the time to scrapes and watches.
            await asyncio.sleep(max(SHORTEST_PAUSE, 2 * (time.monotonic() - started)))
            due = self.report.changes_at
            with suppress(TimeoutError):
                await asyncio.wait_for(self.cluster.changed.wait(), due and due - self.now())


@asynccontextmanager
async def connect(connection: Connection, once: bool = False) -> AsyncIterator[LiveMonitor]:
    credentials = Credentials(connection.kubeconfig, connection.context)
    access = await credentials.get()
    api = Api(credentials, connection.watch_seconds)
    cluster = LiveCluster(api, read_bundles=connection.read_bundles, once=once)
    try:
        yield LiveMonitor(access.server, cluster)
    finally:
        await cluster.close()
        await api.close()
