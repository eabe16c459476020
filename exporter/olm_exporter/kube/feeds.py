"""A feed keeps some objects of one kind up to date, through any fault, and knows whether it is in step."""

import asyncio
import logging
import random
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from olm_exporter.kube.api import FAULTS, FIRST_SILENCE, LONGEST_SILENCE, Api, Query, Refusal
from olm_exporter.model.inventory import ByNamespace
from olm_exporter.model.objects import Object
from olm_exporter.parsing import fields as f

log = logging.getLogger(__name__)
FIRST_DELAY, LONGEST_DELAY, LONGEST_RETRY_AFTER = 0.5, 10, 300
Slim = Callable[[f.Raw], Object | None]


@dataclass
class Tally:
    """Shared by the feeds of one kind."""

    errors: int = 0
    last_contact: float = 0


@dataclass
class Wiring:
    api: Api
    changed: Callable[["Feed", str], None]  # Told the namespace, or "" where more than one object changed.
    carry: Callable[[Object, Object], None]  # Lets an object inherit from the copy that it replaces.
    once: bool  # List, and do not watch.
    tallies: dict[type[Object], Tally] = field(default_factory=lambda: defaultdict(Tally))
    resting: set["Feed"] = field(default_factory=set)  # Those that failed, and wait to retry.


class Feed:
    def __init__(self, wiring: Wiring, kind: type[Object], slim: Slim) -> None:
        self.kind, self.objects = kind, ByNamespace()
        self.synced = self.ever_synced = False
        self.error, self.code = "", 0
        # Clear while an answer is on its way that is worth waiting for.
        self.settled, self.unsettled_at = asyncio.Event(), time.monotonic()
        self._wiring, self._tally, self._slim = wiring, wiring.tallies[kind], slim
        self._delay = FIRST_DELAY
        self._silence = LONGEST_SILENCE  # A first list may find the server's cache cold.
        self.task = asyncio.create_task(self._run())

    @property
    def refused(self) -> bool:
        """The answer was no, which a retry is unlikely to change soon."""
        return self.code in (403, 404)

    def restart(self) -> None:
        self.task.cancel()
        self._unsettle()
        self.task = asyncio.create_task(self._run())

    async def _follow(self) -> None:
        raise NotImplementedError

    async def _run(self) -> None:
        while True:
            try:
                return await self._follow()
            except Exception as error:
                if isinstance(error, TimeoutError) and not self.synced:
                    self._silence = min(2 * self._silence, LONGEST_SILENCE)
                self._fail(error)
                if self._wiring.once:
                    return None
                asked_to_wait = error.retry_after if isinstance(error, Refusal) else 0
            await asyncio.sleep(min(asked_to_wait, LONGEST_RETRY_AFTER))
            self._wiring.resting.add(self)
            try:
                await self._back_off()
            finally:
                self._wiring.resting.discard(self)

    async def _back_off(self) -> None:
        await asyncio.sleep(self._delay * random.uniform(0.5, 1))
        self._delay = min(2 * self._delay, LONGEST_DELAY)

    def _unsettle(self) -> None:
        self.synced, self.unsettled_at = False, time.monotonic()
        self.settled.clear()

    def _fail(self, error: Exception) -> None:
        self._tally.errors += 1
        why = str(error) or type(error).__name__
        if why != self.error:
            if not self._wiring.once:
                log.warning("cannot see %ss: %s", self.kind.kind.name, why, exc_info=not isinstance(error, FAULTS))
            self._wiring.changed(self, "")
        self.synced, self.error, self.code = False, why, error.code if isinstance(error, Refusal) else 0
        self.settled.set()

    def _succeed(self) -> None:
        self._tally.last_contact = time.time()
        if not self.synced:
            if self.error:
                log.info("can see %ss again", self.kind.kind.name)
                # The fault is probably over for all, and until all are back the picture is partial.
                while self._wiring.resting:
                    if not (other := self._wiring.resting.pop()).task.cancelling():
                        other.restart()
            self.synced = self.ever_synced = True
            self.error, self.code, self._silence = "", 0, FIRST_SILENCE
            self.settled.set()
            self._wiring.changed(self, "")

    def _put(self, into: ByNamespace, raw: f.Raw) -> bool:
        """Says whether the kept object differs from the one before."""
        if not (new := self._slim(raw)):
            return self._drop(into, raw)
        if old := self.objects.get(new.namespace, {}).get(new.name):
            self._wiring.carry(old, new)
        same = old == new
        into.setdefault(new.namespace, {})[new.name] = old if old and same else new
        return not same

    @staticmethod
    def _drop(objects: ByNamespace, raw: f.Raw) -> bool:
        namespace, name, _ = f.identity(raw)
        dropped = objects.get(namespace, {}).pop(name, None)
        if dropped and not objects[namespace]:
            del objects[namespace]
        return dropped is not None


class Watch(Feed):
    def __init__(self, wiring: Wiring, kind: type[Object], slim: Slim, query: Query, optional: bool = False) -> None:
        super().__init__(wiring, kind, slim)
        self.query, self._optional = query, optional
        self._version = "0"

    async def _follow(self) -> None:
        while True:
            try:
                await self._list()
                if self._wiring.once:
                    return self._succeed()
                await self._watch()
            except Refusal as refusal:
                if refusal.code == 404 and self._optional and not self.objects:
                    self._succeed()  # A kind that is not served has no objects.
                    if self._wiring.once:
                        return None
                    await asyncio.sleep(60)  # An old OLM may be updated to serve it.
                    continue
                if refusal.code in (410, 504):
                    self._version = ""  # Too old, or ahead of a restored etcd: ask for the newest.
                if refusal.code != 410 or not self.synced:
                    raise
                self._unsettle()  # An expired watch is routine.
                await self._back_off()

    async def _list(self) -> None:
        """The new list takes the place of the old one only when it is whole."""
        fresh = ByNamespace()

        def take(raw: f.Raw) -> None:
            self._put(fresh, raw)

        self._version = await self._wiring.api.list(self.query, self._version, take, self._silence)
        self.objects = fresh

    async def _watch(self) -> None:
        while True:
            opened = time.monotonic()
            async for change, raw in self._wiring.api.watch(self.query, self._version):
                self._succeed()
                self._version = f.text(raw, "metadata", "resourceVersion") or self._version
                apply = {"ADDED": self._put, "MODIFIED": self._put, "DELETED": self._drop}.get(change)
                if apply and apply(self.objects, raw):
                    self._wiring.changed(self, f.text(raw, "metadata", "namespace"))
            if time.monotonic() - opened > FIRST_DELAY:
                self._delay = FIRST_DELAY
            else:
                await self._back_off()


class Fetch(Feed):
    """One object, read again every `interval` seconds if that is set, and while it is not found."""

    def __init__(self, wiring: Wiring, kind: type[Object], slim: Slim, path: str, interval: float = 0) -> None:
        super().__init__(wiring, kind, slim)
        self._path, self._interval = path, interval
        self.asked_for = ""  # The revision that the last restart was for.

    async def _follow(self) -> None:
        while True:
            raw = await self._wiring.api.get(self._path, self._silence)
            fresh = ByNamespace()
            if raw is not None or self._interval:
                self._put(fresh, raw or {})
            if fresh != self.objects:
                self.objects = fresh
                self._wiring.changed(self, "")
            self._succeed()
            if self._wiring.once or (fresh and not self._interval):
                return
            await (asyncio.sleep(self._interval) if self._interval else self._back_off())


async def settle(feeds: list[Feed], patience: float | None) -> None:
    """Waits for the feeds that are loading, but for none that has been at it for longer than `patience`."""
    for feed in feeds:
        if not feed.settled.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(patience and feed.unsettled_at + patience - time.monotonic()):
                    await feed.settled.wait()
