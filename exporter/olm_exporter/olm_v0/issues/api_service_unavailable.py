from functools import partial

from olm_exporter.model.fix import Fix, Option, Step
from olm_exporter.model.issue import GRACE, Area, Candidate, Check, Issue, Results
from olm_exporter.model.objects import Kind, Subject
from olm_exporter.model.snapshot import Snapshot
from olm_exporter.olm_v0 import evidence, joins, loops, messages, symptoms
from olm_exporter.olm_v0 import objects as o
from olm_exporter.olm_v0.operator import Operator
from olm_exporter.parsing.words import listed
from olm_exporter.workloads import joins as workloads
from olm_exporter.workloads import kubectl
from olm_exporter.workloads import objects as k

ISSUE = Issue(
    "APIServiceUnavailable",
    Area.OPERATOR,
    summary="the operator's pod is ready, and the API service that it serves is not available",
    first_step="Read the APIService's Available condition; mostly the control plane cannot reach the pod's port",
)
_KIND = Kind("APIService", "apiregistration.k8s.io", "v1", "apiservices", namespaced=False)


def check(cluster: Snapshot, now: float) -> Results:
    for op, csv in joins.unhealthy(cluster):
        names = [api.name for api in csv.owns if not api.is_crd]
        said = any(
            messages.API_SERVICE_DOWN.search(entry.message) for entry in (csv.status, csv.complaint, *csv.repeats)
        )
        # OLM says the same while the pod is not ready.
        found = workloads.all_pods(op) if names and said and not csv.lacks_requirements else []
        if found and all(pod.ready for pod in found):
            yield Candidate(
                Subject.of(csv),
                [op],
                op.unhealthy_since(csv),
                f"The pod of {csv.name} is ready, and APIService {listed(names)} is not available",
                [*evidence.csv_history(csv), *evidence.repeats(csv)],
                partial(_fix, op, names),
                names[0],
                grace=0 if loops.never_succeeds(csv) else GRACE,
            )


def _fix(op: Operator, names: list[str]) -> Fix:
    steps = [
        Step("Read why it is not available.", kubectl.on("describe", _KIND, "", names)),
        Step(
            "For FailedDiscoveryCheck, let the control plane reach the pod's port: check firewalls and NetworkPolicies."
        ),
        Step("Wait until it is available.", kubectl.wait(_KIND, "", names, "condition=Available")),
    ]
    return [Option("Let the API server reach the pod", [*steps, *op.recover()])]


CHECK = Check(ISSUE.id, check, (o.CSV, k.Pod), (*o.INSTALL, k.Deployment), (symptoms.EXPLAINS_CSV,))
