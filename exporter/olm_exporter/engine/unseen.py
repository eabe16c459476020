"""Says what was not seen, and how to collect it."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Kinds
from olm_exporter.olm_v0 import evidence, fixes
from olm_exporter.olm_v0.build import Snapshot


def unseen(snapshot: Snapshot) -> dict[type[o.Object], str]:
    """Why each kind is not fully seen wherever there are operators."""
    inventory = snapshot.inventory
    reasons = {}
    for kind in o.STORED_TYPES:
        if inventory.seen(kind):
            continue
        plural = f"{kind.kind.name}s"
        missing = [name for name in snapshot.spaces if not inventory.seen(kind, name)]
        if inventory.live and (missing or kind not in inventory.sight):
            reasons[kind] = f"{plural} cannot be seen: {inventory.blind.get(kind, 'not listed yet')}"
        elif kind not in inventory.sight:
            reasons[kind] = f"the dump holds no {plural}"
        elif missing:
            reasons[kind] = f"the dump holds no {plural} for {evidence.listed(missing, 3)}"
    return reasons


def blind_spots(snapshot: Snapshot) -> list[str]:
    kinds: dict[str, list[str]] = {}
    for kind, why in snapshot.inventory.blind.items():
        kinds.setdefault(why, []).append(f"{kind.kind.name}s")
    return [f"cannot see {evidence.listed(names, 3)}: {why}" for why, names in kinds.items()]


def lacking(snapshot: Snapshot, kinds: Kinds, namespace: str) -> list[str]:
    return [f"{kind.kind.name}s" for kind in kinds if not snapshot.inventory.seen(kind, namespace)]


def collect_command(snapshot: Snapshot) -> str:
    """Empty where collecting would show no more."""
    inventory = snapshot.inventory
    if inventory.live or all(map(inventory.seen, o.STORED_TYPES)):
        return ""
    # kubectl fails on a kind that the cluster lacks, and only OpenShift has ClusterVersion.
    namespaces = [
        *(n for kind in o.OLM_TYPES for n in inventory.namespaces(kind)),
        *(s.catalog.namespace for s in inventory.every(o.Subscription)),
    ]
    openshift = o.ClusterVersion in inventory.objects or any(name.startswith("openshift-") for name in namespaces)
    resources = [kind.kind.resource for kind in o.STORED_TYPES if openshift or kind is not o.ClusterVersion]
    return fixes.kubectl("get", ",".join(resources), "--all-namespaces", "-o", "yaml")
