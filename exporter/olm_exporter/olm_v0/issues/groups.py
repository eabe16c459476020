"""OperatorGroups. A fault in one holds every operator of its namespace."""

from collections.abc import Iterator

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Area, Kinds, Raised, Results, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Operator

_NEEDS: Kinds = (o.OperatorGroup, o.CSV, o.Subscription)


def _namespaces(snapshot: Snapshot) -> Iterator[tuple[str, list[Operator], list[o.OperatorGroup]]]:
    """Groups matter where there are operators, or might be."""
    inventory = snapshot.inventory
    for name in sorted({*snapshot.spaces, *inventory.namespaces(o.OperatorGroup)}):
        space = snapshot.spaces.get(name)
        if space or not (inventory.seen(o.CSV, name) or inventory.seen(o.Subscription, name)):
            yield name, space.operators if space else [], inventory.within(o.OperatorGroup, name)


def _failed_with(operators: list[Operator], reason: str) -> list[o.CSV]:
    return [op.csv for op in operators if op.csv and op.csv.status.reason == reason]


def _list_groups(namespace: str) -> Step:
    return Step("Look at the namespace's groups.", fixes.on("get", o.OperatorGroup, namespace, [], "-o", "yaml"))


@known_issue(
    "OperatorGroupMissing",
    Area.SCOPE,
    summary="the namespace has no OperatorGroup, so OLM installs nothing in it",
    first_step="Create one OperatorGroup in the namespace",
    needs=_NEEDS,
)
def group_missing(snapshot: Snapshot, now: float) -> Results:
    for namespace, operators, groups in _namespaces(snapshot):
        if groups or not operators:
            continue
        failed = _failed_with(operators, "NoOperatorGroup")
        if not failed and not snapshot.inventory.seen(o.OperatorGroup, namespace):
            continue
        csvs = [op.csv for op in operators if op.csv]
        own = all("OwnNamespace" in csv.install_modes for csv in csvs)
        spec = {"targetNamespaces": [namespace]} if own else {}
        subs = [op.sub for op in operators if op.sub]
        yield Raised(
            Subject("Namespace", namespace, namespace),
            operators,
            min([csv.left_succeeded for csv in failed] or [sub.updated or sub.created for sub in subs] or [0]),
            f"Namespace {namespace} has no OperatorGroup",
            [*map(evidence.csv_status, csvs), *map(evidence.subscription_status, subs)],
            [
                Step(
                    f"Create a group that targets {'this namespace' if own else 'all namespaces'}. Change its targets "
                    "first if the operator should watch others.",
                    fixes.create(o.OperatorGroup, namespace, namespace, spec),
                    "The targets decide which namespaces the operators watch and get rights in.",
                )
            ],
            package="",
        )


@known_issue(
    "OperatorGroupMultiple",
    Area.SCOPE,
    summary="the namespace has more than one OperatorGroup",
    first_step="Delete the OperatorGroup that was added last",
    needs=_NEEDS,
)
def group_multiple(snapshot: Snapshot, now: float) -> Results:
    for namespace, operators, groups in _namespaces(snapshot):
        if len(groups) == 1:
            continue
        failed = _failed_with(operators, "TooManyOperatorGroups")
        lines, fix = list(map(evidence.csv_status, failed)), [_list_groups(namespace)]
        if len(groups) > 1:
            in_use = {csv.group for op in operators for csv in op.csvs}
            kept, *extra = sorted(groups, key=lambda group: (group.name not in in_use, group.created))
            since = sorted(group.created for group in groups)[1]
            lines.insert(0, f"Its groups are {evidence.listed(group.name for group in groups)}")
            fix.append(
                Step(
                    f"Keep {kept.name}, {'which the operators use' if kept.name in in_use else 'the oldest'}, "
                    "and delete the rest.",
                    fixes.on("delete", o.OperatorGroup, namespace, [group.name for group in extra]),
                    "Every operator here then watches the targets of the group that is left.",
                    destructive=True,
                )
            )
        elif failed and not snapshot.inventory.seen(o.OperatorGroup, namespace):
            since = min(csv.left_succeeded for csv in failed)
        else:
            continue
        summary = f"Namespace {namespace} has more than one OperatorGroup"
        yield Raised(Subject("Namespace", namespace, namespace), operators, since, summary, lines, fix, package="")


@known_issue(
    "OperatorGroupAccountMissing",
    Area.SCOPE,
    summary="the OperatorGroup names a ServiceAccount that does not exist",
    first_step="Create the account that the group names, with the rights that the install needs",
    needs=(*_NEEDS, o.ServiceAccount),
)
def group_account_missing(snapshot: Snapshot, now: float) -> Results:
    for namespace, operators, groups in _namespaces(snapshot):
        for group in groups:
            if not group.account or snapshot.inventory.get(o.ServiceAccount, namespace, group.account):
                continue
            stated = next((c for c in group.conditions.values() if c.reason == "ServiceAccountNotFound"), None)
            if stated or snapshot.inventory.seen(o.ServiceAccount, namespace):
                lines = [
                    f"Its spec.serviceAccountName is {group.account}",
                    *([f"OLM says: {stated.message}"] if stated else []),
                ]
                if any(op.plan and op.plan.error for op in operators):
                    lines.append("The plan's claim that there is no operator group follows from this")
                yield Raised(
                    Subject.of(group),
                    operators,
                    stated.since if stated else group.updated,
                    f"OperatorGroup {group.name} names ServiceAccount {group.account}, which does not exist",
                    lines,
                    [
                        fixes.create_account(namespace, group.account),
                        Step("Grant it the rights that the operators' plans need. OLM runs them as this account."),
                    ],
                    package="",
                )


@known_issue(
    "OperatorGroupNoTargets",
    Area.SCOPE,
    summary="the OperatorGroup's selector matches no namespace",
    first_step="Label a namespace to match, or correct the group's selector",
    needs=_NEEDS,
)
def group_no_targets(snapshot: Snapshot, now: float) -> Results:
    for namespace, operators, groups in _namespaces(snapshot):
        failed = _failed_with(operators, "NoTargetNamespaces")
        lines = list(map(evidence.csv_status, failed))
        if len(groups) == 1 and groups[0].selector and not groups[0].targets:
            name, since = groups[0].name, groups[0].updated or groups[0].created
            lines.insert(0, f"Its selector is {groups[0].selector}")
        elif failed and failed[0].group and not snapshot.inventory.seen(o.OperatorGroup, namespace):
            name, since = failed[0].group, failed[0].left_succeeded
        else:
            continue
        yield Raised(
            Subject(o.OperatorGroup.kind.name, namespace, name),
            operators,
            since,
            f"The selector of OperatorGroup {name} matches no namespace",
            lines,
            [
                Step(
                    "Compare the namespaces' labels with the selector.",
                    fixes.kubectl("get", "namespaces", "--show-labels"),
                ),
                Step("Label the namespaces that the operator should watch, or correct the group's spec.selector."),
            ],
            package="",
        )


@known_issue(
    "InstallModeUnsupported",
    Area.SCOPE,
    summary="the operator does not support the target namespaces of its OperatorGroup",
    first_step="Change the group's targets to an install mode that the CSV supports",
    needs=(o.CSV, o.OperatorGroup),
)
def install_mode_unsupported(snapshot: Snapshot, now: float) -> Results:
    for op, csv in snapshot.ailing:
        if csv.status.reason != "UnsupportedOperatorGroup":
            continue
        groups = snapshot.inventory.within(o.OperatorGroup, op.namespace)
        modes = csv.install_modes
        if len(snapshot.spaces[op.namespace].operators) > 1:
            step = Step("Other operators share this group, so install this one in a namespace and group of its own.")
        elif len(groups) == 1 and {"OwnNamespace", "AllNamespaces"} & set(modes):
            own = "OwnNamespace" in modes
            spec = {"targetNamespaces": [op.namespace] if own else None, "selector": None}
            step = Step(
                f"Make the group target {'its own namespace' if own else 'all namespaces'}, or choose other "
                "targets that the CSV supports.",
                fixes.patch(o.OperatorGroup, op.namespace, groups[0].name, {"spec": spec}),
                "The operator then watches, and gets its rights in, "
                f"{'only ' + op.namespace if own else 'every namespace'}.",
            )
        else:
            step = Step("Set the group's spec.targetNamespaces to fit a mode that the CSV supports.")
        yield Raised(
            Subject.of(csv),
            [op],
            op.unhealthy_since(csv),
            f"{csv.name} does not support the targets of its OperatorGroup",
            [
                evidence.csv_status(csv),
                f"It supports {', '.join(modes) or 'no install mode'}",
                *(f"Group {g.name} targets {evidence.listed(g.targets) or 'all namespaces'}" for g in groups),
            ],
            [_list_groups(op.namespace), step],
        )


@known_issue(
    "APIOwnerConflict",
    Area.SCOPE,
    summary="two operator installs own one API in overlapping namespaces",
    first_step="Remove one install, or narrow the two OperatorGroups until they share no namespace",
    needs=(o.CSV,),
)
def api_owner_conflict(snapshot: Snapshot, now: float) -> Results:
    for op, csv in snapshot.ailing:
        if (csv.failure or csv.status).reason in (
            "InterOperatorGroupOwnerConflict",
            "OwnerConflict",
        ) and not csv.lacks_requirements:
            rivals = {
                f"{other.namespace}/{other.package}"
                for api in csv.owns
                for other in snapshot.providers(api.name)
                if other is not op
            }
            yield Raised(
                Subject.of(csv),
                [op],
                op.unhealthy_since(csv),
                f"{csv.name} owns APIs that {evidence.listed(rivals) or 'another install'} already provides "
                "in the same namespaces",
                [*evidence.csv_history(csv), f"It owns {evidence.listed(api.name for api in csv.owns)}"],
                [
                    Step(
                        "Compare the groups' targets.",
                        fixes.on("get", o.OperatorGroup, "", [], "--all-namespaces", "-o", "yaml"),
                    ),
                    Step(
                        "Narrow one group until the two share no namespace, or uninstall one copy. Keep the CRDs.",
                        risk="The namespaces that only that install serves lose their operator.",
                    ),
                ],
            )
