"""What a CSV requires of the cluster, and the fallback for a CSV that is stuck otherwise."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import INSTALL, Area, Raised, Results, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Delivery, Operator


def missing_apis(op: Operator, csv: o.CSV) -> dict[str, str]:
    """Each API that the CSV lacks, with the evidence. requirementStatus can be frozen, so a seen CRD decides."""
    stated = {
        entry.name: evidence.requirement(entry)
        for entry in csv.unmet
        if entry.kind not in ("ServiceAccount", csv.kind.name)
        and entry.message != "DeploymentNotFound"
        and not wordings.CRD_NOT_UPDATED.search(entry.message)
    }
    crds = [api for api in csv.owns + csv.requires if api.is_crd] if csv.lacks_requirements else []
    served = set()
    for api in crds:
        crd = op.inventory.get(o.CRD, "", api.name)
        if op.inventory.absent(o.CRD, "", api.name):
            stated[api.name] = f"CRD {api.name} does not exist"
        elif crd and crd.detail and crd.detail.established and api.version in crd.detail.served:
            served.add(api)
    mended = {api.name for api in served} - {api.name for api in crds if api not in served}
    return {name: line for name, line in stated.items() if name not in mended}


@known_issue(
    "RequiredAPIMissing",
    Area.OPERATOR,
    summary="a CRD or API that the operator needs is absent or not served",
    first_step="For the operator's own CRD, rerun every step of its plan; else install what provides the API",
    needs=(*INSTALL, o.CRD),
)
def required_api_missing(snapshot: Snapshot, now: float) -> Results:
    for op, csv in snapshot.ailing:
        if op.delivery is Delivery.DONE and (missing := missing_apis(op, csv)):
            own = {api.name for api in csv.owns if api.is_crd} & set(missing)
            fix = fixes.rerun_every_step(op, csv) if own else []
            if others := set(missing) - own:
                fix.insert(
                    0, Step(f"Install or mend what provides {evidence.listed(others)}. OLM then goes on by itself.")
                )
            yield Raised(
                Subject.of(csv),
                [op],
                op.unhealthy_since(csv),
                f"{csv.name} needs {evidence.listed(missing)}, which the cluster does not serve",
                [*missing.values(), evidence.csv_status(csv)],
                fix,
            )


@known_issue(
    "KubeVersionTooOld",
    Area.OPERATOR,
    summary="the operator's version needs a newer Kubernetes than the cluster runs",
    first_step="Update the cluster",
    needs=(o.CSV,),
    reads=(o.Discovery,),
)
def kube_version_too_old(snapshot: Snapshot, now: float) -> Results:
    server = snapshot.inventory.get(o.Discovery, "", o.Discovery.SERVER)
    for op, csv in snapshot.ailing:
        for entry in csv.unmet:
            match = wordings.KUBE_TOO_OLD.search(entry.message)
            if match and not (server and wordings.numbers(server.version) >= wordings.numbers(match["wanted"])):
                yield Raised(
                    Subject.of(csv),
                    [op],
                    op.unhealthy_since(csv),
                    f"{csv.name} needs Kubernetes {match['wanted']}, and the cluster runs {match['server']}",
                    [evidence.requirement(entry)],
                    [
                        Step(
                            f"Update the cluster to Kubernetes {match['wanted']} or later. OLM then goes on by itself."
                        ),
                        Step(
                            "Until then leave the CSVs alone: deleting the new one leaves an old one "
                            "Replacing for ever."
                        ),
                    ],
                )


@known_issue(
    "CSVStuck",
    Area.OPERATOR,
    summary="the operator's CSV does not reach Succeeded, for no known cause",
    first_step="Read the CSV's status.conditions, newest Failed entry first",
    needs=(*INSTALL, o.OperatorGroup, o.ServiceAccount, o.Deployment, o.Pod),
    reads=(o.CRD, o.OperatorCondition, o.TokenMountFailure, o.Discovery, *o.RBAC_TYPES),
    fallback=True,
)
def csv_stuck(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        for csv in op.csvs:
            if csv.deleted:
                since, what = csv.deleted, "does not finish being deleted"
            elif csv is op.csv and not csv.succeeded:
                since, what = op.unhealthy_since(csv), "does not reach Succeeded"
            elif csv.outgoing and op.csv and op.csv.succeeded:
                since, what = max(op.csv.status.at, csv.status.at), "does not finish being replaced"
            else:
                continue
            fix = [Step("Read the CSV's status, then the olm-operator's log.", fixes.show(csv))]
            gave_up = csv.status.reason == "InstallComponentFailedNoRetry"
            if gave_up:
                fix += fixes.reinstall(op, "OLM never retries this failure. Once its cause is gone, reinstall")
            flapping = csv.history_full and not csv.has_succeeded and not csv.deleted
            yield Raised(
                Subject.of(csv),
                [op],
                since,
                f"CSV {csv.name} {what}",
                [*evidence.csv_history(csv), *map(evidence.requirement, csv.unmet)],
                fix,
                grace=not (flapping or gave_up),
            )
