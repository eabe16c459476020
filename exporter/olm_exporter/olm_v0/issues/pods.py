"""The operator's pods."""

from collections.abc import Iterator
from typing import NamedTuple

from olm_exporter.model import objects as o
from olm_exporter.model.issue import GRACE, Area, Kinds, Raised, Results, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.operator import Operator

_NEEDS: Kinds = (o.CSV, o.Pod)
# A missing account, right or API makes a pod crash or stay unready too.
_CAUSES: Kinds = (o.TokenMountFailure, o.CRD, *o.RBAC_TYPES)
_PULL_ERRORS = frozenset(
    {
        "ImagePullBackOff",
        "ErrImagePull",
        "InvalidImageName",
        "ErrImageNeverPull",
        "ImageInspectError",
        "RegistryUnavailable",
        "SignatureValidationFailed",
    }
)
_UNITS = {"Ki": 2**10, "Mi": 2**20, "Gi": 2**30, "k": 10**3, "M": 10**6, "G": 10**9, "": 1}


class _Unready(NamedTuple):
    op: Operator
    csv: o.CSV
    deployment: str
    pod: o.Pod
    spare: bool  # The CSV is Succeeded and an equal pod is ready, as with a standby replica.

    def describe(self, step: str) -> Step:
        return Step(step, fixes.on("describe", o.Pod, self.pod.namespace, self.pod.name))

    def after_config(self) -> list[Step]:
        steps = [Step("Wait: a change to spec.config takes effect only after OLM's five-minute install timeout.")]
        if any(d.name == self.deployment and d.past_deadline for d in self.op.deployments):
            steps.append(
                Step(
                    "The Deployment is past its progress deadline, so OLM will not retry until you delete it.",
                    fixes.on("delete", o.Deployment, self.op.namespace, self.deployment),
                    "Downtime: any old pod that still serves stops too.",
                    destructive=True,
                )
            )
        return steps

    def raised(self, summary: str, line: str, fix: list[Step], grace: bool = False) -> Raised:
        lines = [line, evidence.csv_status(self.csv)]
        if any(pod.ready and pod.revision != self.pod.revision for pod in self.op.pods[self.deployment]):
            lines.append("A pod of the earlier revision still serves")
        return Raised(Subject.of(self.csv), [self.op], self.pod.unready_since, summary, lines, fix, grace=grace)


def _unready(snapshot: Snapshot) -> Iterator[_Unready]:
    for op, deployment in snapshot.unready:
        pods = op.pods[deployment]
        # A rollout replaces the older pods, whatever state they are in.
        newest = max(pods, key=lambda pod: (pod.created, not pod.ready)).revision
        current = [pod for pod in pods if pod.revision == newest]
        if (csv := op.csv_of(deployment)) and not csv.deleted:
            spare = csv.succeeded and any(pod.ready for pod in current)
            yield from (_Unready(op, csv, deployment, pod, spare) for pod in current if not pod.ready)


def _crashing(container: o.Container) -> bool:
    """Between two back-offs the container runs or has just ended, and that must not change the finding."""
    ended = container.exit
    if container.waiting:
        return container.waiting == "CrashLoopBackOff" or (
            container.waiting == "RunContainerError" and container.restarts > 1
        )
    return ended is not None and ended.ran_for < GRACE and (container.restarts > 1 or ended.reason == "OOMKilled")


def _out_of_memory(container: o.Container) -> bool:
    return _crashing(container) and container.exit is not None and container.exit.reason == "OOMKilled"


def _doubled(quantity: str) -> str:
    digits = quantity.rstrip("KMGki")
    unit = _UNITS.get(quantity[len(digits) :])
    return f"{max(2 * int(digits) * unit >> 20, 256)}Mi" if unit and digits.isdecimal() and len(digits) < 20 else ""


@known_issue(
    "ImagePullFailed",
    Area.OPERATOR,
    summary="the operator's image cannot be pulled",
    first_step="Describe the operator's pod, then mend the registry, mirror rule or pull secret",
    needs=_NEEDS,
)
def image_pull_failed(snapshot: Snapshot, now: float) -> Results:
    for found in _unready(snapshot):
        for container in found.pod.containers:
            if container.waiting in _PULL_ERRORS:
                yield found.raised(
                    f"The pod of {found.csv.name} cannot pull {container.image}",
                    f"Container {container.name} of pod {found.pod.name} is in {container.waiting}: "
                    f"{container.message}",
                    [
                        found.describe("Read the registry's answer in the pod's events."),
                        Step(
                            "Mirror the image, or mend the mirror rule or the pull secret. The kubelet "
                            "retries by itself."
                        ),
                    ],
                )


@known_issue(
    "OperatorCrashLoop",
    Area.OPERATOR,
    summary="the operator's pod keeps crashing",
    first_step="Read the log of the pod's previous run",
    needs=(*_NEEDS, o.ServiceAccount),
    reads=_CAUSES,
)
def crash_loop(snapshot: Snapshot, now: float) -> Results:
    for found in _unready(snapshot):
        pod = found.pod
        for container in pod.containers:
            if _crashing(container) and not _out_of_memory(container):
                ended = f", last with exit code {container.exit.code}" if container.exit else ""
                logs = fixes.kubectl("logs", f"pod/{pod.name}", "-n", pod.namespace, "-c", container.name, "--previous")
                yield found.raised(
                    f"The pod of {found.csv.name} keeps crashing",
                    f"Container {container.name} of pod {pod.name} has restarted {container.restarts} times{ended}",
                    [Step("Read why it ended.", logs), found.describe("See whether a liveness probe is killing it.")],
                )


@known_issue(
    "OperatorOOMKilled",
    Area.OPERATOR,
    summary="the operator's pod is killed for using too much memory",
    first_step="Raise the memory limit in the Subscription's spec.config",
    needs=_NEEDS,
)
def oom_killed(snapshot: Snapshot, now: float) -> Results:
    for found in _unready(snapshot):
        for container in filter(_out_of_memory, found.pod.containers):
            fix = [found.describe("See the container's limit, and whether its node ran out of memory.")]
            if (sub := found.op.sub) and (limit := _doubled(container.memory_limit)):
                config = {"spec": {"config": {"resources": {"limits": {"memory": limit}}}}}
                risk = "spec.config.resources replaces the requests and limits of every container of the operator."
                fix = [
                    Step(
                        f"Raise the limit to {limit}.",
                        fixes.patch(o.Subscription, sub.namespace, sub.name, config),
                        risk,
                    ),
                    *found.after_config(),
                ]
            yield found.raised(
                f"The pod of {found.csv.name} runs out of memory",
                f"Container {container.name} of pod {found.pod.name} was OOMKilled, with limit "
                f"{container.memory_limit or 'unset'}",
                fix,
            )


@known_issue(
    "OperatorUnschedulable",
    Area.OPERATOR,
    summary="no node can take the operator's pod",
    first_step="Read the scheduler's message, then add capacity or change the Subscription's spec.config",
    needs=_NEEDS,
)
def unschedulable(snapshot: Snapshot, now: float) -> Results:
    for found in _unready(snapshot):
        if (stated := found.pod.unschedulable) and not found.spare:
            yield found.raised(
                f"No node can take the pod of {found.csv.name}",
                f"Pod {found.pod.name} is unschedulable: {stated.message}",
                [
                    found.describe("Compare the pod's requests, selector and tolerations with the nodes."),
                    Step(
                        "Add capacity, or set resources, nodeSelector or tolerations in the Subscription's spec.config."
                    ),
                    *found.after_config(),
                ],
            )


@known_issue(
    "OperatorNotReady",
    Area.OPERATOR,
    summary="the operator's pod does not become ready",
    first_step="Describe the operator's pod, and read its events and log",
    needs=(*_NEEDS, o.ServiceAccount),
    reads=_CAUSES,
)
def not_ready(snapshot: Snapshot, now: float) -> Results:
    for found in _unready(snapshot):
        if found.spare:
            continue
        containers = found.pod.containers
        states = [
            f"{c.name} is {f'in {c.waiting}' if c.waiting else 'not ready'} {c.message}".strip() for c in containers
        ]
        yield found.raised(
            f"The pod of {found.csv.name} does not become ready",
            f"Pod {found.pod.name} is not ready" + (f": container {'; '.join(states)}" if states else ""),
            [found.describe("Look for a failing probe, or a Secret, ConfigMap or volume that is missing.")],
            grace=not any(container.waiting == "CreateContainerConfigError" for container in containers),
        )
