"""The metric families that describe a cluster. Those of raw state know nothing of findings."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Kinds
from olm_exporter.model.report import Report
from olm_exporter.olm_v0.bindings import AUTH_NAMESPACE, held_by_others
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.issues.rbac import failing_to_create
from olm_exporter.olm_v0.operator import Operator

NAMESPACE = "exported_namespace"
# The label values, namespace first, and the value. In a family of ages the value is the start, or 0 for no age.
Row = tuple[tuple[str, ...], float]
Rows = Callable[[Snapshot, Report], Iterable[Row]]


@dataclass(frozen=True)
class Family:
    name: str
    help: str
    labels: tuple[str, ...]
    rows: Rows
    needs: Kinds
    is_age: bool


FAMILIES: list[Family] = []


def _family(name: str, help_: str, labels: str, needs: Kinds = (), is_age: bool = False) -> Callable[[Rows], Rows]:
    def register(rows: Rows) -> Rows:
        FAMILIES.append(Family(name, help_, (NAMESPACE, *labels.split()), rows, needs, is_age))
        return rows

    return register


def _csvs(snapshot: Snapshot) -> Iterator[tuple[Operator, o.CSV]]:
    return ((op, csv) for op in snapshot.operators for csv in op.csvs)


@_family("olm_csv_info", "1 for each CSV.", "csv package version", (o.CSV, o.Subscription))
def _csv_info(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    return (((csv.namespace, csv.name, op.package, csv.version), 1) for op, csv in _csvs(snapshot))


@_family("olm_csv_status", "1 for the CSV's current phase and reason.", "csv phase reason", (o.CSV,))
def _csv_status(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    return (((csv.namespace, csv.name, csv.status.phase, csv.status.reason), 1) for _, csv in _csvs(snapshot))


@_family(
    "olm_subscription_info",
    "1 for each Subscription.",
    "subscription package channel catalog approval",
    (o.Subscription,),
)
def _subscription_info(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    for sub in snapshot.inventory.every(o.Subscription):
        yield (sub.namespace, sub.name, sub.package, sub.channel, sub.catalog.name, sub.approval), 1


@_family("olm_csv_phase_duration_seconds", "Time in the current phase.", "csv phase", (o.CSV,), is_age=True)
def _phase_duration(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    return (((csv.namespace, csv.name, csv.status.phase), csv.status.at or csv.created) for _, csv in _csvs(snapshot))


@_family(
    "olm_csv_unhealthy_duration_seconds",
    "Time since the CSV left Succeeded, or was created, across flapping; 0 while Succeeded.",
    "csv",
    (o.CSV,),
    is_age=True,
)
def _unhealthy_duration(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    return (((csv.namespace, csv.name), 0 if csv.succeeded else op.unhealthy_since(csv)) for op, csv in _csvs(snapshot))


@_family(
    "olm_installplan_age_seconds",
    "Time since the plan was created.",
    "installplan phase approval",
    (o.InstallPlan,),
    is_age=True,
)
def _plan_age(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    return (((p.namespace, p.name, p.phase, p.approval), p.created) for p in snapshot.inventory.every(o.InstallPlan))


@_family(
    "olm_csv_serviceaccount_missing",
    "1 if an account that the CSV names does not exist, else 0.",
    "csv serviceaccount",
    (o.CSV, o.ServiceAccount),
)
def _account_missing(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    for op, csv in _csvs(snapshot):
        for name in csv.accounts:
            if (account := op.account(name)) or op.sees(o.ServiceAccount):
                yield (csv.namespace, csv.name, name), 0 if account else 1


@_family(
    "olm_csv_rolebinding_conflicts",
    "Bindings in conflict. already_exists: OLM is failing to create it. other_subject: another install holds it.",
    "csv reason",
    (o.CSV, o.RoleBinding, o.ClusterRoleBinding),
)
def _binding_conflicts(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    inventory = snapshot.inventory
    for _op, csv in _csvs(snapshot):
        yield (csv.namespace, csv.name, "already_exists"), 0 if csv.succeeded else len(failing_to_create(csv))
        if inventory.seen(o.RoleBinding, AUTH_NAMESPACE if csv.serving else csv.namespace):
            yield (csv.namespace, csv.name, "other_subject"), len(held_by_others(inventory, csv))


@_family(
    "olm_subscription_csv_drift",
    "1 if currentCSV and installedCSV differ, or the CSV they name does not exist, else 0.",
    "subscription package current_csv installed_csv",
    (o.Subscription, o.CSV),
)
def _drift(snapshot: Snapshot, _: Report) -> Iterable[Row]:
    inventory = snapshot.inventory
    for sub in inventory.every(o.Subscription):
        if inventory.seen(o.CSV, sub.namespace):
            gone = bool(sub.current_csv) and inventory.absent(o.CSV, sub.namespace, sub.current_csv)
            labels = (sub.namespace, sub.name, sub.package, sub.current_csv, sub.installed_csv)
            yield labels, sub.current_csv != sub.installed_csv or gone


@_family("olm_finding_duration_seconds", "Age of the finding.", "issue state impact package kind name", is_age=True)
def _finding_duration(_: Snapshot, report: Report) -> Iterable[Row]:
    for f in report.findings:
        yield (
            (f.subject.namespace, f.issue, f.state.value, f.impact, f.package, f.subject.kind, f.subject.name),
            f.since,
        )


@_family("olm_finding_affected_operators", "How many operators the finding holds up.", "issue kind name")
def _finding_affected(_: Snapshot, report: Report) -> Iterable[Row]:
    return (((f.subject.namespace, f.issue, f.subject.kind, f.subject.name), len(f.affects)) for f in report.findings)


def measure(snapshot: Snapshot, report: Report, previous: dict[str, list[Row]]) -> dict[str, list[Row]]:
    """A family keeps its last rows while a kind that it needs is lost."""
    lost = snapshot.inventory.lost
    return {
        family.name: list(family.rows(snapshot, report))
        if lost.isdisjoint(family.needs)
        else previous.get(family.name, [])
        for family in FAMILIES
    }
