"""When each fault began, and whether it has outlasted what is normal."""

from dataclasses import replace
from typing import NamedTuple

from olm_exporter.engine.claims import Claim
from olm_exporter.model.install import InstallKey
from olm_exporter.model.issue import State
from olm_exporter.model.objects import Subject
from olm_exporter.model.report import Key
from olm_exporter.model.snapshot import Snapshot

FLAP_GAP = 60  # Seconds for which a fault that OLM restarts may vanish and still be the same fault.


class Start(NamedTuple):
    state: State
    since: float
    dated: bool
    grace_from: float
    flaps: bool
    vanished: float = 0


def without_deleted(cluster: Snapshot, starts: dict[Key, Start]) -> dict[Key, Start]:
    """A flapping fault ends with its object, and one that takes the name begins afresh."""
    asked = {type_ for type_, _ in cluster.coverage.entries()}

    def is_deleted(subject: Subject) -> bool:
        types = [type_ for type_ in asked if type_.kind.name == subject.kind]
        return bool(types) and all(
            cluster.absent(type_, subject.namespace if type_.kind.namespaced else "", subject.name) for type_ in types
        )

    return {key: start for key, start in starts.items() if not (start.flaps and is_deleted(key[1]))}


def date(claims: dict[Key, Claim], before: dict[Key, Start], watched: set[InstallKey], now: float) -> dict[Key, Start]:
    """Gives each claim the earliest start seen of it, since the objects of a flapping fault give only a lower bound.

    `watched` holds the operators that the last look saw. Returns what to remember for the next.
    """
    starts = {
        key: start._replace(vanished=start.vanished or now)
        for key, start in before.items()
        if start.flaps and now - (start.vanished or now) < FLAP_GAP
    }
    for key, claim in claims.items():
        finding = claim.finding
        saw_it_begin = bool(claim.broken) and claim.broken <= watched
        since, dated = min(finding.since or now, now), finding.dated or saw_it_begin
        # Found with no age, it is taken to be as old as it can be, or one look would call it in progress for ever.
        grace_from = since if dated else min(claim.earliest, now)
        earlier = before.get(key) if key in starts or (key in before and not before[key].vanished) else None
        if earlier and earlier.state is finding.state:
            dated = finding.dated or earlier.dated
            since, grace_from = min(since, earlier.since), min(grace_from, earlier.grace_from)
        starts[key] = Start(finding.state, since, dated, grace_from, claim.flaps)
        claim.finding, claim.due = replace(finding, since=since, dated=dated), grace_from + claim.grace
    return starts
