"""Runs the pipeline, and holds its latest result."""

from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.engine.evaluate import Memory, evaluate
from olm_exporter.engine.stale import hold
from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory, KindHealth
from olm_exporter.model.report import Report, Skipped
from olm_exporter.olm_v0.build import build_snapshot
from olm_exporter.outputs.gauges import Row, measure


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

    def load(self, inventory: Inventory, if_empty: str) -> None:
        self.judge(inventory)
        seen = [kind for kind in o.STORED_TYPES if kind in inventory.sight]
        self._health = [KindHealth(kind.kind.name, True, len(inventory.every(kind)), self._at, 0) for kind in seen]
        self.ready = any(inventory.objects.get(kind) for kind in o.OLM_TYPES)
        if not self.ready:
            self.report.problems, self.report.skipped = inventory.problems or [if_empty], []

    def judge(self, inventory: Inventory) -> None:
        snapshot = build_snapshot(inventory)
        if inventory.lost:
            # What is raised on partial sight must leave no trace in the memory.
            self.report = hold(self.report, evaluate(snapshot, self.now(), self._memory.copy()), inventory.lost)
        else:
            self.report = evaluate(snapshot, self.now(), self._memory)
        self.gauges = measure(snapshot, self.report, self.gauges)
