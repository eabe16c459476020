"""Keeps a monitor up to date with a live cluster."""

import asyncio
import gc
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from olm_exporter.app.monitor import Monitor
from olm_exporter.kube.api import Api
from olm_exporter.kube.cluster import LiveCluster
from olm_exporter.kube.credentials import Credentials
from olm_exporter.model import objects as o
from olm_exporter.model.inventory import KindHealth

log = logging.getLogger(__name__)
SHORTEST_PAUSE = 0.1  # Lets the events of one change, which touches several kinds, arrive together.


@dataclass(frozen=True)
class Connection:
    kubeconfig: str | None
    context: str | None
    read_bundles: bool
    watch_seconds: float = 0  # Unused by a single look.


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
                gc.freeze()  # Otherwise full collections walk every library's objects, and stall a scrape.
                log.info("ready: %d operators, %d findings", len(self.report.operators), len(self.report.findings))
            # Under churn this leaves most of the time to scrapes and watches.
            await asyncio.sleep(max(SHORTEST_PAUSE, 3 * (time.monotonic() - started)))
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


def look_once(connection: Connection, at: float | None) -> Monitor:
    return asyncio.run(_look_once(connection, at))


async def _look_once(connection: Connection, at: float | None) -> Monitor:
    async with connect(connection, once=True) as live:
        inventory = await live.cluster.look()
        monitor = Monitor(live.origin, at or time.time())
        monitor.load(inventory, "the cluster holds no OLM object")
    # A bundle that may not be read costs only the prediction, which is listed as skipped.
    if inventory.blind.keys() - {o.Bundle} and not inventory.problems:
        monitor.report.problems = monitor.report.blind
    return monitor
