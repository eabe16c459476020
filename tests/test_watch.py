"""Races between a watch and a second read, in an order that a real server cannot be made to keep."""

import asyncio

from olm_exporter.app.registry import KINDS
from olm_exporter.kube.feed import Wiring
from olm_exporter.kube.watch import Watch
from olm_exporter.model.kinds import Request
from olm_exporter.workloads.objects import ServiceAccount


def account(name, version=1):
    return {"kind": "ServiceAccount", "metadata": {"name": name, "namespace": "apps", "resourceVersion": str(version)}}


class ScriptedApi:
    def __init__(self):
        self.lists, self.rereads, self.events = asyncio.Queue(), asyncio.Queue(), asyncio.Queue()

    async def list(self, request, metadata_only, not_before, take, silence):
        version, names = await (self.rereads if request.namespace else self.lists).get()
        for name in names:
            take(account(name))
        return str(version)

    async def watch(self, request, metadata_only, version):
        while True:
            yield await self.events.get()


async def answer(queue, *answers):
    for each in answers:
        queue.put_nowait(each)
    await asyncio.sleep(0)  # The watch runs until it finds the queue empty.
    assert queue.empty()


def names_after(script):
    async def play():
        api, spec = ScriptedApi(), next(spec for spec in KINDS if spec.type is ServiceAccount)
        watch = Watch(Wiring(api, None, lambda *_: None, lambda: None, False), spec, Request(spec.type), True)
        await answer(api.lists, (1, ["a", "b", "c"]))
        await script(api, watch)
        return sorted(watch.objects["apps"])

    return asyncio.run(asyncio.wait_for(play(), 30))


def test_a_read_hides_only_the_events_before_its_version():
    async def script(api, watch):
        api.rereads.put_nowait((7, ["b", "c"]))
        await watch.reread(["apps"])
        await answer(api.events, ("ADDED", account("old", 5)), *(("DELETED", account(name, 7)) for name in "ab"))

    assert names_after(script) == ["c"]


def test_a_slow_read_does_not_undo_a_newer_list():
    async def script(api, watch):
        slow = asyncio.create_task(watch.reread(["apps"]))
        watch.restart()
        await answer(api.lists, (9, ["c"]))
        await answer(api.rereads, (7, ["b", "c"]))
        await slow

    assert names_after(script) == ["c"]
