"""The report for a terminal: worst first, then what could not be checked."""

import textwrap

from olm_exporter.model.report import Finding, Report
from olm_exporter.outputs import prose
from olm_exporter.parsing.times import rfc3339

_COLOURS = {"down": "1;31", "stuck": "1;31", "blocked": "1;33", "at risk": "1;35", "notice": "1;34"}
_BOLD, _COMMAND, _RISK = "1", "36", "33"


class _Writer:
    def __init__(self, colour: bool, width: int) -> None:
        self.lines: list[str] = []
        self._colour, self._width = colour, width

    def line(self, text: str = "", style: str = "") -> None:
        """Not wrapped, so that a command can be pasted."""
        text = prose.visible(text)
        self.lines.append(f"\x1b[{style}m{text}\x1b[0m" if style and self._colour else text)

    def wrapped(self, lead: str, text: str, style: str = "") -> None:
        for line in textwrap.wrap(
            prose.visible(text),
            self._width,
            initial_indent=lead,
            subsequent_indent=" " * len(lead),
            break_long_words=False,
            break_on_hyphens=False,
        ):
            self.line(line, style)

    def section(self, title: str, entries: list[str]) -> None:
        if entries:
            self.line()
            self.line(title, _BOLD)
            for entry in entries:
                self.wrapped("  - ", entry)


def as_text(report: Report, now: float, colour: bool = False, width: int = 120) -> str:
    out = _Writer(colour, width)
    out.line(prose.verdict(report) + (f" (at {rfc3339(now)})" if now else ""), _BOLD)
    for finding in report.findings:
        _write_finding(out, finding, now)
    out.section("In progress", prose.in_progress(report, now))
    out.section("Could not be read", report.problems)
    out.section("Could not be checked", prose.not_checked(report))
    if report.collect:
        out.wrapped("  ", f"{prose.COLLECT}:")
        out.line(f"    {report.collect}", _COMMAND)
    return "\n".join(out.lines) + "\n"


def _write_finding(out: _Writer, finding: Finding, now: float) -> None:
    level = prose.level(finding)
    out.line()
    out.line(f"{level.upper()}  {prose.who(finding)}  {finding.issue}", _COLOURS[level])
    out.wrapped("  ", finding.summary, _BOLD)
    out.wrapped("  ", "; ".join(prose.facts(finding, now)))
    out.line("  Evidence")
    for line in finding.evidence:
        out.wrapped("    - ", line)
    out.line("  Fix")
    for number, step in enumerate(finding.fix, 1):
        out.wrapped(f"    {number}. ", step.step)
        if step.risk:
            out.wrapped("       Risk: ", step.risk, _RISK)
        if step.command:
            out.line(f"       {step.command}", _COMMAND)
    out.line(f"  Runbook: olm-exporter explain {finding.issue}")
