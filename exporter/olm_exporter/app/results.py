"""Prints a report, and gives the exit code for it."""

import os
import shutil
import sys

from olm_exporter.app.monitor import Monitor
from olm_exporter.model.install import UpdateStatus
from olm_exporter.model.issue import State
from olm_exporter.model.report import Health, Report
from olm_exporter.outputs import layout, tables
from olm_exporter.outputs.document import as_json
from olm_exporter.outputs.markdown import MarkdownWriter
from olm_exporter.outputs.prose import visible
from olm_exporter.outputs.text import TextWriter

FAIL_ON = (State.LATENT.value, State.NOTICE.value, Health.UNKNOWN.value)


def _writer(output: str) -> layout.Writer:
    if output == "markdown":
        return MarkdownWriter()
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return TextWriter(colour, min(max(shutil.get_terminal_size((120, 0)).columns, 40), 120))


def _write(text: str, report: Report, output: str) -> None:
    sys.stdout.write(text)
    if not (output == "text" and sys.stdout.isatty()):
        for problem in report.problems:
            print(f"olm-exporter: {visible(problem)}", file=sys.stderr)


def failures(report: Report, fail_on: frozenset[str]) -> set[str]:
    """A key for each thing that makes the exit code 1."""
    found = {finding.id for finding in report.findings if finding.state is State.ACTIVE or finding.state in fail_on}
    unknown = (row for row in report.operators if row.health is Health.UNKNOWN or row.unseen)
    return found | {f"{row.namespace}/{row.package}" for row in unknown if Health.UNKNOWN in fail_on}


def print_findings(monitor: Monitor, output: str, fail_on: frozenset[str] = frozenset()) -> int:
    report, now = monitor.report, monitor.now()
    _write(as_json(report, now) if output == "json" else layout.findings(_writer(output), report, now), report, output)
    return 1 if failures(report, fail_on) else 2 if report.problems else 0


def print_updates(monitor: Monitor, output: str, openshift: tuple[int, int] | None) -> int:
    report, now = monitor.report, monitor.now()
    text = (
        as_json(report, now, openshift) if output == "json" else layout.updates(_writer(output), report, now, openshift)
    )
    _write(text, report, output)
    will_fail = any(row.update.status is UpdateStatus.WILL_FAIL for row in report.operators)
    return 1 if will_fail or (openshift and tables.blockers(report, openshift)) else 2 if report.problems else 0
