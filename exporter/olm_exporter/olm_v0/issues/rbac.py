"""Roles and bindings that OLM makes for an operator."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import (
    INSTALL,
    Area,
    Raised,
    Results,
    State,
    Step,
    Subject,
    Unconfirmed,
    known_issue,
)
from olm_exporter.olm_v0 import evidence, fixes
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.bindings import AUTH_NAMESPACE, held_by_others, ungranted
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Delivery, Operator


@known_issue(
    "RBACMissing",
    Area.ACCOUNTS,
    summary="a role or binding that the operator's finished plan had made is gone",
    first_step="Rerun every step of the plan; deleting the CSV alone does not help",
    needs=(*INSTALL, o.ServiceAccount, *o.RBAC_TYPES),
)
def rbac_missing(snapshot: Snapshot, now: float) -> Results:
    for op, csv in snapshot.ailing:
        if csv.lacks_requirements and op.delivery is Delivery.DONE and (lacks := _lacking(op, csv)):
            yield Raised(
                Subject.of(csv),
                [op],
                op.unhealthy_since(csv),
                f"The ServiceAccount of {csv.name} lacks rights that its plan had granted",
                [*lacks, evidence.csv_status(csv)],
                fixes.rerun_every_step(op, csv),
            )


def _lacking(op: Operator, csv: o.CSV) -> list[str]:
    stated = [f"OLM says that {entry.name} lacks the {rule}" for entry in csv.unmet for rule in entry.rules]
    if not op.sees(*o.RBAC_TYPES) or not csv.permissions:
        return stated
    # requirementStatus freezes at the first failed check, so the roles decide. An account that OLM refused then had
    # none of its rules checked.
    judged = {
        entry.name for entry in csv.unmet if entry.kind == "ServiceAccount" and (entry.rules or op.account(entry.name))
    }
    return [
        f"No role gives {p.account} {', '.join(p.rule.verbs)} on {', '.join(p.rule.resources + p.rule.urls)}"
        + (" across the cluster" if p.cluster_wide else f" in {op.namespace}")
        for p in ungranted(op.inventory, csv)
        if p.account in judged
    ]


def failing_to_create(csv: o.CSV) -> list[tuple[type[o.Object], str, str]]:
    """The kind, namespace and name of each RBAC object that OLM reports as already existing."""
    message = f"{csv.failure.message if csv.failure else ''} {csv.status.message}"
    kinds = {kind.kind.plural: kind for kind in o.RBAC_TYPES}
    return [
        (
            kinds[plural],
            "" if plural.startswith("cluster") else AUTH_NAMESPACE if name.endswith("-auth-reader") else csv.namespace,
            name,
        )
        for plural, name in sorted(set(wordings.ALREADY_EXISTS.findall(message)))
    ]


@known_issue(
    "RoleBindingConflict",
    Area.ACCOUNTS,
    summary="OLM cannot see a binding that lacks its label, and fails to create it again",
    first_step="Label the binding olm.managed=true",
    needs=(o.CSV,),
)
def binding_conflict(snapshot: Snapshot, now: float) -> Results:
    for op, csv in snapshot.ailing:
        for kind, namespace, name in failing_to_create(csv):
            yield Raised(
                Subject.of(csv),
                [op],
                op.unhealthy_since(csv),
                f"{csv.name} cannot install: OLM keeps trying to create {kind.kind.name} {name}, which exists",
                evidence.csv_history(csv),
                [
                    Step(
                        f"Label {name}, so that OLM's cache holds it.",
                        fixes.on("label", kind, namespace, name, "olm.managed=true", "--overwrite"),
                    ),
                    Step("Update the cluster. OLM v0.28 ended this for the auth-reader and auth-delegator bindings."),
                ],
            )


@known_issue(
    "RoleBindingContested",
    Area.SCOPE,
    summary="another install of the operator holds the auth-reader binding that both need",
    first_step="Keep one install of the operator",
    needs=(o.CSV,),
    reads=(o.RoleBinding,),
    states=(State.LATENT,),
)
def binding_contested(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        if not (csv := op.csv) or not csv.serving or not csv.succeeded:
            continue
        held = [binding for binding in held_by_others(snapshot.inventory, csv) if binding.namespace]
        if not held and not snapshot.inventory.seen(o.RoleBinding, AUTH_NAMESPACE):
            yield Unconfirmed(f"the RoleBindings of {AUTH_NAMESPACE} were not seen")
        for binding in held:
            holder = binding.accounts[0]
            rivals = snapshot.inventory.within(o.CSV, holder.namespace)
            yield Raised(
                Subject.of(csv),
                [op],
                max([csv.created, *(rival.created for rival in rivals if rival.serving == csv.serving)]),
                f"The install in {holder.namespace} holds the binding that {csv.name} needs when it restarts",
                [f"RoleBinding {AUTH_NAMESPACE}/{binding.name} is bound to ServiceAccount {holder}"],
                [
                    Step("Compare the two installs.", fixes.on("get", o.CSV, holder.namespace, [])),
                    Step(
                        "Keep one install, and let its OperatorGroup target the namespaces of both.",
                        risk="Removing an install stops it for the namespaces that it serves.",
                    ),
                ],
                state=State.LATENT,
            )
