"""Plans that stop at something other than a CRD, or are gone."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import INSTALL, Area, Raised, Results, State, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes, plans
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Delivery

# OLM creates these with a typed client, whatever version their manifest names.
_TYPED_KINDS = frozenset(
    {
        "ClusterServiceVersion",
        "Subscription",
        "Secret",
        "BundleSecret",
        "ClusterRole",
        "ClusterRoleBinding",
        "Role",
        "RoleBinding",
        "ServiceAccount",
        "Service",
        "ConfigMap",
    }
)
_NEWER_BUNDLE = "Get a release of the operator that uses served APIs: update the catalog, or change the channel."


@known_issue(
    "InstallPlanAPIRemoved",
    Area.PLANS,
    summary="the operator's bundle holds an object of an API that the cluster does not serve",
    first_step="Get a newer release of the operator; rerunning the plan does not help",
    needs=INSTALL,
    reads=(o.Discovery,),
    states=(State.ACTIVE, State.LATENT),
)
def api_removed(snapshot: Snapshot, now: float) -> Results:
    for plan in plans.failing(snapshot, "InstallPlanAPIRemoved"):
        match = wordings.MISSING_API.search(plan.error)
        culprit = plan.owner_of(plan.step)
        yield plan.raised(
            f"The bundle needs {f'{match[2]} in {match[1]}' if match else 'an API'}, which the cluster does not serve",
            [
                Step("If a CRD provides that API, install it and rerun the plan, as the runbook shows."),
                Step(_NEWER_BUNDLE),
                *(fixes.reinstall(culprit, "Only once the channel has such a release, reinstall") if culprit else []),
            ],
        )
    for waiting in plans.waiting(snapshot):
        own_groups = {step.name.partition(".")[2] for step in waiting.steps(o.CRD.kind.name)}
        for step in waiting.steps():
            if step.optional or step.kind in _TYPED_KINDS or step.group in own_groups or not step.version:
                continue
            if not (served := snapshot.inventory.get(o.Discovery, "", step.api)):
                yield waiting.cannot_predict("which APIs the cluster serves is known only from its discovery")
            elif step.kind not in served.kinds:
                yield waiting.will_fail(
                    step,
                    f"If approved, {step.csv} will fail: the cluster does not serve {step.kind} in {step.api}",
                    [f"The plan creates {step.kind} {step.name} as {step.api}, which discovery does not list"],
                    [
                        Step("Do not approve the plan, and do not delete it: that would leave its Subscription stuck."),
                        Step(f"If a CRD provides that API, install it. Otherwise: {_NEWER_BUNDLE}"),
                    ],
                )


@known_issue(
    "InstallPlanForbidden",
    Area.PLANS,
    summary="the API server refuses a step of the plan",
    first_step="Grant the OperatorGroup's account the right that the plan names, or lift the quota or policy",
    needs=(*INSTALL, o.OperatorGroup),
)
def forbidden(snapshot: Snapshot, now: float) -> Results:
    for plan in plans.failing(snapshot, "InstallPlanForbidden"):
        summary, fix = (
            "A policy forbids a step of the plan",
            [Step("Change the policy or the rights that the error names.")],
        )
        if wordings.QUOTA.search(plan.error):
            summary = "A quota forbids a step of the plan"
            fix = [
                Step(
                    "Raise the quota that the error names.",
                    fixes.kubectl("describe", "resourcequotas", "-n", plan.namespace),
                )
            ]
        elif right := wordings.LACKS_RIGHT.search(plan.error):
            resource = ".".join(filter(None, (right["resource"], right["group"])))
            summary = f"ServiceAccount {right['account']}, which runs the plan, may not {right['verb']} {resource}"
            role, scope = ("clusterrole", []) if right["cluster_wide"] else ("role", ["-n", plan.namespace])
            name = f"olm-{right['namespace']}-{right['account']}-{right['verb']}-{right['resource']}"
            account = f"--serviceaccount={right['namespace']}:{right['account']}"
            fix = [
                Step(
                    "If the account should have that right, create a role with it. The plan may then name "
                    "the next one.",
                    fixes.kubectl("create", role, name, *scope, f"--verb={right['verb']}", f"--resource={resource}"),
                ),
                Step(
                    "Bind the role.",
                    fixes.kubectl("create", f"{role}binding", name, *scope, f"--{role}={name}", account),
                    "The group's account limits what operators here may do. This widens that limit.",
                ),
            ]
        yield plan.raised(summary, [*fix, *plan.then_rerun()])


@known_issue(
    "InstallPlanFailed",
    Area.PLANS,
    summary="the operator's InstallPlan failed, and OLM never retries a failed plan",
    first_step="Read the plan's error, remove its cause, then rerun the plan",
    needs=(*INSTALL, o.OperatorGroup),
    reads=(o.ServiceAccount,),
    fallback=True,
)
def plan_failed(snapshot: Snapshot, now: float) -> Results:
    for plan in plans.failing(snapshot, "InstallPlanFailed"):
        first = [] if wordings.PLAN_TRANSIENT.search(plan.error) else [Step("Remove the cause that the error names.")]
        summary = "keeps failing" if plan.retrying else "failed, and OLM will not retry it"
        yield plan.raised(
            f"The plan for {', '.join(plan.csvs)} {summary}", [*first, *plan.then_rerun()], grace=plan.retrying
        )


@known_issue(
    "InstallPlanMissing",
    Area.PLANS,
    summary="the Subscription waits on an InstallPlan that was deleted",
    first_step="Reset the Subscription's status, so that OLM makes a new plan",
    needs=INSTALL,
    reads=(o.RoleBinding, o.ClusterRoleBinding),
)
def plan_missing(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.under_way:
        stated = op.condition("InstallPlanMissing")
        if not (sub := op.sub) or not sub.plan or op.plan or not (op.sees(o.InstallPlan) or stated):
            continue
        if op.csv and op.csv.name == op.target and op.delivery is Delivery.PLAN_GONE:
            fix = fixes.reinstall(op, "The plan was deleted half done, so reinstall the operator")
        elif not sub.pending or op.csv_named(op.target) or sub.installed_csv == op.target:
            continue
        elif sub.installed_csv and not snapshot.inventory.absent(o.CSV, op.namespace, sub.installed_csv):
            status = {
                "currentCSV": sub.installed_csv,
                "state": "AtLatestKnown",
                "installPlanRef": None,
                "installplan": None,
            }
            step = f"Point the Subscription back at {sub.installed_csv}. OLM then makes a new plan."
            if not op.csv_named(sub.installed_csv):
                step = f"First check that {sub.installed_csv} exists: it was not seen. {step}"
            fix = [fixes.set_status(sub, step, status), *fixes.reinstall(op)]
        else:
            fix = fixes.reinstall(op, "Reinstall the operator")
        yield Raised(
            Subject.of(sub),
            [op],
            max(stated.since if stated else 0, sub.updated),
            f"Subscription {sub.name} waits on InstallPlan {sub.plan}, which is gone and will not be recreated",
            [evidence.subscription_status(sub)],
            fix,
        )
