"""The operator's Deployments."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Area, Raised, Results, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot


@known_issue(
    "PodRejected",
    Area.OPERATOR,
    summary="Pod Security, an SCC or a quota refuses the operator's pod",
    first_step="Read the ReplicaFailure condition of the operator's Deployment",
    needs=(o.CSV, o.Deployment),
    reads=(o.ServiceAccount,),
)
def pod_rejected(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        for deployment in op.deployments:
            if not (stated := deployment.rejected) or not (csv := op.csv_of(deployment.name)) or csv.deleted:
                continue
            step = Step(
                "Change the policy or SCC that the message names, so that it admits the pod.", fixes.show(deployment)
            )
            if wordings.QUOTA.search(stated.message):
                step = Step(
                    "Raise the quota, or set resources in the Subscription's spec.config.",
                    fixes.kubectl("describe", "resourcequotas", "-n", op.namespace),
                )
            elif "PodSecurity" in stated.message:
                step = Step(
                    "If the operator should have these privileges, set the namespace's "
                    "pod-security.kubernetes.io/enforce "
                    "label to the level that its vendor names.",
                    fixes.kubectl("get", f"namespaces/{op.namespace}", "--show-labels"),
                    "A looser level applies to every pod in the namespace.",
                )
            yield Raised(
                Subject.of(csv),
                [op],
                stated.since,
                f"The API server refuses the pod of {csv.name}",
                [f"Deployment {deployment.name} has ReplicaFailure: {stated.message}"],
                [step],
            )


@known_issue(
    "SelectorImmutable",
    Area.OPERATOR,
    summary="the new version changes its Deployment's selector, which Kubernetes does not allow",
    first_step="Delete the operator's Deployment; OLM creates the new one, after a short downtime",
    needs=(o.CSV, o.Deployment),
)
def selector_immutable(snapshot: Snapshot, now: float) -> Results:
    for op, csv in snapshot.ailing:
        if not (match := wordings.IMMUTABLE_SELECTOR.search((csv.failure or csv.status).message)):
            continue
        live = snapshot.inventory.get(o.Deployment, op.namespace, match["name"])
        if live and live.owner == csv.name and o.Workload(live.name, live.selector) in csv.workloads:
            continue  # It has been recreated since.
        risk = "Downtime: the operator stops until the new pod is ready."
        if any(version.converts for version in op.csvs):
            risk += " So does its conversion webhook."
        yield Raised(
            Subject.of(csv),
            [op],
            op.unhealthy_since(csv),
            f"{csv.name} changes the selector of Deployment {match['name']}, which cannot be changed in place",
            evidence.csv_history(csv),
            [
                Step(
                    "Delete the Deployment. OLM then creates it with the new selector.",
                    fixes.on("delete", o.Deployment, op.namespace, match["name"]),
                    risk,
                    destructive=True,
                )
            ],
        )
