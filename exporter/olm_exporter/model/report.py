"""What one look at a cluster concludes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from olm_exporter.model.issue import State, Step, Subject

IMPACTS = ("down", "stuck", "blocked", "")  # Worst first.
Key = tuple[str, Subject]


class Affected(NamedTuple):
    namespace: str
    package: str


@dataclass(frozen=True)
class Finding:
    issue: str
    state: State
    impact: str
    package: str
    subject: Subject
    affects: tuple[Affected, ...]
    since: float
    summary: str
    evidence: tuple[str, ...]
    fix: tuple[Step, ...]
    stale: bool = False

    @property
    def key(self) -> Key:
        return self.issue, self.subject

    @property
    def rank(self) -> tuple[int, int, int, Subject, str]:
        return list(State).index(self.state), IMPACTS.index(self.impact), -len(self.affects), self.subject, self.issue


class Skipped(NamedTuple):
    check: str
    reason: str


class OperatorRow(NamedTuple):
    namespace: str
    package: str
    version: str
    channel: str
    phase: str
    subscription_state: str


@dataclass
class Report:
    findings: list[Finding] = field(default_factory=list)
    in_progress: dict[Affected, float] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    operators: list[OperatorRow] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    blind: list[str] = field(default_factory=list)  # What a live cluster does not let us see, and why.
    collect: str = ""  # The command that would collect what a dump lacks.
    changes_at: float | None = None  # When the next grace period ends.
