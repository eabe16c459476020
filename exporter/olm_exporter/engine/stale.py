"""Keeps the last known findings while a kind that they rest on cannot be seen."""

from dataclasses import replace

from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.model import objects as o
from olm_exporter.model.issue import INSTALL
from olm_exporter.model.report import Finding, Report


def hold(previous: Report, fresh: Report, lost: set[type[o.Object]]) -> Report:
    """What rests on a lost kind neither ends nor starts. The rest follows the cluster."""

    def rests_on_lost(finding: Finding) -> bool:
        issue = CATALOGUE[finding.issue]
        # Any finding's object, impact and affected operators may come from the install's kinds and its workloads.
        return not lost.isdisjoint((*issue.needs, *issue.reads, *INSTALL, o.Deployment, o.Pod))

    findings = [replace(finding, stale=True) for finding in previous.findings if rests_on_lost(finding)]
    findings += [finding for finding in fresh.findings if not rests_on_lost(finding)]
    known = fresh if lost.isdisjoint(INSTALL) else previous
    return replace(
        fresh,
        findings=sorted(findings, key=lambda finding: finding.rank),
        operators=known.operators,
        in_progress=known.in_progress,
    )
