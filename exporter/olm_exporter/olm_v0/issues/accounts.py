"""The operator's ServiceAccount: missing, recreated, or owned by the wrong CSV."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import INSTALL, Area, Raised, Results, State, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes, plans
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Delivery, Operator
from olm_exporter.parsing.times import rfc3339


@known_issue(
    "ServiceAccountMissing",
    Area.ACCOUNTS,
    summary="a ServiceAccount that the operator's CSV names does not exist",
    first_step="Create the account, then delete the operator's pod",
    needs=(*INSTALL, o.ServiceAccount),
)
def account_missing(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        csv = op.csv
        if not csv or csv.deleted or csv.outgoing:
            continue
        stated = [r for r in csv.unmet if r.kind == "ServiceAccount" and wordings.ACCOUNT_MISSING.search(r.message)]
        names = csv.accounts if op.sees(o.ServiceAccount) else [entry.name for entry in stated]
        # Kubernetes itself recreates the default account.
        missing = [name for name in names if name != "default" and not op.account(name)]
        if not missing or op.delivery is not Delivery.DONE:
            continue
        pods = [pod for pods in op.pods.values() for pod in pods if pod.account in missing]
        yield Raised(
            Subject.of(csv),
            [op],
            0 if csv.succeeded else op.unhealthy_since(csv),
            f"ServiceAccount {evidence.listed(missing)}, which {csv.name} needs, does not exist",
            [*(evidence.requirement(entry) for entry in stated if entry.name in missing), evidence.csv_status(csv)],
            [*(fixes.create_account(op.namespace, name) for name in missing), fixes.restart_pods(op, pods)],
        )


@known_issue(
    "ServiceAccountRecreated",
    Area.ACCOUNTS,
    summary="the operator's pod holds the token of a ServiceAccount that was deleted and recreated",
    first_step="Delete the operator's pod",
    needs=(o.CSV, o.Pod, o.ServiceAccount),
    reads=(o.TokenMountFailure,),
    states=(State.ACTIVE, State.LATENT),
)
def account_recreated(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        for deployment, pods in op.pods.items():
            stale = [(pod, sign) for pod in pods if (sign := _stale_token(op, pod))]
            if stale and (csv := op.csv_of(deployment)):
                broken = not all(pod.ready for pod, _ in stale)
                yield Raised(
                    Subject.of(csv),
                    [op],
                    min(since for _, (_, since) in stale),
                    f"The pod of {csv.name} holds the token of a deleted ServiceAccount"
                    + ("" if broken else ", which the API server refuses"),
                    [line for _, (line, _) in stale],
                    [fixes.restart_pods(op, [pod for pod, _ in stale])],
                    state=State.ACTIVE if broken else State.LATENT,
                )


def _stale_token(op: Operator, pod: o.Pod) -> tuple[str, float] | None:
    account = op.account(pod.account)
    # A pod that has no node yet has no token yet.
    if account and 0 < pod.created < account.created and not pod.unschedulable:
        times = f"({rfc3339(pod.created)}) is older than its ServiceAccount {account.name} ({rfc3339(account.created)})"
        return f"Pod {pod.name} {times}", account.created
    if not pod.ready:
        for event in op.inventory.within(o.TokenMountFailure, op.namespace):
            if event.pod == pod.name and event.pod_uid in ("", pod.uid):
                return f"Pod {pod.name} has the event FailedMount: {event.message}", pod.unready_since
    return None


@known_issue(
    "ServiceAccountOwnerStale",
    Area.ACCOUNTS,
    summary="only the old CSV owns the operator's ServiceAccount, so OLM refuses it for the new one",
    first_step="Change the account's owner, and do not delete the old CSV",
    needs=(*INSTALL, o.ServiceAccount),
    reads=(o.Bundle,),
    states=(State.ACTIVE, State.LATENT),
)
def account_owner_stale(snapshot: Snapshot, now: float) -> Results:
    for op, csv in snapshot.ailing:
        if csv.lacks_requirements and op.delivery in (Delivery.DONE, Delivery.UNKNOWN):
            yield from _stuck_on_owner(op, csv)
    for waiting in plans.waiting(snapshot):
        yield from _will_stick_on_owner(snapshot, waiting)


def _stale_accounts(op: Operator, csv: o.CSV) -> list[o.ServiceAccount]:
    """OLM's own test: the account has CSV owners, and none has this CSV's UID."""
    stated = {r.name for r in csv.unmet if r.kind == "ServiceAccount"}
    accounts = (op.account(name) for name in sorted(stated | {p.account for p in csv.permissions}))
    return [a for a in accounts if a and a.csv_owners and csv.uid and all(uid != csv.uid for _, uid in a.csv_owners)]


def _set_owners(account: o.ServiceAccount, owners: list[dict[str, str]]) -> str:
    references = [*map(dict, account.other_owners), *owners]
    return fixes.patch(
        o.ServiceAccount, account.namespace, account.name, {"metadata": {"ownerReferences": references or None}}
    )


def _stuck_on_owner(op: Operator, csv: o.CSV) -> Results:
    stated = [r for r in csv.unmet if r.kind == "ServiceAccount" and wordings.ACCOUNT_STALE.search(r.message)]
    owner = {"apiVersion": f"{o.OLM_GROUP}/{csv.kind.version}", "kind": csv.kind.name, "name": csv.name, "uid": csv.uid}
    step = f"Make {csv.name} the account's owner. Do not delete the old CSV: the account would go with it."
    for account in _stale_accounts(op, csv) if op.delivery is Delivery.DONE else ():
        owners = evidence.listed(name for name, _ in account.csv_owners)
        yield Raised(
            Subject.of(csv),
            [op],
            op.unhealthy_since(csv),
            f"{csv.name} cannot start: ServiceAccount {account.name} belongs to {owners} alone",
            [
                f"The plan has run, and ServiceAccount {account.name} is still owned by {owners}",
                evidence.csv_status(csv),
            ],
            [Step(step, _set_owners(account, [owner]))],
        )
    for entry in stated:
        if op.account(entry.name) or op.sees(o.ServiceAccount):
            continue
        if csv.replaces or csv.has_succeeded or len(op.csvs) > 1:
            yield evidence.unconfirmed(csv, entry.message, o.ServiceAccount)
        else:
            look = fixes.on("get", o.ServiceAccount, op.namespace, entry.name, "-o", "yaml")
            yield Raised(
                Subject.of(csv),
                [op],
                op.unhealthy_since(csv),
                f"{csv.name} cannot start: another CSV owns ServiceAccount {entry.name}",
                [evidence.requirement(entry)],
                [Step("See which CSV owns the account.", look)],
            )


def _will_stick_on_owner(snapshot: Snapshot, waiting: plans.Waiting) -> Results:
    for step in waiting.steps("ServiceAccount"):
        account = snapshot.inventory.get(o.ServiceAccount, waiting.namespace, step.name)
        if not account or not account.csv_owners:
            continue
        if not (shipped := waiting.shipped(snapshot, step)):
            yield waiting.cannot_read(snapshot, step)
        elif step.name in shipped.ownerless_accounts & shipped.used_accounts:
            owners = evidence.listed(name for name, _ in account.csv_owners)
            yield waiting.will_fail(
                step,
                f"If approved, {step.csv} will stay Pending: ServiceAccount {account.name} will belong to "
                f"{owners} alone",
                [
                    f"The bundle ships ServiceAccount {account.name} as a file, so OLM will not add "
                    f"{step.csv} as its owner"
                ],
                [
                    Step(
                        "Before you approve, take the CSV owner off the account. OLM accepts one that no CSV owns.",
                        _set_owners(account, []),
                        "The account then stays behind if the operator is uninstalled.",
                    ),
                    fixes.approve(waiting.namespace, waiting.name, waiting.csvs),
                ],
            )
