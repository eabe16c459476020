"""Wording that the text, Markdown and HTML outputs share."""

import re
from collections import Counter

from olm_exporter.model.issue import State
from olm_exporter.model.report import Finding, Report
from olm_exporter.olm_v0.evidence import listed
from olm_exporter.parsing.times import age

COLLECT = "To collect everything, save this command's output and run `olm-exporter diagnose --complete` on it"
# Control characters, and those that hide or reorder text.
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


def visible(text: str) -> str:
    """Cluster text on one line, with nothing that a terminal would act on."""
    return _INVISIBLE.sub(lambda match: match.group().encode("unicode_escape").decode(), text)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def level(finding: Finding) -> str:
    return finding.impact or ("at risk" if finding.state is State.LATENT else "notice")


def who(finding: Finding) -> str:
    return "/".join(filter(None, (finding.subject.namespace, finding.package)))


def facts(finding: Finding, now: float) -> list[str]:
    lines = [f"{finding.subject.kind} {finding.subject.name}", f"for {age(now - finding.since)}"]
    if len(finding.affects) > 1 or (finding.affects and not finding.package):
        names = listed((f"{a.namespace}/{a.package}" for a in finding.affects), 8)
        lines.append(f"holds up {count(len(finding.affects), 'operator')}: {names}")
    if finding.stale:
        lines.append("stale: this is the last known state")
    return lines


def verdict(report: Report) -> str:
    levels = Counter(map(level, report.findings))
    among = count(len(report.operators), "operator")
    if levels:
        return (
            f"{count(len(report.findings), 'finding')} among {among}: "
            f"{', '.join(f'{n} {name}' for name, n in levels.items())}"
        )
    if report.problems or report.blind:
        return "No verdict: not everything could be read"
    return f"No findings among {among}" + (", as far as could be checked" if report.skipped else "")


def in_progress(report: Report, now: float) -> list[str]:
    return [f"{who.namespace}/{who.package}, for {age(now - since)}" for who, since in report.in_progress.items()]


def not_checked(report: Report) -> list[str]:
    checks: dict[str, list[str]] = {}
    for check, reason in report.skipped:
        checks.setdefault(reason, []).append(check)
    return [f"{reason} ({listed(names, 4)})" for reason, names in checks.items()]
