"""Writes a report for a terminal."""

import textwrap

from olm_exporter.model.report import Finding
from olm_exporter.outputs import prose
from olm_exporter.outputs.layout import Writer
from olm_exporter.outputs.tables import Table

_COLOURS = {"down": "1;31", "stuck": "1;31", "blocked": "1;33", "at risk": "1;35", "notice": "1;34"}
_BOLD, _COMMAND, _RISK, _DESTRUCTIVE = "1", "36", "33", "1;31"


class TextWriter(Writer):
    def __init__(self, colour: bool = False, width: int = 120) -> None:
        self._lines: list[str] = []
        self._colour, self._width = colour, width

    def _line(self, text: str = "", style: str = "") -> None:
        """Not wrapped, so that a command can be pasted."""
        text = prose.visible(text)
        self._lines.append(f"\x1b[{style}m{text}\x1b[0m" if style and self._colour else text)

    def _wrapped(self, lead: str, text: str, style: str = "") -> None:
        for line in textwrap.wrap(
            prose.visible(text),
            self._width,
            initial_indent=lead,
            subsequent_indent=" " * len(lead),
            break_long_words=False,
            break_on_hyphens=False,
        ):
            self._line(line, style)

    def title(self, verdict: str, about: list[str]) -> None:
        self._wrapped("", verdict, _BOLD)
        self._wrapped("", f"({'; '.join(about)})")

    def finding(self, finding: Finding, now: float, context: str) -> None:
        level = prose.level(finding)
        self._line()
        self._line(f"{level.upper()}  {prose.who(finding)}  {finding.issue}", _COLOURS[level])
        self._wrapped("  ", finding.summary, _BOLD)
        self._wrapped("  ", "; ".join(prose.facts(finding, now)))
        self._line("  Evidence")
        for line in finding.evidence:
            self._wrapped("    - ", line)
        for index, option in enumerate(finding.fix, 1):
            self._wrapped("  ", prose.option_title(index, option), _DESTRUCTIVE if option.destructive else _BOLD)
            for number, step in enumerate(option.steps, 1):
                self._wrapped(f"    {number}. ", step.text)
                if step.risk:
                    self._wrapped("       Risk: ", step.risk, _RISK)
                if step.command:
                    self._line(f"       {step.command.render(context)}", _COMMAND)
        self._line(f"  Runbook: olm-exporter explain {finding.issue}")

    def table(self, title: str, table: Table) -> None:
        rows = [[prose.visible(cell) or "-" for cell in row] for row in table]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        self._line()
        for index, row in enumerate(rows):
            line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
            self._line(*((line, "") if index else (line.upper(), _BOLD)))

    def section(self, title: str, entries: list[str]) -> None:
        self._line()
        self._line(title, _BOLD)
        for entry in entries:
            self._wrapped("  - ", entry)

    def command(self, lead: str, command: str) -> None:
        self._wrapped("  ", f"{lead}:")
        self._line(f"    {command}", _COMMAND)

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"
