"""Keeps a feed open for each request, and assembles their objects into a snapshot."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from olm_exporter.kube.api import Api, is_safe
from olm_exporter.kube.download import Downloader
from olm_exporter.kube.feed import Feed, Wiring
from olm_exporter.kube.poll import Poll
from olm_exporter.kube.watch import Watch
from olm_exporter.model.coverage import EVERYWHERE, Seen, Status, key_of
from olm_exporter.model.kinds import Access, KindSpec, Request
from olm_exporter.model.objects import Object
from olm_exporter.model.report import KindHealth
from olm_exporter.model.scope import Scope
from olm_exporter.model.snapshot import Snapshot

PATIENCE = 5  # Seconds of silence for which a look waits for a feed that is loading.
PATIENCE_ONCE = 15  # The same, where there is no later look.
MAX_ROUNDS = 6  # Of requests that the answers to earlier ones lead to.
MAX_REREADS = 120  # With more namespaces than these, one list of all is cheaper than a list of each.
# Joins a snapshot. Returns the requests that it leads to, and the namespaces in which a change matters.
Planner = Callable[[Snapshot], tuple[Iterable[Request], set[str]]]


class LiveCluster:
    def __init__(
        self, api: Api, downloader: Downloader, specs: Iterable[KindSpec], plan: Planner, scope: Scope, once: bool
    ) -> None:
        self.changed = asyncio.Event()
        self._specs = {spec.type: spec for spec in specs}
        self._plan, self._scope, self._once = plan, scope, once
        self._wiring = Wiring(api, downloader, self._on_change, self._retry_all, once)
        self._always = list(self._standing_requests())
        self._feeds: dict[Request, Feed] = {}
        self._batches: dict[type[Object], asyncio.Task[None]] = {}
        self._namespaces: set[str] = set()
        self._looked = False
        self._follow([])

    def _standing_requests(self) -> Iterator[Request]:
        for spec in self._specs.values():
            narrowed = spec.type.kind.namespaced and not spec.anywhere and sorted(self._scope.namespaces)
            for selector in spec.always:
                for namespace in [selector.namespace] if selector.namespace or not narrowed else narrowed:
                    yield Request(spec.type, namespace, labels=selector.labels, fields=selector.fields)

    @property
    def serves_olm(self) -> bool | None:
        """None while that cannot be told."""
        primary = [feed for feed in self._feeds.values() if feed.spec.primary]
        if any(feed.ever_synced and feed.served for feed in primary):
            return True
        return False if all(feed.synced for feed in primary) else None

    async def close(self) -> None:
        tasks = [*(feed.task for feed in self._feeds.values()), *self._batches.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def health(self) -> list[KindHealth]:
        """With no OLM at all, its kinds count as not seen, so that an alert says so."""
        kinds: dict[str, list[Feed]] = {}
        no_olm = self.serves_olm is False
        for feed in self._feeds.values():
            if feed.required and (feed.served or (no_olm and feed.spec.primary)):
                kinds.setdefault(feed.spec.type.kind.name, []).append(feed)
        return [
            KindHealth(
                name,
                all(feed.served and feed.ever_synced and not feed.error for feed in feeds),
                sum(len(named) for feed in feeds for named in feed.objects.values()),
                self._wiring.tallies[name].last_contact,
                self._wiring.tallies[name].errors,
            )
            for name, feeds in kinds.items()
        ]

    async def look(self, background_patience: float = 0) -> Snapshot:
        """The snapshot has tables of its own, so the feeds may go on while it is judged."""
        for round_ in range(MAX_ROUNDS):
            await self._settle(background_patience)
            self.changed.clear()
            snapshot = self._assemble()
            requests, self._namespaces = self._plan(snapshot)
            if not self._follow(requests):
                return snapshot
            if round_ == MAX_ROUNDS - 1:
                self.changed.set()
        self._plan(snapshot := self._assemble())
        return snapshot

    async def reread(self, wanted: dict[type[Object], set[str]]) -> None:
        """Reads these kinds afresh in these namespaces.

        Each kind has its own watch, and one that lags or has died in silence would read as a missing object.
        """
        rereads = []
        for request, feed in self._feeds.items():
            if not (isinstance(feed, Watch) and feed.synced and feed.served and request.kind in wanted):
                continue
            within = {request.namespace} if request.namespace else feed.request.covers
            namespaces = sorted(name for name in wanted[request.kind] if name and (not within or name in within))
            if not request.kind.kind.namespaced:
                rereads.append(feed.reread([""]))
            elif namespaces := [name for name in namespaces if is_safe(Request(request.kind, name))]:
                rereads.append(feed.reread(namespaces if len(namespaces) <= MAX_REREADS else [""]))
        await asyncio.gather(*rereads)

    async def _settle(self, background_patience: float) -> None:
        patience = PATIENCE_ONCE if self._once else PATIENCE
        for feed in list(self._feeds.values()):
            if not feed.spec.background:
                await feed.settle(None if feed.spec.primary and not self._looked else patience)
            elif background_patience:
                await feed.settle(background_patience)
        self._looked = True

    def _follow(self, requests: Iterable[Request]) -> bool:
        """Opens and closes feeds to match. Says whether that has made the last snapshot out of date."""
        wanted: dict[Request, Request] = {}
        for request in (*self._always, *requests):
            if twin := wanted.get(request):
                wanted[request] = replace(twin, revision=twin.revision | request.revision)
            elif request.kind in self._specs and is_safe(request):
                wanted[request] = request
        outdated = False
        for request in self._feeds.keys() - wanted.keys():
            self._feeds.pop(request).task.cancel()
            outdated = True
        for request in wanted.values():
            if feed := self._feeds.get(request):
                before = feed.request.covers, feed.task
                feed.renew(request)
                outdated |= before != (request.covers, feed.task)
                continue
            spec = self._specs[request.kind]
            watched = spec.access is Access.WATCH and not request.name
            in_scope = self._scope.has_namespace(request.namespace)
            self._feeds[request] = (Watch if watched else Poll)(self._wiring, spec, request, in_scope)
            outdated = True
        return outdated

    def _assemble(self) -> Snapshot:
        snapshot = Snapshot(scope=self._scope, live=True, by_kind=True)
        by_kind: dict[type[Object], list[Feed]] = {}
        for feed in self._feeds.values():
            by_kind.setdefault(feed.spec.type, []).append(feed)
            snapshot.requests.append(feed.request)
        for kind, feeds in by_kind.items():
            # A feed that has listed, but cannot watch, would hold objects that never change.
            tables = [feed.objects for feed in feeds if feed.synced or (feed.ever_synced and feed.required)]
            merged = snapshot.objects[kind] = {}
            for table in tables:
                for namespace, named in table.items():
                    merged.setdefault(namespace, {}).update(named)
            for feed in feeds:
                request, status = feed.request, feed.status
                own = key_of(request.namespace, request.name) if request.name else request.namespace or EVERYWHERE
                for key in request.covers or (own,):
                    snapshot.coverage.limit(kind, key, status)
            if self._scope.namespaces and snapshot.coverage.of(kind) == Status(Seen.PARTIAL):
                snapshot.coverage.limit(kind, EVERYWHERE, Status(Seen.OUT_OF_SCOPE, "outside the chosen namespaces"))
        return snapshot

    def _on_change(self, feed: Feed, namespace: str) -> None:
        if feed.spec.background:
            if feed.spec.type not in self._batches:
                self._batches[feed.spec.type] = asyncio.create_task(self._batch(feed.spec.type))
        elif feed.spec.primary or feed.spec.anywhere or not namespace or namespace in self._namespaces:
            self.changed.set()
        if feed.spec.type.kind.plural == "customresourcedefinitions" and isinstance(feed, Watch):
            for other in self._feeds.values():
                if (
                    isinstance(other, Watch)
                    and not other.served
                    and other.spec.type.kind.resource in feed.objects.get("", ())
                ):
                    other.look_again()

    async def _batch(self, kind: type[Object]) -> None:
        """Background requests are answered a few at a time, and a look for each answer would keep a core busy."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                for feed in [feed for feed in self._feeds.values() if feed.spec.type is kind]:
                    await feed.settled.wait()
        del self._batches[kind]
        self.changed.set()

    def _retry_all(self) -> None:
        """When one feed recovers the fault is probably over for all, and until all are back the picture is partial."""
        for feed in self._feeds.values():
            if feed.resting and feed.required:
                feed.restart()
