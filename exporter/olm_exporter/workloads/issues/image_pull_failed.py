from olm_exporter.model.issue import Area, Check, Issue, Results
from olm_exporter.model.snapshot import Snapshot
from olm_exporter.workloads import pod_issues as pods
from olm_exporter.workloads.pod_faults import Cause

ISSUE = Issue(
    "ImagePullFailed",
    Area.OPERATOR,
    summary="the operator's image cannot be pulled",
    first_step="Describe the operator's pod, then correct the registry, mirror rule or pull secret",
)


def check(cluster: Snapshot, now: float) -> Results:
    for found, fault in pods.with_cause(cluster, Cause.IMAGE):
        yield pods.candidate(found, fault, title="Make the image pullable")


CHECK = Check(ISSUE.id, check, pods.NEEDS, pods.READS, (pods.EXPLAINS_UNREADY,))
