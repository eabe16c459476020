"""The JSON document of `/api/v1/findings` and `diagnose -o json`."""

import json

from olm_exporter.model.report import Finding, Report
from olm_exporter.parsing.times import rfc3339


def _finding(finding: Finding) -> dict[str, object]:
    return {
        "issue": finding.issue,
        "state": finding.state.value,
        "impact": finding.impact,
        "stale": finding.stale,
        "namespace": finding.subject.namespace,
        "package": finding.package,
        "object": {"kind": finding.subject.kind, "name": finding.subject.name},
        "affects": [affected._asdict() for affected in finding.affects],
        "since": rfc3339(finding.since),
        "summary": finding.summary,
        "evidence": finding.evidence,
        "fix": [{"step": step.step, "command": step.command, "risk": step.risk} for step in finding.fix],
        "runbook": f"/runbooks/{finding.issue}",
    }


def as_json(report: Report, now: float) -> str:
    document = {
        "at": rfc3339(now),
        "findings": list(map(_finding, report.findings)),
        "in_progress": [{**who._asdict(), "since": rfc3339(since)} for who, since in report.in_progress.items()],
        "skipped": [entry._asdict() for entry in report.skipped],
        "problems": report.problems,
        "collect": report.collect,
    }
    return json.dumps(document, indent=2) + "\n"
