"""A feed keeps the answer to one request up to date, through any fault, and knows whether it is in step."""

import asyncio
import logging
import random
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from olm_exporter.kube.api import FAULTS, FIRST_SILENCE, LONGEST_SILENCE, Api, Refusal
from olm_exporter.kube.download import Downloader
from olm_exporter.model.coverage import Seen, Status
from olm_exporter.model.kinds import Access, KindSpec, Request
from olm_exporter.model.snapshot import ByNamespace
from olm_exporter.parsing import fields as f
from olm_exporter.parsing.managers import managed_by

log = logging.getLogger(__name__)
FIRST_DELAY, LONGEST_DELAY, LONGEST_RETRY_AFTER = 0.5, 10, 300
LONGEST_IDLE_DELAY = 300  # For what can be done without.
THROTTLED_TRIES = 10  # As client-go's.


@dataclass
class Tally:
    """Shared by the feeds of one kind."""

    errors: int = 0
    last_contact: float = 0
    listed: set[str] = field(default_factory=set)  # Namespaces. A feed with a new selector has no past of its own.


@dataclass
class Wiring:
    api: Api
    downloader: Downloader
    changed: Callable[["Feed", str], None]  # Told the namespace, or "" where more than one object changed.
    recovered: Callable[[], None]
    once: bool  # Read, and do not follow.
    tallies: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    # Slots for requests that end. Those of a slow server must not use up the others'.
    slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(8))
    background_slots: dict[str, asyncio.Semaphore] = field(
        default_factory=lambda: defaultdict(lambda: asyncio.Semaphore(3))
    )


class Feed(ABC):
    def __init__(self, wiring: Wiring, spec: KindSpec, request: Request, in_scope: bool) -> None:
        self.spec, self.request, self.objects = spec, request, ByNamespace()
        self.synced = self.ever_synced = self.resting = False
        self.served = True
        self.error, self.code = "", 0
        self.heard_at = time.monotonic()
        self.settled = asyncio.Event()  # Clear while an answer is on its way that is worth waiting for.
        self._wiring, self._tally, self._in_scope = wiring, wiring.tallies[spec.type.kind.name], in_scope
        self._delay = FIRST_DELAY
        self._silence = LONGEST_SILENCE  # A first list may find the server's cache cold.
        self.task = asyncio.create_task(self._run())

    @property
    def required(self) -> bool:
        """Whether failing to read it is blindness."""
        return self.spec.essential and (self._in_scope or self.ever_synced)

    @property
    def status(self) -> Status:
        if self.synced:
            return Status(Seen.FULL) if self.served else Status(Seen.NOT_SERVED, "the cluster does not serve them")
        why = self.error or "the API server has not answered"
        if not self.required:
            return Status(Seen.OUT_OF_SCOPE if self.code == 403 else Seen.PARTIAL, why)
        was_seen = self.ever_synced or self.request.namespace in self._tally.listed
        return Status(Seen.FORBIDDEN if self.code == 403 and not was_seen else Seen.LOST, why)

    def restart(self) -> None:
        self.task.cancel()
        self._unsettle()
        self.task = asyncio.create_task(self._run())

    def renew(self, request: Request) -> None:
        """Takes the same request as the latest snapshot makes it."""
        self.request = request

    async def settle(self, patience: float | None) -> None:
        """Waits for an answer that is on its way, until the server has been silent for `patience`."""
        while not self.settled.is_set() and (patience is None or time.monotonic() < self.heard_at + patience):
            with suppress(TimeoutError):
                async with asyncio.timeout(patience and self.heard_at + patience - time.monotonic()):
                    await self.settled.wait()

    @abstractmethod
    async def _follow(self) -> None: ...

    async def _run(self) -> None:
        tries = 0
        while True:
            try:
                return await self._follow()
            except Exception as error:
                tries += 1
                wait = min(error.retry_after, LONGEST_RETRY_AFTER) if isinstance(error, Refusal) else 0
                throttled = isinstance(error, Refusal) and error.code == 429 and tries <= THROTTLED_TRIES
                if self._wiring.once and throttled:
                    self.heard_at = time.monotonic() + wait + 1
                    await asyncio.sleep(wait or 1)
                    continue
                if isinstance(error, TimeoutError) and not self.synced:
                    self._silence = min(2 * self._silence, LONGEST_SILENCE)
                self._fail(error)
                if self._wiring.once:
                    return None
            await asyncio.sleep(wait)
            self.resting = True
            await self._back_off()
            self.resting = False

    async def _back_off(self) -> None:
        await asyncio.sleep(self._delay * random.uniform(0.5, 1))
        self._delay = min(2 * self._delay, LONGEST_DELAY if self.required else LONGEST_IDLE_DELAY)

    def _unsettle(self) -> None:
        self.synced, self.resting, self.heard_at = False, False, time.monotonic()
        self.settled.clear()

    def _fail(self, error: Exception) -> None:
        why = str(error) or type(error).__name__
        self._tally.errors += self.required
        if why != self.error:
            if self.required and not self._wiring.once:
                unexpected = not isinstance(error, FAULTS) and "socks" not in type(error).__module__
                log.warning("cannot see %ss: %s", self.spec.type.kind.name, why, exc_info=unexpected)
            self._wiring.changed(self, "")
        self.synced, self.error, self.code = False, why, error.code if isinstance(error, Refusal) else 0
        self.settled.set()

    def _succeed(self) -> None:
        self._tally.last_contact = time.time()
        if self.synced:
            return
        if self.error and self.required:
            log.info("can see %ss again", self.spec.type.kind.name)
            self._wiring.recovered()
        if self.spec.access is Access.WATCH and not self.request.name:
            self._tally.listed.add(self.request.namespace)
        self.synced = self.ever_synced = True
        self.error, self.code, self._silence = "", 0, FIRST_SILENCE
        self.settled.set()
        self._wiring.changed(self, "")

    def _put(self, into: ByNamespace, raw: f.Raw) -> bool:
        """Says whether the kept object differs from the one before."""
        self.heard_at = time.monotonic()
        slim = self.request.slim or self.spec.slim
        if not (new := slim and slim(raw)):
            return self._drop(into, raw)
        new.managed_by = managed_by(raw)
        old = self.objects.get(new.namespace, {}).get(new.name)
        if old and self.spec.carry:
            self.spec.carry(old, new)
        same = old == new
        into.setdefault(new.namespace, {})[new.name] = old if same else new
        return not same

    @staticmethod
    def _drop(objects: ByNamespace, raw: f.Raw) -> bool:
        namespace, name, _ = f.identity(raw)
        dropped = objects.get(namespace, {}).pop(name, None)
        if dropped and not objects[namespace]:
            del objects[namespace]
        return dropped is not None
