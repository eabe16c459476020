"""Waits until the selected operators are healthy, or have failed."""

import asyncio
import sys
import time
from collections.abc import Callable

from olm_exporter.app import live
from olm_exporter.app.results import failures, print_findings
from olm_exporter.model.report import Health, Report
from olm_exporter.model.scope import Scope
from olm_exporter.outputs.prose import visible

HEALTHY, FAILED, CANNOT_SEE, TIMED_OUT = range(4)
TICK = 0.2


def _unseen(report: Report) -> list[str]:
    """Blindness counts where it leaves a selected operator unknown, or may be what hides one."""
    unknown = [row for row in report.operators if row.health is Health.UNKNOWN or row.unseen]
    lines = [
        f"{row.namespace}/{row.package} is unknown; not seen: {', '.join(row.unseen) or 'see above'}" for row in unknown
    ]
    return [*report.blind, *lines] if lines or not report.operators else []


def _awaited(report: Report, scope: Scope, fail_on: frozenset[str]) -> list[str]:
    unmatched = scope.unmatched(row[:2] for row in report.operators) or ("" if report.operators else "any namespace")
    failing = failures(report, fail_on)
    return [
        *([f"an operator to appear for {unmatched}"] if unmatched else []),
        *(f"{who.namespace}/{who.package} to finish installing" for who in report.in_progress),
        *(
            f"{finding.issue} to end in {finding.subject.namespace}"
            for finding in report.findings
            if finding.id in failing
        ),
    ]


async def _decide(
    monitor: live.LiveMonitor, scope: Scope, settle: float, fail_on: frozenset[str], say: Callable[[str], None]
) -> int:
    """Returns once one outcome has held for the settle time."""
    since: dict[tuple[int, str], float] = {}
    reports = monitor.reports()
    await anext(reports)
    if not monitor.cluster.serves_olm:
        monitor.report.problems = monitor.report.blind
        return CANNOT_SEE

    async def follow() -> None:
        async for _ in reports:
            pass

    following = asyncio.create_task(follow())
    try:
        while not following.done():
            report, now = monitor.report, time.monotonic()
            unseen, awaited = _unseen(report), _awaited(report, scope, fail_on)
            stale = {finding.id for finding in report.findings if finding.stale}
            holding = [(FAILED, key) for key in failures(report, fail_on) - stale]
            holding += [(CANNOT_SEE, "")] if unseen or stale else [] if awaited else [(HEALTHY, "")]
            since = {key: since.get(key, now) for key in holding}
            if done := [code for (code, _), start in since.items() if now - start >= settle]:
                return min(done)
            say("; ".join(unseen[:5] or awaited[:5]) or f"{settle:g}s with nothing wrong")
            await asyncio.wait([following], timeout=TICK)
        following.result()
        return CANNOT_SEE
    finally:
        following.cancel()


async def wait(
    connection: live.Connection, timeout_seconds: float, settle: float, fail_on: frozenset[str], output: str
) -> int:
    said = ""

    def say(what: str) -> None:
        nonlocal said
        if what != said:
            said = what
            print(f"olm-exporter: waiting for: {visible(what)}", file=sys.stderr, flush=True)

    async with live.connect(connection) as monitor:
        try:
            code = await asyncio.wait_for(_decide(monitor, connection.scope, settle, fail_on, say), timeout_seconds)
        except TimeoutError:
            code = CANNOT_SEE if not monitor.ready or _unseen(monitor.report) else TIMED_OUT
        if code == CANNOT_SEE:
            monitor.report.problems = monitor.report.problems or _unseen(monitor.report) or monitor.report.blind
        print_findings(monitor, output)
    if code == TIMED_OUT:
        print(
            f"olm-exporter: timed out, still waiting for: {visible(said)}",
            file=sys.stdout if output == "text" else sys.stderr,
        )
    return code
