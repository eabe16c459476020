"""What a written report holds, in order. Text and Markdown differ only in their writer."""

from abc import ABC, abstractmethod

from olm_exporter.model.issue import State
from olm_exporter.model.report import Finding, Report
from olm_exporter.outputs import prose, tables
from olm_exporter.parsing.times import rfc3339


class Writer(ABC):
    @abstractmethod
    def title(self, verdict: str, about: list[str]) -> None: ...

    @abstractmethod
    def finding(self, finding: Finding, now: float, context: str) -> None: ...

    @abstractmethod
    def table(self, title: str, table: tables.Table) -> None: ...

    @abstractmethod
    def section(self, title: str, entries: list[str]) -> None: ...

    @abstractmethod
    def command(self, lead: str, command: str) -> None: ...

    @abstractmethod
    def text(self) -> str: ...


def _about(report: Report, now: float) -> list[str]:
    return [*([f"at {rfc3339(now)}"] if now else []), *prose.cluster(report)]


def _sections(out: Writer, sections: dict[str, list[str]]) -> None:
    for title, entries in sections.items():
        if entries:
            out.section(title, entries)


def findings(out: Writer, report: Report, now: float) -> str:
    """Worst first, then what could not be checked."""
    out.title(prose.verdict(report), _about(report, now))
    for finding in report.findings:
        out.finding(finding, now, report.cluster.context)
    if report.operators:
        out.table("Operators", tables.operators(report))
    _sections(out, {"In progress": prose.in_progress(report, now), "Could not be read": report.problems})
    _sections(out, {"Could not be checked": prose.not_checked(report)})
    if report.collect:
        out.command(prose.COLLECT, report.collect)
    return out.text()


def updates(out: Writer, report: Report, now: float, openshift: tuple[int, int] | None) -> str:
    out.title(tables.updates_verdict(report), _about(report, now))
    if report.operators:
        out.table("Updates", tables.updates(report))
    if openshift:
        out.section(f"What blocks OpenShift {openshift[0]}.{openshift[1]}", tables.blocker_lines(report, openshift))
    causes: dict[tuple[str, str], list[str]] = {}
    for finding in report.findings:
        if finding.state is not State.NOTICE:
            causes.setdefault((finding.subject.namespace, finding.package), []).append(
                f"{finding.issue}: {finding.summary}"
            )
    for row in tables.by_update(report):
        notes = [*causes.get((row.namespace, row.package), ()), *tables.update_notes(row)]
        _sections(out, {f"{row.namespace}/{row.package}": notes})
    _sections(out, {"Could not be read": report.problems})
    return out.text()
