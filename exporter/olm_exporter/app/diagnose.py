"""One look at a dump or a live cluster."""

import asyncio
import os
import shutil
import sys
import time
from dataclasses import replace

from olm_exporter.app.monitor import Connection, Monitor, connect
from olm_exporter.checks.definition import State
from olm_exporter.cluster import objects as o
from olm_exporter.outputs.document import as_json
from olm_exporter.outputs.markdown import as_markdown
from olm_exporter.outputs.prose import visible
from olm_exporter.outputs.text import as_text
from olm_exporter.sources.dump.reader import read_dump

NOTHING_TO_JUDGE = "the input holds no OLM object, such as a Subscription, ClusterServiceVersion or InstallPlan"


class _Progress:
    """A line on a terminal's standard error, once a read has taken a second."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 1 if sys.stderr.isatty() else float("inf")
        self._shown = False

    def __call__(self, files: int, size: int) -> None:
        if time.monotonic() >= self._due:
            self._due, self._shown = time.monotonic() + 0.2, True
            print(
                f"\rReading: {files:,} files{f', {size >> 20:,} MiB' if size else ''}",
                end="",
                file=sys.stderr,
                flush=True,
            )

    def clear(self) -> None:
        if self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def judge_dump(paths: list[str], at: float | None, complete: bool, origin: str = "") -> Monitor:
    progress = _Progress()
    inventory, taken = read_dump(paths, complete, progress)
    progress.clear()
    monitor = Monitor(origin or f"Dump {', '.join(paths)}", at or taken)
    monitor.load(inventory)
    if not any(inventory.objects.get(kind) for kind in o.OLM_TYPES):
        monitor.report = replace(monitor.report, problems=inventory.problems or [NOTHING_TO_JUDGE], skipped=[])
        monitor.ready = False
    return monitor


async def _judge_live(connection: Connection, at: float | None) -> Monitor:
    async with connect(connection, once=True) as live:
        inventory = await live.cluster.look()
        monitor = Monitor(live.origin, at or time.time())
        monitor.load(inventory)
    report = monitor.report
    # A bundle that may not be read costs only the prediction, which is listed as skipped.
    unreadable = report.blind if any(kind is not o.Bundle for kind in inventory.blind) else []
    report.problems = report.problems or unreadable
    if not any(inventory.objects.get(kind) for kind in o.OLM_TYPES):
        report.problems, report.skipped = report.problems or ["the cluster holds no OLM object"], []
    return monitor


def diagnose(paths: list[str], connection: Connection, at: float | None, complete: bool, output: str) -> int:
    monitor = judge_dump(paths, at, complete) if paths else asyncio.run(_judge_live(connection, at))
    report, now = monitor.report, monitor.now()
    if output == "json":
        text = as_json(report, now)
    elif output == "markdown":
        text = as_markdown(report, now)
    else:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        text = as_text(report, now, colour, min(max(shutil.get_terminal_size((120, 0)).columns, 40), 120))
    sys.stdout.write(text)
    if not (output == "text" and sys.stdout.isatty()):
        for problem in report.problems:
            print(f"olm-exporter: {visible(problem)}", file=sys.stderr)
    if any(finding.state is State.ACTIVE for finding in report.findings):
        return 1
    return 2 if report.problems else 0
