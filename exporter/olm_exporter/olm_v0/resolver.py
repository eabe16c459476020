"""Reads the resolver's message against the objects.

OLM writes ResolutionFailed on every Subscription of a namespace, with no time, and may leave it there after a fix.
So a message counts only if what it claims still holds.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Raised, Step, Subject
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot, Space, package_from_name
from olm_exporter.olm_v0.operator import Operator

GLOBAL_NAMESPACES = ("openshift-marketplace", "olm")


class MissingTarget(NamedTuple):
    part: str
    subscription: str
    package: str


@dataclass
class Reading:
    space: Space
    message: str
    held: list[Operator]
    missing_targets: list[MissingTarget] = field(default_factory=list)
    requirements: list[re.Match[str]] = field(default_factory=list)
    orphans: list[str] = field(default_factory=list)
    unconfirmed: bool = False
    stale: bool = False
    unexplained: bool = False

    @property
    def carriers(self) -> list[o.Subscription]:
        return [sub for op in self.held for sub in op.subscriptions if "ResolutionFailed" in sub.conditions]

    @property
    def named(self) -> list[o.Subscription]:
        names = wordings.SUBSCRIPTION_EXISTS.findall(self.message)
        return [sub for sub in self.space.subscriptions if sub.name in names]

    def raised(
        self, subject: Subject, culprit: Operator | None, summary: str, fix: list[Step], package: str = ""
    ) -> Raised:
        # A Subscription that never got a state has been blocked all its life; else its last update is a lower bound.
        subs = culprit.subscriptions if culprit and culprit.subscriptions else self.carriers
        since = max(sub.updated if sub.state else sub.created for sub in subs)
        return Raised(
            subject,
            [culprit] if culprit else [],
            since,
            summary,
            [f"The resolver says: {self.message}"],
            fix,
            held=self.held,
            package=culprit.package if culprit else package,
        )


def blocked(space: Space) -> list[Operator]:
    return [op for op in space.operators if any("ResolutionFailed" in sub.conditions for sub in op.subscriptions)]


def messages(space: Space) -> list[str]:
    """One message for each set of clauses: their order changes from one sync to the next."""
    distinct: dict[frozenset[str], str] = {}
    for sub in space.subscriptions:
        if stated := sub.conditions.get("ResolutionFailed"):
            clauses = stated.message.removeprefix("constraints not satisfiable: ").split(", ")
            distinct.setdefault(frozenset(clauses), stated.message or stated.reason)
    return list(distinct.values())


def held_by_upgrade(space: Space, op: Operator) -> list[Operator]:
    """While two versions of one operator exist, the resolver fails for the whole namespace."""
    if not op.mid_upgrade:
        return []
    named = {name for message in messages(space) for name in _csvs_in(message)}
    return blocked(space) if any(csv.name in named for csv in op.csvs) else []


def readings(snapshot: Snapshot) -> Iterator[Reading]:
    for space in snapshot.unresolved:
        for message in messages(space):
            reading = Reading(space, message, blocked(space))
            _read(snapshot, reading)
            yield reading


def _csvs_in(message: str) -> set[str]:
    return {*wordings.EXISTING_CSV.findall(message), *wordings.UNREFERENCED.findall(message)}


def _read(snapshot: Snapshot, reading: Reading) -> None:
    space, message, inventory = reading.space, reading.message, snapshot.inventory
    if refs := wordings.failing_catalogs(message):
        states = [catalog.state if (catalog := inventory.get(o.CatalogSource, *ref)) else None for ref in refs]
        reading.stale = set(states) == {"READY"} and bool(wordings.CONNECTION_LOST.search(message))
        reading.unexplained = not reading.stale and set(states) <= {"READY", None}
        return
    # A dump without CSVs is as likely one pasted Subscription, so a neighbour's absence from it refutes nothing.
    whole = inventory.seen(o.CSV, space.name)
    gone = set(wordings.SUBSCRIPTION_EXISTS.findall(message)) - {sub.name for sub in space.subscriptions}
    if whole and gone:
        reading.stale = True
        return
    if not_found := [(part, m) for part, wording in wordings.NOT_FOUND.items() for m in wording.finditer(message)]:
        for part, match in not_found:
            _read_target(snapshot, reading, part, match)
        return
    named = _csvs_in(message)
    if any(inventory.absent(o.CSV, space.name, name) for name in named):
        reading.stale = True
    elif any(op.mid_upgrade and csv.name in named for op in space.operators for csv in op.csvs if op.target):
        return  # A symptom of the upgrade, which its own checks judge.
    elif not wordings.CLASH.search(message) and (requirements := list(wordings.REQUIRES.finditer(message))):
        _read_requirements(reading, requirements)
    elif unreferenced := wordings.UNREFERENCED.findall(message):
        _read_orphans(reading, unreferenced, whole)
    else:
        reading.unexplained = True


def _read_target(snapshot: Snapshot, reading: Reading, part: str, match: re.Match[str]) -> None:
    claim = match.groupdict()
    sub = snapshot.inventory.get(o.Subscription, reading.space.name, claim["sub"])
    if not sub:
        if part == "catalog":
            reading.unexplained = True
        else:
            reading.missing_targets.append(MissingTarget(part, claim["sub"], claim.get("package", "")))
        return
    spec = {
        "package": sub.package,
        "channel": sub.channel,
        "csv": sub.starting_csv,
        "catalog": sub.catalog.name,
        "home": sub.catalog.namespace,
    }
    edited = any(claim.get(key) and claim[key] != value for key, value in spec.items())
    if edited or "ResolutionFailed" not in sub.conditions or (part == "startingCSV" and sub.installed_csv):
        reading.stale = True
        return
    catalog = snapshot.inventory.get(o.CatalogSource, *sub.catalog)
    if snapshot.inventory.absent(o.CatalogSource, *sub.catalog) or (catalog and catalog.state != "READY"):
        return  # The catalog's checks judge it.
    if part != "catalog":
        reading.missing_targets.append(MissingTarget(part, sub.name, sub.package))
    elif not catalog:
        reading.unexplained = True
    elif sub.catalog.namespace not in (sub.namespace, *GLOBAL_NAMESPACES) and sub.catalog not in sub.visible_catalogs:
        reading.missing_targets.append(MissingTarget("reach", sub.name, sub.package))
    elif sub.installed_csv:
        reading.stale = True  # The catalog is back.
    else:
        reading.missing_targets.append(MissingTarget("package", sub.name, sub.package))


def _read_requirements(reading: Reading, requirements: list[re.Match[str]]) -> None:
    chosen = {sub.current_csv for sub in reading.space.subscriptions}
    installed = _csvs_in(reading.message)
    # A bundle that the message takes from a catalog, and that OLM has chosen since, got its dependency.
    reading.stale = any(m["bundle"] in chosen and m["bundle"] not in installed for m in requirements)
    if not reading.stale:
        # Down a chain of dependencies, the one that is missing is one that no other bundle in the message provides.
        present = {f"package: {package_from_name(m['bundle'])} " for m in requirements}
        reading.requirements = [
            m for m in requirements if not any(p in m["what"] + " " for p in present)
        ] or requirements


def _read_orphans(reading: Reading, names: list[str], sees_csvs: bool) -> None:
    subs = reading.space.subscriptions
    referenced = {name for sub in subs for name in (sub.current_csv, sub.installed_csv)}
    names = sorted(set(names) - referenced)
    if not sees_csvs and any(sub.installed_csv for sub in reading.named or subs):
        reading.unconfirmed = True
    elif not names:
        reading.stale = True
    elif wordings.CLASH.search(reading.message):
        # Where the package's Subscription waits for another CSV, this one is what still runs.
        tracked = {csv.name for op in reading.space.operators if op.target and not op.arrived for csv in op.csvs}
        reading.orphans = [name for name in names if name not in tracked]
    else:
        reading.unexplained = True
