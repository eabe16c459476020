from functools import partial

from olm_exporter.model.fix import Fix, Option, Step
from olm_exporter.model.install import Result, UpdateCheck
from olm_exporter.model.issue import Area, Candidate, Check, Checked, Explains, Issue, Results
from olm_exporter.model.objects import Ref, Subject
from olm_exporter.model.snapshot import Snapshot
from olm_exporter.olm_v0 import fixes, groups, plan_rights, symptoms
from olm_exporter.olm_v0 import objects as o
from olm_exporter.workloads import kubectl, rbac
from olm_exporter.workloads import objects as k

ISSUE = Issue(
    "OperatorGroupAccountMissing",
    Area.SCOPE,
    summary="the OperatorGroup names a ServiceAccount that does not exist",
    first_step="Create the account that the group names, with the rights that the install needs",
)


def check(cluster: Snapshot, now: float) -> Results:
    for found in groups.by_namespace(cluster):
        for group in found.groups:
            if not group.account or cluster.get(k.ServiceAccount, group.namespace, group.account):
                continue
            stated = next((c for c in group.conditions.values() if c.reason == "ServiceAccountNotFound"), None)
            if not stated and not (group.created and cluster.absent(k.ServiceAccount, group.namespace, group.account)):
                continue
            lines = [
                f"Its spec.serviceAccountName is {group.account}",
                *([f"OLM says: {stated.message}"] if stated else []),
            ]
            if any(op.plan and op.plan.error for op in found.operators):
                lines.append("The plan's claim that there is no operator group follows from this")
            summary = f"OperatorGroup {group.name} names ServiceAccount {group.account}, which does not exist"
            fix = partial(_fix, cluster, found, group)
            since = stated.since if stated else 0
            yield Candidate(Subject.of(group), found.operators, since, summary, lines, fix, group.account, package="")
            failed = UpdateCheck(groups.ACCOUNT_CHECK, Result.FAILED, f"ServiceAccount {group.account} does not exist")
            yield from (Checked(op, failed) for op in found.operators if op.awaits_approval)


def _fix(cluster: Snapshot, found: groups.Grouped, group: o.OperatorGroup) -> Fix:
    account = Ref(group.namespace, group.account)
    unfinished = {op.plan.name: op.plan for op in found.operators if op.plan and op.plan.phase != "Complete"}
    grants = [plan_rights.grant(cluster, account, plan, []) for plan in unfinished.values()]
    known = kubectl.wait_until(group.kind, *group.ref, ".status.serviceAccountRef.name", group.account)
    steps = [
        rbac.create_account(account),
        *(grants or [Step("Grant it the rights that the operators' plans need. OLM runs them as this account.")]),
        kubectl.touch(group, "Make OLM look at the group again."),
        Step("Wait until OLM has found the account.", known),
        *(fixes.rerun_plan(*plan.ref) for plan in unfinished.values() if plan.approved),
    ]
    return [Option("Create the account", [*steps, *found.recovery()])]


CHECK = Check(
    ISSUE.id,
    check,
    (*groups.NEEDS, k.ServiceAccount),
    groups.READS,
    (Explains(symptoms.GROUP_ERROR), Explains("InstallPlanForbidden")),
)
