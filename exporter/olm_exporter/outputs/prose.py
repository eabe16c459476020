"""Wording that the text, Markdown and HTML outputs share."""

import re
import shlex
from collections import Counter

from olm_exporter import __version__
from olm_exporter.model.fix import Option
from olm_exporter.model.issue import State
from olm_exporter.model.report import Finding, Health, OperatorRow, Report
from olm_exporter.parsing.times import age, rfc3339
from olm_exporter.parsing.words import count, listed

COLLECT = "To collect everything, save this command's output and run `olm-exporter diagnose --complete` on it"
LEVELS = {
    "down": "No pod of the operator is ready.",
    "stuck": "An install or upgrade does not finish. An older version may still run.",
    "blocked": "The operator runs as it did, and updates cannot arrive.",
    "at risk": "It works now, and its next upgrade, restart or approval will fail.",
    "notice": "Nothing is broken, and a person has something to decide.",
}
# Control characters, and those that hide or reorder text.
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


def visible(text: str) -> str:
    """Cluster text on one line, with nothing that a terminal would act on."""
    return _INVISIBLE.sub(lambda match: match.group().encode("unicode_escape").decode(), text)


def level(finding: Finding) -> str:
    return finding.impact or ("at risk" if finding.state is State.LATENT else "notice")


def who(finding: Finding) -> str:
    return "/".join(filter(None, (finding.subject.namespace, finding.package))) or finding.subject.name


def duration(finding: Finding, now: float) -> str:
    if finding.dated:
        return f"for {age(now - finding.since)}, since {rfc3339(finding.since)}"
    seen = f"; seen for {age(now - finding.since)}" if now - finding.since >= 1 else ""
    return f"nothing says when it began{seen}"


def facts(finding: Finding, now: float, most: int = 8) -> list[str]:
    lines = [f"{finding.subject.kind} {finding.subject.name}", duration(finding, now)]
    if most and (len(finding.affects) > 1 or (finding.affects and not finding.package)):
        names = ", ".join(f"{each.namespace}/{each.package}" for each in finding.affects[:most])
        more = f" and {len(finding.affects) - most} more" if len(finding.affects) > most else ""
        lines.append(f"affects {count(len(finding.affects), 'operator')}: {names}{more}")
    if others := [issue for issue in finding.symptoms if issue != finding.issue]:
        lines.append(f"explains {', '.join(others)}")
    if finding.stale:
        lines.append("stale: this is the last known state")
    return lines


def option_title(number: int, option: Option) -> str:
    return f"Option {number}: {option.title}" + (" (DESTRUCTIVE)" if option.destructive else "")


def health(row: OperatorRow) -> str:
    unseen = f" (not seen: {', '.join(row.unseen)})" if row.unseen else ""
    return row.health.replace("_", " ") + unseen


def verdict(report: Report) -> str:
    levels, among = Counter(map(level, report.findings)), count(len(report.operators), "operator")
    unsettled = Counter(row.health for row in report.operators if row.health in (Health.UNKNOWN, Health.IN_PROGRESS))
    open_ = ", ".join(f"{number} {health.replace('_', ' ')}" for health, number in sorted(unsettled.items()))
    if levels:
        found = ", ".join(f"{number} {name}" for name, number in levels.items())
        return f"{count(len(report.findings), 'finding')} among {among}: {found}" + (f"; also {open_}" if open_ else "")
    if report.problems or report.blind:
        return "No verdict: not everything could be read"
    if unsettled:
        return f"No verdict on {unsettled.total()} of {among}: {open_}"
    return f"No findings among {among}" + (", as far as could be checked" if report.skipped else "")


def cluster(report: Report) -> list[str]:
    info = report.cluster
    known = {"context": info.context, "cluster ID": info.id, "OpenShift": info.openshift, "Kubernetes": info.kubernetes}
    return [f"{name} {value}" for name, value in {**known, "olm-exporter": __version__}.items() if value]


def in_progress(report: Report, now: float) -> list[str]:
    return [
        f"{who.namespace}/{who.package}" + (f", for {age(now - since)}" if now - since >= 1 else "")
        for who, since in report.in_progress.items()
    ]


def not_checked(report: Report) -> list[str]:
    checks: dict[str, list[str]] = {}
    for check, reason in report.skipped:
        checks.setdefault(reason, []).append(check)
    return [f"{reason} ({listed(names, 4)})" for reason, names in checks.items()]


def silence(finding: Finding) -> str:
    labels = {"exported_namespace": finding.subject.namespace, "package": finding.package, "issue": finding.issue}
    matchers = (f"{name}={value}" for name, value in labels.items())
    return shlex.join(["amtool", "silence", "add", "--duration=4h", "--comment=known", *matchers])
