"""Reads what cannot be watched, or is not worth a watch: once, at an interval, or when its request changes."""

import asyncio
import time

from olm_exporter.kube.api import path_of
from olm_exporter.kube.feed import FIRST_DELAY, Feed, Wiring
from olm_exporter.model.kinds import Access, KindSpec, Request
from olm_exporter.model.snapshot import ByNamespace
from olm_exporter.parsing import fields as f
from olm_exporter.parsing.parts import Unreadable

FIRST_PAUSE = 2  # A server may learn of a change after we do, so polls start close together and then spread out.


class Poll(Feed):
    def __init__(self, wiring: Wiring, spec: KindSpec, request: Request, in_scope: bool) -> None:
        super().__init__(wiring, spec, request, in_scope)
        self._asked_for = request.revision
        self._pause = 0.0

    def renew(self, request: Request) -> None:
        super().renew(request)
        if not request.revision <= self._asked_for:
            self._asked_for, self._pause, self._delay = request.revision, FIRST_PAUSE, FIRST_DELAY
            # What is polled stands until the new answer is in. What is fetched is known to be out of date.
            still_good = self.synced and self.spec.access is Access.POLL
            self.restart()
            self.synced = still_good

    async def _follow(self) -> None:
        while True:
            try:
                fresh = await self._read()
            except Unreadable as error:
                return self._fail(error)  # Asking again would give the same.
            if fresh != self.objects:
                self.objects = fresh
                self._wiring.changed(self, "")
            self._succeed()
            self.settled.set()
            if self._wiring.once or (self.spec.access is Access.FETCH and (fresh or self.request.url)):
                return None
            pause = self._pause or (self.spec.interval if fresh else FIRST_PAUSE)
            self._pause = min(3 * pause, self.spec.interval)
            await asyncio.sleep(pause)

    async def _read(self) -> ByNamespace:
        fresh, request, wiring = ByNamespace(), self.request, self._wiring

        def take(raw: f.Raw) -> None:
            self._put(fresh, raw)

        async with wiring.background_slots[self.spec.type.__name__] if self.spec.background else wiring.slots:
            self.heard_at = time.monotonic()
            if request.url:
                await wiring.downloader.read(request.url, take)
            elif request.name and "get" in self.spec.verbs:
                path = path_of(request) + ("" if request.path else f"/{request.name}")
                if (raw := await wiring.api.get(path, self._silence)) is not None:
                    take(raw)
            else:
                await wiring.api.list(request, self.spec.metadata_only, "", take, self._silence)
        return fresh
