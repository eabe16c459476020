"""The report for a ticket or a chat."""

import re

from olm_exporter.model.report import Finding, Report
from olm_exporter.outputs import prose
from olm_exporter.parsing.times import rfc3339

_MARKUP = re.compile(r"[\\`*_\[\]#|~!$@]|^[-+=]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.")
_ENTITIES = str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"})


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", prose.visible(text).strip()).translate(_ENTITIES)


def _code(command: str, indent: str = "") -> list[str]:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", command))])
    return ["", *(indent + line for line in (f"{fence}sh", prose.visible(command), fence)), ""]


def _section(title: str, entries: list[str]) -> list[str]:
    return ["", f"## {title}", "", *(f"- {_text(entry)}" for entry in entries)] if entries else []


def _finding(finding: Finding, now: float) -> list[str]:
    lines = [
        "",
        f"## {prose.level(finding).capitalize()}: {finding.issue} in {_text(prose.who(finding))}",
        "",
        f"**{_text(finding.summary)}**",
        "",
        _text("; ".join(prose.facts(finding, now))),
        "",
        "### Evidence",
        "",
        *(f"- {_text(line)}" for line in finding.evidence),
        "",
        "### Fix",
        "",
    ]
    for number, step in enumerate(finding.fix, 1):
        lines.append(f"{number}. {_text(step.step)}" + (f" **Risk:** {_text(step.risk)}" if step.risk else ""))
        lines += _code(step.command, "    ") if step.command else []
    return [*lines, "", f"Runbook: `olm-exporter explain {finding.issue}`"]


def as_markdown(report: Report, now: float) -> str:
    lines = [f"# {prose.verdict(report)}", *(["", f"At {rfc3339(now)}."] if now else [])]
    for finding in report.findings:
        lines += _finding(finding, now)
    lines += _section("In progress", prose.in_progress(report, now))
    lines += _section("Could not be read", report.problems)
    lines += _section("Could not be checked", prose.not_checked(report))
    if report.collect:
        lines += ["", f"{prose.COLLECT}:", *_code(report.collect)]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).rstrip() + "\n"
