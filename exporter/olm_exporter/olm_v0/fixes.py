"""Commands, and the fixes that several issues share."""

import json
import shlex
from typing import Any

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Step
from olm_exporter.olm_v0.operator import Operator

_UNDOCUMENTED = "Patching the status is no documented OLM interface. It keeps the running version up."


def kubectl(*words: str) -> str:
    return shlex.join(["kubectl", *words])


def on(verb: str, kind: type[o.Object], namespace: str, names: str | list[str], *flags: str) -> str:
    names = [names] if isinstance(names, str) else names
    resource = kind.kind.resource
    # kubectl would take a name that starts with a dash for a flag.
    targets = [f"{resource}/{n}" for n in names] if any(n.startswith("-") for n in names) else [resource, *names]
    return kubectl(verb, *targets, *(["-n", namespace] if namespace else []), *flags)


def show(obj: o.Object) -> str:
    return on("get", type(obj), obj.namespace, obj.name, "-o", "yaml")


def compact(body: Any) -> str:
    return json.dumps(body, separators=(",", ":"))


def patch(kind: type[o.Object], namespace: str, name: str, body: Any, *, status: bool = False) -> str:
    style = "--type=json" if isinstance(body, list) else "--type=merge"
    return on("patch", kind, namespace, name, *(["--subresource=status"] if status else []), style, "-p", compact(body))


def create(kind: type[o.Object], namespace: str, name: str, spec: Any) -> str:
    metadata = {"name": name, "namespace": namespace}
    body = {"apiVersion": f"{kind.kind.group}/{kind.kind.version}", "kind": kind.kind.name, "metadata": metadata}
    return f"{shlex.join(['printf', '%s', compact({**body, 'spec': spec})])} | kubectl create -f -"


def create_account(namespace: str, name: str) -> Step:
    words = ["-n", namespace, "--", name] if name.startswith("-") else [name, "-n", namespace]
    return Step(f"Create ServiceAccount {name}.", kubectl("create", "serviceaccount", *words))


def set_status(sub: o.Subscription, step: str, status: dict[str, Any]) -> Step:
    return Step(step, patch(o.Subscription, sub.namespace, sub.name, {"status": status}, status=True), _UNDOCUMENTED)


def resolve_again(sub: o.Subscription) -> Step:
    # The value differs from any earlier one, or the command would change nothing the second time.
    command = on("annotate", o.Subscription, sub.namespace, sub.name, "--overwrite")
    return Step(
        "Make OLM resolve the namespace again. Any edit of a Subscription does.", f'{command} "resolve-at=$(date +%s)"'
    )


def approve(namespace: str, plan: str, csvs: list[str]) -> Step:
    risk = f"This installs or upgrades everything in the plan: {', '.join(csvs)}."
    return Step("Approve the plan.", patch(o.InstallPlan, namespace, plan, {"spec": {"approved": True}}), risk)


def restart_pods(op: Operator, pods: list[o.Pod]) -> Step:
    if not pods:
        return Step("Delete the operator's pods, if it has any, so that new ones get a new token.")
    return Step(
        "Delete the pod, so that a new one gets a new token.",
        on("delete", o.Pod, op.namespace, [pod.name for pod in pods]),
        "The operator is down until the new pod is ready.",
    )


def rerun_plan(namespace: str, plan: str) -> Step:
    status = {"phase": "Installing", "startTime": None, "conditions": None, "message": None}
    return Step(
        "Rerun the plan.", patch(o.InstallPlan, namespace, plan, {"status": status}, status=True), _UNDOCUMENTED
    )


def rerun_every_step(op: Operator, csv: o.CSV) -> list[Step]:
    """Recreates what the CSV's plan made, with the documented way second."""
    plan = op.plan_of(csv.name)
    # A neighbour's steps in a shared plan stay as they are: they would bring back a version that it has left.
    reset = [
        {"op": "add", "path": f"/status/plan/{index}/status", "value": "Unknown"}
        for index, name in enumerate(plan.step_csvs if plan else ())
        if name == csv.name
    ]
    if not plan or not reset:
        return reinstall(op, "Reinstall the operator, as its plan is not at hand")
    command = patch(o.InstallPlan, op.namespace, plan.name, reset, status=True)
    marked = Step(f"Mark the plan's steps for {csv.name} as not done.", command, _UNDOCUMENTED)
    return [marked, rerun_plan(op.namespace, plan.name), *reinstall(op)]


def delete_csvs(op: Operator, csvs: list[o.CSV], step: str) -> Step:
    risks = ["Downtime: the operator stops until it is installed again. Its CRDs and custom resources stay."]
    if any(csv.converts for csv in csvs):
        risks.append("It serves a conversion webhook: its custom resources may not be readable or converted meanwhile.")
    names = [csv.name for csv in csvs]
    accounts = (op.account(name) for name in sorted({name for csv in csvs for name in csv.accounts}))
    if owned := [a.name for a in accounts if a and a.csv_owners and all(name in names for name, _ in a.csv_owners)]:
        risks.append(f"ServiceAccount {', '.join(owned)} goes too, with any annotation or pull secret added to it.")
    return Step(step, on("delete", o.CSV, op.namespace, names, "--wait=false"), " ".join(risks), destructive=True)


def reinstall(
    op: Operator, lead: str = "Only if that fails, reinstall the operator, which is the documented way"
) -> list[Step]:
    if not (sub := op.sub):
        return [Step(f"{lead}: install it again by the means that first did.", destructive=True)]
    # A startingCSV would install that old version again, and olm.generated-by names a plan that will be gone.
    fresh = {"metadata": {"annotations": {"olm.generated-by": None}}, "spec": {"startingCSV": None}}
    copy = f"{patch(o.Subscription, sub.namespace, sub.name, fresh)} --dry-run=client -o json"
    again = Step(
        "Once no CSV of the package is left, recreate the Subscription." if op.csvs else "Recreate the Subscription.",
        f"{copy} | kubectl replace --force -f -",
        "This deletes the Subscription and creates it again, without any startingCSV. OLM then installs the newest "
        "version in the channel.",
        destructive=True,
    )
    return [delete_csvs(op, op.csvs, f"{lead}. Delete its CSVs."), again] if op.csvs else [again]
