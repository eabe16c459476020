"""Which cause explains which symptom. A symptom that an active cause explains is folded into that cause's finding."""

from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.model.issue import Area, Issue, Raised, State
from olm_exporter.olm_v0.build import Snapshot
from olm_exporter.olm_v0.issues.requirements import missing_apis
from olm_exporter.olm_v0.operator import Operator

_FAILING_POD = {"OperatorCrashLoop", "OperatorNotReady"}
_NO_GROUP = {"InstallPlanFailed", "InstallPlanForbidden", "ResolutionFailed", "InstallModeUnsupported"}

# For the same operator. What a CSV lacks while its plan is unfinished is never raised: see `Delivery`.
_EXPLAINS: dict[str, set[str]] = {
    "OperatorGroupMissing": _NO_GROUP,
    "OperatorGroupMultiple": _NO_GROUP | {"APIOwnerConflict"},
    "OperatorGroupAccountMissing": {"InstallPlanFailed", "InstallPlanForbidden"},
    "OperatorGroupNoTargets": {"InstallPlanFailed", "InstallModeUnsupported"},
    "CatalogMissing": {"ResolutionFailed"},
    "CatalogUnhealthy": {"ResolutionFailed", "DependencyUnsatisfied"},
    "DuplicateSubscription": {"ResolutionFailed", "OrphanedCSV"},
    "SubscriptionBehindCSV": {"InstallPlanMissing", "ResolutionFailed", "SubscriptionStuck"},
    "InstalledCSVMissing": {
        "ApprovalPending",
        "ApprovalHoldsAutomatic",
        "ResolutionFailed",
        "SubscriptionStuck",
        "CSVStuck",
    },
    "BundleUnpackFailed": {"InstallPlanFailed", "ApprovalPending", "ApprovalHoldsAutomatic"},
    "ControllerDown": {"SubscriptionStuck", "CSVStuck"},
    "ServiceAccountMissing": _FAILING_POD | {"PodRejected", "RBACMissing", "ServiceAccountRecreated"},
    "ServiceAccountRecreated": _FAILING_POD,
    "ServiceAccountOwnerStale": {"RBACMissing"},
    "RBACMissing": _FAILING_POD,
    "RequiredAPIMissing": _FAILING_POD,
    "RoleBindingConflict": {"OperatorNotReady"},
    "ImagePullFailed": {"OperatorNotReady"},
    "OperatorCrashLoop": {"OperatorNotReady"},
    "OperatorOOMKilled": _FAILING_POD,
    "OperatorUnschedulable": {"OperatorNotReady"},
}


def explains(cause: Issue, raised: Raised, symptom: str, op: Operator) -> bool:
    """Whether an active finding that affects `op` accounts for the same operator's `symptom`."""
    if symptom in _EXPLAINS.get(cause.id, ()):
        return True
    if symptom == "SubscriptionStuck":
        # Whatever holds the resolver keeps a Subscription from getting a state, but does not stop a plan.
        stateless = op.sub is not None and not op.sub.state
        return (stateless and (cause.area is not Area.OPERATOR or op not in raised.victims)) or (
            op in raised.victims and cause.area is not Area.RESOLUTION
        )
    if symptom == "CSVStuck" and op in raised.victims:
        if cause.area is Area.PLANS:
            return op.csv is not None and op.csv.name == op.target and not op.arrived
        return cause.area is not Area.RESOLUTION
    return False


def replaced_by_prediction(symptom: Issue, raised: Raised, others: list[Raised]) -> bool:
    return symptom.awaits_person and any(
        other.state is State.LATENT and other.subject == raised.subject for other in others
    )


def providers_awaited(snapshot: Snapshot, symptom: str, op: Operator) -> list[Operator]:
    """The broken operators that should serve every API that `op` lacks. Their causes explain its finding."""
    if symptom not in ("RequiredAPIMissing", "CSVStuck") or not op.csv:
        return []
    missing = missing_apis(op, op.csv)
    if any(api.name in missing for api in op.csv.owns):
        return []
    providers = [[p for p in snapshot.providers(api) if p.csv and not p.csv.succeeded] for api in missing]
    return [p for group in providers for p in group] if all(providers) else []


assert set(_EXPLAINS).union(*_EXPLAINS.values()) <= set(CATALOGUE), "the table names an unknown issue"
