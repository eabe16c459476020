"""Runs every check, and holds each to the kinds that it declares."""

import logging
from dataclasses import dataclass, field

from olm_exporter.model.catalogue import Catalogue
from olm_exporter.model.install import Install, Result
from olm_exporter.model.issue import Candidate, Check, Checked, Unconfirmed
from olm_exporter.model.report import Key, Skipped
from olm_exporter.model.snapshot import Snapshot

log = logging.getLogger(__name__)
MAX_LINE = 2000


@dataclass
class Outcome:
    candidates: dict[Key, list[tuple[Check, Candidate]]] = field(default_factory=dict)
    unconfirmed: list[Unconfirmed] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def fail(self, issue: str, error: Exception, installs: list[Install]) -> None:
        log.error("check %s failed", issue, exc_info=error)
        self.skipped.append(Skipped(issue, f"the check failed: {error!r}"))
        self.unconfirmed.append(Unconfirmed("", installs))


def run_checks(cluster: Snapshot, now: float, catalogue: Catalogue) -> Outcome:
    outcome = Outcome()
    cluster.update_checks = {}
    of_installs = {kind for install in cluster.installs for kind in install.state_from}
    for known in catalogue.values():
        for olm, check in known.checks.items():
            # A check of any install's workloads reads them through whichever kinds its OLM has.
            allowed = {*check.needs, *check.reads, *(() if olm else of_installs)}
            cluster.touched = set()
            try:
                results = list(check.run(cluster, now))
                if undeclared := cluster.touched - allowed:
                    raise LookupError(f"it reads {sorted(kind.__name__ for kind in undeclared)} and does not say so")
            except Exception as error:
                outcome.fail(known.id, error, [install for install in cluster.installs if olm in ("", install.olm)])
                continue
            for result in results:
                _record(cluster, outcome, check, result)
    return outcome


def _record(cluster: Snapshot, outcome: Outcome, check: Check, result: Candidate | Unconfirmed | Checked) -> None:
    if isinstance(result, Candidate):
        outcome.candidates.setdefault((check.issue, result.subject), []).append((check, result))
    elif isinstance(result, Checked):
        install, made = result
        cluster.update_checks.setdefault(install, []).append(made._replace(detail=made.detail[:MAX_LINE]))
        if made.result is Result.UNCHECKED and cluster.scope.has(install.namespace, install.package):
            reason = f"no prediction for {install.namespace}/{install.package}: {made.detail}"
            outcome.skipped.append(Skipped(check.issue, reason[:MAX_LINE]))
    else:
        outcome.unconfirmed.append(result)
        if not result.installs or any(cluster.scope.has(each.namespace, each.package) for each in result.installs):
            outcome.skipped.append(Skipped(check.issue, result.reason[:MAX_LINE]))
