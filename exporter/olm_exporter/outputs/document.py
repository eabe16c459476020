"""The JSON document of `/api/v1/findings` and `-o json`."""

import json

from olm_exporter import __version__
from olm_exporter.model.report import Finding, OperatorRow, Report
from olm_exporter.outputs import tables
from olm_exporter.parsing.times import rfc3339


def _finding(finding: Finding, context: str) -> dict[str, object]:
    return {
        "id": finding.id,
        "issue": finding.issue,
        "state": finding.state.value,
        "impact": finding.impact,
        "stale": finding.stale,
        "namespace": finding.subject.namespace,
        "package": finding.package,
        "object": {"kind": finding.subject.kind, "name": finding.subject.name},
        "subject": finding.culprit,
        "affects": [affected._asdict() for affected in finding.affects],
        "since": rfc3339(finding.since),
        "dated": finding.dated,
        "summary": finding.summary,
        "symptoms": finding.symptoms,
        "evidence": finding.evidence,
        "fix": [
            {
                "option": number,
                "title": option.title,
                "step": step.text,
                "command": step.command.render(context) if step.command else "",
                "risk": step.risk,
                "destructive": option.destructive,
            }
            for number, option in enumerate(finding.fix, 1)
            for step in option.steps
        ],
        "runbook": f"/runbooks/{finding.issue}",
    }


def _operator(row: OperatorRow) -> dict[str, object]:
    update = row.update
    return {
        **{key: getattr(row, key) for key in ("namespace", "package", "olm", "version", "channel", "approval")},
        "health": row.health,
        "unseen": row.unseen,
        "max_openshift_version": row.max_openshift,
        "update": {
            **{
                key: getattr(update, key)
                for key in ("status", "next", "latest", "other_channels", "detail", "warnings")
            },
            "checks": [check._asdict() for check in update.checks],
        },
    }


def as_json(report: Report, now: float, openshift: tuple[int, int] | None = None, indent: int | None = 2) -> str:
    document = {
        "at": rfc3339(now),
        "version": __version__,
        "cluster": report.cluster._asdict(),
        "findings": [_finding(finding, report.cluster.context) for finding in report.findings],
        "operators": list(map(_operator, report.operators)),
        "in_progress": [{**who._asdict(), "since": rfc3339(since)} for who, since in report.in_progress.items()],
        "skipped": [entry._asdict() for entry in report.skipped],
        "problems": report.problems,
        "collect": report.collect,
    }
    if openshift:
        document["blocks_openshift"] = [blocker._asdict() for blocker in tables.blockers(report, openshift)]
    return json.dumps(document, indent=indent) + "\n"
