"""Every known issue, with its checks and its runbook."""

from dataclasses import dataclass
from importlib.resources.abc import Traversable

from olm_exporter.model.issue import Check, Issue, State


@dataclass(frozen=True)
class KnownIssue:
    issue: Issue
    checks: dict[str, Check]  # By the provider's `olm`.
    runbooks: dict[str, Traversable]  # Likewise. The first is that of the provider that defines it.

    @property
    def id(self) -> str:
        return self.issue.id

    @property
    def states(self) -> list[State]:
        return [state for state in State if any(state in check.states for check in self.checks.values())]

    def alert(self, state: State) -> str:
        """An alert name has one severity, so an issue that is both active and a notice needs two."""
        if state is State.LATENT:
            return "OLMUpgradeAtRisk"
        return f"OLM{self.id}{'Notice' if state is State.NOTICE and State.ACTIVE in self.states else ''}"


Catalogue = dict[str, KnownIssue]
