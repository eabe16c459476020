"""Runs every check, and keeps one finding for each root cause."""

import logging
from dataclasses import dataclass, field, replace

from olm_exporter.engine import explains
from olm_exporter.engine import unseen as sight
from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.model import objects as o
from olm_exporter.model.issue import GRACE, Area, Issue, Raised, State, Step
from olm_exporter.model.report import IMPACTS, Affected, Finding, Key, OperatorRow, Report, Skipped
from olm_exporter.olm_v0 import resolver
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Operator

log = logging.getLogger(__name__)
MAX_EVIDENCE_LINES = 20
MAX_STEPS = 40
MAX_LINE = 2000
FLAP_GAP = 60  # Seconds for which a fault that OLM restarts may vanish and still be the same fault.


@dataclass
class Memory:
    """The earliest start seen of each fault, since the objects of a flapping one give only a lower bound."""

    starts: dict[Key, tuple[State, float]] = field(default_factory=dict)
    flapping: dict[Key, float | None] = field(default_factory=dict)  # When each vanished, if it has.

    def copy(self) -> "Memory":
        return Memory(dict(self.starts), dict(self.flapping))

    def update(self, found: dict[Key, Raised], now: float) -> None:
        for key in list(self.starts):
            if key in self.flapping:
                vanished = self.flapping[key] or now
                self.flapping[key] = vanished
                if now - vanished < FLAP_GAP:
                    continue
            elif key in found:
                continue
            del self.starts[key]
            self.flapping.pop(key, None)
        for key, raised in found.items():
            state, start = self.starts.get(key, (None, now))
            raised.since = min(raised.since or now, start if state is raised.state else now)
            self.starts[key] = raised.state, raised.since
            if raised.flaps:
                self.flapping[key] = None


def evaluate(snapshot: Snapshot, now: float, memory: Memory | None = None) -> Report:
    found, skipped = _run_checks(snapshot, now)
    (memory or Memory()).update(found, now)
    young = {key: raised for key, raised in found.items() if raised.grace and now - raised.since < GRACE}
    causes = _root_causes(snapshot, {key: raised for key, raised in found.items() if key not in young})
    findings = [_finding(snapshot, CATALOGUE[issue], raised) for (issue, _), raised in causes.items()]
    troubled = {op for raised in causes.values() if raised.state is State.ACTIVE for op in raised.victims}
    in_progress: dict[Affected, float] = {}
    for raised in young.values():
        for op in raised.victims or raised.held:
            if op not in troubled:
                affected = Affected(op.namespace, op.package)
                in_progress[affected] = min(raised.since, in_progress.get(affected, now))
    return Report(
        findings=sorted(findings, key=lambda finding: finding.rank),
        in_progress=dict(sorted(in_progress.items())),
        skipped=skipped,
        operators=list(map(_row, snapshot.operators)),
        problems=snapshot.inventory.problems,
        blind=sight.blind_spots(snapshot),
        collect=sight.collect_command(snapshot) if skipped else "",
        changes_at=min((raised.since + GRACE for raised in young.values()), default=None),
    )


def _run_checks(snapshot: Snapshot, now: float) -> tuple[dict[Key, Raised], list[Skipped]]:
    found: dict[Key, Raised] = {}
    skipped: list[Skipped] = []
    unseen = sight.unseen(snapshot)
    for issue in CATALOGUE.values():
        skipped += [Skipped(issue.id, unseen[kind]) for kind in issue.needs if kind in unseen]
        try:
            results = list(issue.check(snapshot, now))
        except Exception as error:
            log.exception("check %s failed", issue.id)
            skipped.append(Skipped(issue.id, f"the check failed: {error!r}"))
            continue
        for result in results:
            if not isinstance(result, Raised):
                skipped.append(Skipped(issue.id, result.reason[:MAX_LINE]))
            elif earlier := found.get(key := (issue.id, result.subject)):
                found[key] = _merged(earlier, result)
            else:
                found[key] = result
    return found, list(dict.fromkeys(skipped))


def _merged(one: Raised, other: Raised) -> Raised:
    first, second = sorted((one, other), key=lambda raised: (list(State).index(raised.state), raised.grace))
    # Steps that both share, such as the approval, come after those that only one has.
    fix = [step for step in first.fix if step not in second.fix] + second.fix
    return replace(
        first,
        victims=list(dict.fromkeys([*first.victims, *second.victims])),
        held=[*first.held, *second.held],
        since=min(filter(None, (first.since, second.since)), default=0),
        evidence=list(dict.fromkeys(first.evidence + second.evidence)),
        fix=fix if len(fix) <= MAX_STEPS else first.fix,
    )


def _root_causes(snapshot: Snapshot, found: dict[Key, Raised]) -> dict[Key, Raised]:
    affecting: dict[Operator, list[tuple[Issue, Raised]]] = {}
    for (issue_id, _), raised in found.items():
        issue = CATALOGUE[issue_id]
        if raised.package is None:
            raised.package = raised.victims[0].package if len(raised.victims) == 1 else ""
        if raised.state is State.ACTIVE and issue.area is not Area.RESOLUTION:
            held = [n for op in raised.victims for n in resolver.held_by_upgrade(snapshot.spaces[op.namespace], op)]
            raised.held = [*raised.held, *held]
        for op in dict.fromkeys([*raised.victims, *raised.held]):
            affecting.setdefault(op, []).append((issue, raised))

    def active(op: Operator) -> list[tuple[Issue, Raised]]:
        return [(issue, raised) for issue, raised in affecting.get(op, ()) if raised.state is State.ACTIVE]

    kept: dict[Key, Raised] = {}
    waiting_on_olm: list[tuple[Raised, Operator]] = []
    for key, symptom in found.items():
        operators = symptom.victims or symptom.held
        others = [raised for op in symptom.victims for _, raised in affecting[op]]
        if explains.replaced_by_prediction(CATALOGUE[key[0]], symptom, others):
            continue
        causes = [
            (issue, cause, op)
            for op in operators
            for issue, cause in active(op)
            if cause is not symptom and explains.explains(issue, cause, key[0], op)
        ]
        upstream = [
            (cause, op)
            for op in symptom.victims
            for provider in explains.providers_awaited(snapshot, key[0], op)
            for issue, cause in active(provider)
            if provider in cause.victims
            and issue.area is not Area.RESOLUTION
            and not explains.providers_awaited(snapshot, issue.id, provider)
        ]
        for cause, op in upstream:
            cause.held = [*cause.held, op]
        if {issue.id for issue, _, _ in causes} == {"ControllerDown"}:
            waiting_on_olm += [(cause, op) for _, cause, op in causes]
        if not causes and not upstream:
            kept[key] = symptom
    for cause, op in waiting_on_olm:
        cause.victims = [*cause.victims, op]
    return kept


def _finding(snapshot: Snapshot, issue: Issue, raised: Raised) -> Finding:
    impacts = [op.impact for op in raised.victims] + ["stuck" if issue.area is Area.PLANS else "blocked"]
    impact = raised.impact or min(impacts, key=IMPACTS.index)
    lines = raised.evidence[:MAX_EVIDENCE_LINES]
    if more := len(raised.evidence) - len(lines):
        lines.append(f"… and {more} more")
    missing = sight.lacking(snapshot, issue.needs, raised.subject.namespace)
    if missing:
        lines.append(f"Judged without sight of {', '.join(missing)}")
    return Finding(
        issue=issue.id,
        state=raised.state,
        impact=impact if raised.state is State.ACTIVE else "",
        package=raised.package or "",
        subject=raised.subject,
        affects=tuple(sorted({Affected(op.namespace, op.package) for op in (*raised.victims, *raised.held)})),
        since=raised.since,
        summary=raised.summary[:MAX_LINE],
        evidence=tuple(line[:MAX_LINE] for line in lines),
        fix=_safe_steps(
            raised.fix, sight.lacking(snapshot, (*issue.needs, o.CSV, o.Subscription), raised.subject.namespace)
        ),
    )


def _safe_steps(steps: list[Step], missing: list[str]) -> tuple[Step, ...]:
    first = next((index for index, step in enumerate(steps) if step.destructive), None)
    if not missing or first is None:
        return tuple(steps)
    unseen = ", ".join(dict.fromkeys(missing))
    return (
        *steps[:first],
        Step(f"A destructive step is withheld, because {unseen} were not seen. Collect them, or see the runbook."),
    )


def _row(op: Operator) -> OperatorRow:
    running = next((csv for csv in op.csvs if csv.has_succeeded), op.csv)
    return OperatorRow(
        op.namespace,
        op.package,
        running.version if running else "",
        op.sub.channel if op.sub else "",
        op.csv.status.phase if op.csv else "",
        op.sub.state if op.sub else "",
    )
