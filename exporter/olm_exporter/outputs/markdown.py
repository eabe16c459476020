"""Writes a report for a ticket or a chat."""

import re

from olm_exporter.model.report import Finding
from olm_exporter.outputs import prose
from olm_exporter.outputs.layout import Writer
from olm_exporter.outputs.tables import Table

_MARKUP = re.compile(r"[\\`*_\[\]#|~!$@]|^[-+=]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.")
_ENTITIES = str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"})


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", prose.visible(text).strip()).translate(_ENTITIES)


def _code(command: str, indent: str = "") -> list[str]:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", command))])
    return ["", *(indent + line for line in (f"{fence}sh", prose.visible(command), fence)), ""]


class MarkdownWriter(Writer):
    def __init__(self) -> None:
        self._lines: list[str] = []

    def title(self, verdict: str, about: list[str]) -> None:
        self._lines += [f"# {_text(verdict)}", "", *(f"- {_text(line)}" for line in about)]

    def finding(self, finding: Finding, now: float, context: str) -> None:
        self._lines += ["", f"## {prose.level(finding).capitalize()}: {finding.issue} in {_text(prose.who(finding))}"]
        self._lines += ["", f"**{_text(finding.summary)}**", "", _text("; ".join(prose.facts(finding, now)))]
        self._lines += ["", "### Evidence", "", *(f"- {_text(line)}" for line in finding.evidence)]
        for index, option in enumerate(finding.fix, 1):
            self._lines += ["", f"### {_text(prose.option_title(index, option))}", ""]
            for number, step in enumerate(option.steps, 1):
                self._lines.append(
                    f"{number}. {_text(step.text)}" + (f" **Risk:** {_text(step.risk)}" if step.risk else "")
                )
                self._lines += _code(step.command.render(context), "    ") if step.command else []
        self._lines += ["", f"Runbook: `olm-exporter explain {finding.issue}`"]

    def table(self, title: str, table: Table) -> None:
        head, *rows = (f"| {' | '.join(map(_text, row))} |" for row in table)
        self._lines += ["", f"## {title}", "", head, "| --- " * len(table[0]) + "|", *rows]

    def section(self, title: str, entries: list[str]) -> None:
        self._lines += ["", f"## {_text(title)}", "", *(f"- {_text(entry)}" for entry in entries)]

    def command(self, lead: str, command: str) -> None:
        self._lines += ["", f"{lead}:", *_code(command)]

    def text(self) -> str:
        return re.sub(r"\n{3,}", "\n\n", "\n".join(self._lines)).rstrip() + "\n"
