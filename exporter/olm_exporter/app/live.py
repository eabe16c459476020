"""Keeps a monitor up to date with a live cluster."""

import asyncio
import gc
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from olm_exporter.app import registry
from olm_exporter.app.monitor import Monitor
from olm_exporter.app.pace import Meter, Pace
from olm_exporter.engine.evaluate import Memory
from olm_exporter.kube.api import Api
from olm_exporter.kube.cluster import LiveCluster
from olm_exporter.kube.credentials import Credentials
from olm_exporter.kube.download import Downloader
from olm_exporter.model.objects import Object
from olm_exporter.model.report import Finding, Key, KindHealth, Report
from olm_exporter.model.scope import Scope
from olm_exporter.model.snapshot import Snapshot
from olm_exporter.outputs import prose

log = logging.getLogger(__name__)
SHORTEST_PAUSE = 0.1  # Lets the events of one change, which touches several kinds, arrive together.
SCRAPE_PAUSE = 0.01  # Between the steps of a look, so that a scrape waits for one step at most.
MAX_CONFIRMATIONS = 3
NO_OLM = "OLM is not installed: the cluster serves the API of neither OLM v0 nor v1"


@dataclass(frozen=True)
class Connection:
    kubeconfig: str | None
    context: str | None
    command_context: str
    scope: Scope
    read_configmaps: bool
    downloader: Downloader
    watch_seconds: float


def _verdicts(report: Report) -> dict[tuple[Key, str, str], Finding]:
    return {(finding.key, finding.state, finding.impact): finding for finding in report.findings}


class LiveMonitor(Monitor):
    def __init__(self, server: str, context: str, cluster: LiveCluster, meter: Meter) -> None:
        super().__init__(f"Cluster {context or server}", context)
        self.cluster, self._meter = cluster, meter
        self._memory: Memory | None = None

    def now(self) -> float:
        return self._at or time.time()

    def health(self) -> list[KindHealth]:
        return self.cluster.health()

    async def _confirmed_look(self, background_patience: float = 0) -> tuple[Snapshot, Report]:
        """Kinds are seen at different moments, so no finding starts or ends until what it rests on was read again."""
        published, confirmed = _verdicts(self.report), set[tuple[Key, str, str]]()
        for attempt in range(MAX_CONFIRMATIONS + 1):
            snapshot = await self.cluster.look(background_patience)
            await asyncio.sleep(SCRAPE_PAUSE)
            with self._meter.running():
                report, memory = self.evaluate(snapshot, self._memory)
            await asyncio.sleep(SCRAPE_PAUSE)
            found = _verdicts(report)
            if not (changed := (found.keys() ^ published.keys()) - confirmed) or attempt == MAX_CONFIRMATIONS:
                break
            confirmed |= changed
            wanted: dict[type[Object], set[str]] = {}
            for finding in (found.get(key) or published[key] for key in changed):
                for kind in finding.rests_on:
                    wanted.setdefault(kind, set()).add(finding.subject.namespace)
            await self.cluster.reread(wanted)
        self._memory = memory
        report.blind += [NO_OLM] if self.cluster.serves_olm is False else []
        return snapshot, report

    async def look_once(self, at: float | None, background_patience: float) -> None:
        self._at = at or 0
        snapshot, report = await self._confirmed_look(background_patience)
        self._at = self.now()
        report.problems = report.blind
        self.conclude(snapshot, report, "the cluster holds no OLM object")

    async def _publish_next(self) -> None:
        snapshot, report = await self._confirmed_look()
        with self._meter.running():
            self.publish(snapshot, report)

    async def reports(self) -> AsyncIterator[Report]:
        """Each report, as it is published."""
        gc.freeze()  # Otherwise full collections walk every library's objects, and stall a scrape.
        pace = Pace()
        while True:
            await self._publish_next()
            self.ready = self.ready or bool(self.cluster.serves_olm)
            yield self.report
            await asyncio.sleep(SHORTEST_PAUSE)
            gc.collect()  # A snapshot and its installs refer to each other, so old ones would pile up.
            await asyncio.sleep(pace.pause(self._meter.take(), time.monotonic()))
            due = self.report.changes_at
            with suppress(TimeoutError):
                await asyncio.wait_for(self.cluster.changed.wait(), due and due - self.now())

    async def follow(self) -> None:
        said = (False, False)
        async for report in self.reports():
            if (state := (self.ready, NO_OLM in report.blind)) != said and any(said := state):
                log.info("%s", NO_OLM if state[1] else f"ready: {prose.verdict(report)}")


@asynccontextmanager
async def connect(connection: Connection, once: bool = False) -> AsyncIterator[LiveMonitor]:
    credentials = Credentials(connection.kubeconfig, connection.context)
    access = await credentials.get()
    api = Api(credentials, access, connection.watch_seconds)
    specs = registry.KINDS if connection.read_configmaps else registry.WITHOUT_CONFIGMAPS
    meter = Meter()
    cluster = LiveCluster(api, connection.downloader, specs, meter.running()(registry.plan), connection.scope, once)
    try:
        yield LiveMonitor(access.server, connection.command_context or access.context, cluster, meter)
    finally:
        await cluster.close()
        await api.close()


def look_once(connection: Connection, at: float | None, background_patience: float) -> Monitor:
    async def look() -> Monitor:
        async with connect(connection, once=True) as monitor:
            await monitor.look_once(at, background_patience)
            return monitor

    return asyncio.run(look())
