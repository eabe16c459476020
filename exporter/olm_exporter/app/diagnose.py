"""Judges a dump, and prints a report."""

import os
import shutil
import sys
import time

from olm_exporter.app.monitor import Monitor
from olm_exporter.kube.dump.reader import read_dump
from olm_exporter.model.issue import State
from olm_exporter.outputs.document import as_json
from olm_exporter.outputs.markdown import as_markdown
from olm_exporter.outputs.prose import visible
from olm_exporter.outputs.text import as_text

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
    monitor.load(inventory, NOTHING_TO_JUDGE)
    return monitor


def print_report(monitor: Monitor, output: str) -> int:
    """Returns the exit code."""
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
