"""Lines of evidence that several issues give."""

from collections.abc import Iterable

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Unconfirmed


def listed(names: Iterable[str], most: int = 5) -> str:
    ordered = sorted(set(names))
    return ", ".join(ordered[:most]) + (f" and {len(ordered) - most} more" if len(ordered) > most else "")


def csv_status(csv: o.CSV) -> str:
    status = csv.status
    if not status.phase:
        return f"CSV {csv.name} has no status"
    return f"CSV {csv.name} is {status.phase} ({status.reason}): {status.message}"


def csv_history(csv: o.CSV) -> list[str]:
    """The status, and the failure behind it where flapping hides that."""
    if csv.failure and csv.failure.message != csv.status.message:
        return [f"CSV {csv.name} last failed with {csv.failure.reason}: {csv.failure.message}", csv_status(csv)]
    return [csv_status(csv)]


def requirement(entry: o.Requirement) -> str:
    return f"OLM says of {entry.kind} {entry.name}: {entry.message}"


def subscription_status(sub: o.Subscription) -> str:
    state = f"is {sub.state}" if sub.state else "has no state"
    csvs = f"currentCSV {sub.current_csv or 'unset'} and installedCSV {sub.installed_csv or 'unset'}"
    return f"Subscription {sub.name} {state}, with {csvs}"


def unconfirmed(obj: o.Object, claim: str, kind: type[o.Object]) -> Unconfirmed:
    where = f"{obj.kind.name} {obj.namespace}/{obj.name}"
    return Unconfirmed(f'{where} says "{claim}", which may be out of date; {kind.kind.name}s would confirm it')
