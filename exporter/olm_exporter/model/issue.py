"""What a known issue is, and what its check may raise."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files
from typing import NamedTuple

from olm_exporter.model.objects import CSV, InstallPlan, Object, Subscription
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Operator

GRACE = 600  # Seconds for which installing, unpacking and starting are normal.
Kinds = tuple[type[Object], ...]
# Without these, a plan that has not finished cannot be ruled out as the cause of what a CSV lacks.
INSTALL: Kinds = (CSV, Subscription, InstallPlan)


class State(StrEnum):
    ACTIVE = "active"
    LATENT = "latent"
    NOTICE = "notice"


class Area(StrEnum):
    ACCOUNTS = "Accounts and RBAC"
    PLANS = "Plans"
    RESOLUTION = "Resolution"
    SCOPE = "Scope"
    OPERATOR = "The operator itself"


class Step(NamedTuple):
    step: str
    command: str = ""
    risk: str = ""
    destructive: bool = False  # It is withheld, with all that follows it, on partial sight.


class Subject(NamedTuple):
    kind: str
    namespace: str
    name: str

    @classmethod
    def of(cls, obj: Object) -> "Subject":
        return cls(obj.kind.name, obj.namespace, obj.name)


@dataclass(eq=False)
class Raised:
    subject: Subject
    victims: Sequence[Operator]  # Those whose state this cause accounts for.
    since: float  # 0 if the objects do not say.
    summary: str
    evidence: list[str]
    fix: list[Step]
    state: State = State.ACTIVE
    held: Sequence[Operator] = ()  # Neighbours that cannot update meanwhile.
    package: str | None = None  # By default that of the one victim.
    grace: bool = False  # Normal for a while: it is only in progress until GRACE has passed.
    flaps: bool = False  # OLM restarts it now and then, which must not restart the grace period.
    impact: str = ""  # By default the worst of the victims'.


class Unconfirmed(NamedTuple):
    """Something that the check could not judge, and why."""

    reason: str


Results = Iterable[Raised | Unconfirmed]
Check = Callable[[Snapshot, float], Results]


@dataclass(frozen=True)
class Issue:
    id: str
    area: Area
    summary: str  # The cause, as an alert words it.
    first_step: str
    check: Check
    needs: Kinds  # In each operator's namespace, with those of any cause that could explain the symptom.
    reads: Kinds = ()  # Needed only at times, or elsewhere. The check says when it misses them.
    states: tuple[State, ...] = (State.ACTIVE,)
    fallback: bool = False
    awaits_person: bool = False  # Its notice alerts only after days.


def known_issue(
    id_: str,
    area: Area,
    *,
    summary: str,
    first_step: str,
    needs: Kinds,
    reads: Kinds = (),
    states: tuple[State, ...] = (State.ACTIVE,),
    fallback: bool = False,
    awaits_person: bool = False,
) -> Callable[[Check], Issue]:
    return lambda check: Issue(id_, area, summary, first_step, check, needs, reads, states, fallback, awaits_person)


def runbooks() -> dict[str, str]:
    folder = files("olm_exporter") / "runbooks"
    return {entry.name.removesuffix(".md"): entry.read_text(encoding="utf-8") for entry in folder.iterdir()}
