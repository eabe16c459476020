"""OLM's own Deployments."""

from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory
from olm_exporter.model.issue import Area, Raised, Results, Step, Subject, Unconfirmed, known_issue
from olm_exporter.olm_v0 import fixes
from olm_exporter.olm_v0.build import Snapshot


def _is_olm(inventory: Inventory, deployment: o.Deployment) -> bool:
    """An application may have a Deployment of either name."""
    beside_its_twin = all(inventory.get(o.Deployment, deployment.namespace, name) for name in o.CONTROLLERS)
    return not deployment.owner and (
        deployment.namespace in o.OLM_NAMESPACES
        or deployment.command in ("/bin/olm", "/bin/catalog")
        or beside_its_twin
    )


@known_issue(
    "ControllerDown",
    Area.RESOLUTION,
    summary="one of OLM's own Deployments is unavailable, so nothing updates and every status is old",
    first_step="Mend OLM's Deployment before any operator",
    needs=(),
    reads=(o.Deployment,),
)
def controller_down(snapshot: Snapshot, now: float) -> Results:
    inventory = snapshot.inventory
    named = (
        inventory.get(o.Deployment, ns, name) for ns in inventory.namespaces(o.Deployment) for name in o.CONTROLLERS
    )
    controllers = [deployment for deployment in named if deployment and _is_olm(inventory, deployment)]
    if not controllers and not inventory.seen(o.Deployment):
        yield Unconfirmed("OLM's own Deployments were not seen")
    for deployment in controllers:
        if deployment.unavailable or not deployment.available_replicas:
            conditions = [c for c in (deployment.unavailable, deployment.rejected) if c]
            selector = ",".join(f"{key}={value}" for key, value in deployment.selector)
            yield Raised(
                Subject.of(deployment),
                [],
                conditions[0].since if conditions else 0,
                f"OLM's {deployment.name} has no available pod",
                [
                    f"Deployment {deployment.name} has {deployment.available_replicas} available replicas",
                    *(f"{c.reason}: {c.message}" for c in conditions),
                ],
                [
                    Step("See whether it was scaled down, or its pods are refused.", fixes.show(deployment)),
                    Step(
                        "See why its pod is not ready.",
                        fixes.on("describe", o.Pod, deployment.namespace, [], "-l", selector),
                    ),
                ],
                held=snapshot.operators,
                package="",
            )
