"""Lists a kind, then follows its changes."""

import asyncio
import time
from dataclasses import replace

from olm_exporter.kube.api import FAULTS, Refusal
from olm_exporter.kube.feed import FIRST_DELAY, Feed, Wiring
from olm_exporter.model.kinds import KindSpec, Request
from olm_exporter.model.snapshot import ByNamespace
from olm_exporter.parsing import fields as f

UNSERVED_SECONDS = 60  # How often an API that is not served is asked for again.
REREAD_SILENCE = 5


class Watch(Feed):
    def __init__(self, wiring: Wiring, spec: KindSpec, request: Request, in_scope: bool) -> None:
        super().__init__(wiring, spec, request, in_scope)
        self._version = "0"
        self._read_at: dict[str, int] = {}  # The version at which a namespace was last read apart from the watch.
        self._rereading = asyncio.Lock()

    async def reread(self, namespaces: list[str]) -> None:
        """Brings these namespaces up to the present, however far the watch lags. "" stands for all."""

        async def one(namespace: str) -> None:
            async with self._wiring.slots:
                request = replace(self.request, namespace=namespace or self.request.namespace)
                fresh, version = await self._list(request, "", REREAD_SILENCE)
            if f.number(version) < f.number(self._version):
                return  # A new list has overtaken it, and no event would bring back what lies between.
            for name in [namespace] if namespace else {*self.objects, *fresh}:
                self.objects.pop(name, None)
            self.objects |= fresh
            self._read_at[namespace] = f.number(version)

        try:
            async with self._rereading, asyncio.TaskGroup() as tasks:
                for namespace in namespaces:
                    tasks.create_task(one(namespace))
        except* FAULTS:
            self.restart()

    async def _follow(self) -> None:
        while True:
            try:
                # The new list takes the place of the old one only when it is whole.
                fresh, version = await self._list(self.request, self._version, self._silence)
                if not self.served:
                    self._unsettle()
                self.objects, self._version, self._read_at, self.served = fresh, version, {}, True
                if self._wiring.once:
                    return self._succeed()
                await self._watch()
            except Refusal as refusal:
                if await self._is_unserved(refusal):
                    if self.served:
                        self._unsettle()
                    self.served, self.objects, self._version = False, {}, "0"
                    self._succeed()
                    if self._wiring.once:
                        return None
                    await asyncio.sleep(self._delay)
                    self._delay = min(4 * self._delay, UNSERVED_SECONDS)
                    continue
                if refusal.code in (410, 504):
                    self._version = ""  # Too old, or ahead of a restored etcd: ask for the newest.
                if refusal.code != 410 or not self.synced:
                    raise
                self._unsettle()  # An expired watch is routine.
                await self._back_off()

    def look_again(self) -> None:
        """For an API that may have just appeared."""
        self.task.cancel()
        self._delay = FIRST_DELAY
        self.task = asyncio.create_task(self._run())

    async def _is_unserved(self, refusal: Refusal) -> bool:
        """The API server checks rights first, so it answers 403 for an API that it does not have."""
        kind = self.spec.type.kind
        if refusal.code not in (403, 404) or "." not in kind.group or kind.group.endswith(".k8s.io"):
            return False
        if refusal.code == 404:
            return True
        served = await self._wiring.api.get(f"/apis/{kind.api_version}", self._silence)
        return all(f.text(entry, "name") != kind.plural for entry in f.entries(served, "resources"))

    async def _list(self, request: Request, not_before: str, silence: float) -> tuple[ByNamespace, str]:
        fresh = ByNamespace()

        def take(raw: f.Raw) -> None:
            self._put(fresh, raw)

        return fresh, await self._wiring.api.list(request, self.spec.metadata_only, not_before, take, silence)

    async def _watch(self) -> None:
        while True:
            opened = time.monotonic()
            async for change, raw in self._wiring.api.watch(self.request, self.spec.metadata_only, self._version):
                self._succeed()
                self._version = f.text(raw, "metadata", "resourceVersion") or self._version
                async with self._rereading:
                    self._apply(change, raw)
            if time.monotonic() - opened > FIRST_DELAY:
                self._delay = FIRST_DELAY
            else:
                await self._back_off()

    def _apply(self, change: str, raw: f.Raw) -> None:
        namespace = f.text(raw, "metadata", "namespace")
        # An event of the very version that was read is harmless, and a list may hold only some that share one.
        if 0 < f.number(self._version) < max(self._read_at.get(namespace, 0), self._read_at.get("", 0)):
            return
        self._read_at.pop(namespace, None)
        apply = {"ADDED": self._put, "MODIFIED": self._put, "DELETED": self._drop}.get(change)
        if apply and apply(self.objects, raw):
            self._wiring.changed(self, namespace)
