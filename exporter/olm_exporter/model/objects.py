"""What is kept of each Kubernetes object. Times are Unix seconds, and 0 where the object gives none."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

OLM_GROUP = "operators.coreos.com"
RBAC_GROUP = "rbac.authorization.k8s.io"
HISTORY_LIMIT = 20  # OLM keeps this many entries in a CSV's status.conditions.

Labels = tuple[tuple[str, str], ...]


class Kind(NamedTuple):
    name: str
    group: str
    version: str
    plural: str
    namespaced: bool = True

    @property
    def resource(self) -> str:
        """The name that kubectl cannot take for another API's."""
        return f"{self.plural}.{self.group}" if self.group else self.plural


class Condition(NamedTuple):
    type: str
    status: str
    reason: str
    message: str
    since: float


class Ref(NamedTuple):
    namespace: str
    name: str

    def __str__(self) -> str:
        return f"{self.namespace}/{self.name}"


class Rule(NamedTuple):
    verbs: tuple[str, ...]
    groups: tuple[str, ...]
    resources: tuple[str, ...]
    names: tuple[str, ...]
    urls: tuple[str, ...]


@dataclass(slots=True)
class Object:
    kind: ClassVar[Kind]
    namespace: str
    name: str
    created: float


class Transition(NamedTuple):
    phase: str
    reason: str
    message: str
    at: float


class Requirement(NamedTuple):
    """An unmet entry of a CSV's requirementStatus."""

    kind: str
    name: str
    message: str
    rules: tuple[str, ...]


class Permission(NamedTuple):
    account: str
    cluster_wide: bool
    rule: Rule


class Workload(NamedTuple):
    """A Deployment as a CSV asks for it."""

    name: str
    selector: Labels


class API(NamedTuple):
    """A CRD or an API service, under the name that requirementStatus gives it."""

    name: str
    version: str
    is_crd: bool


@dataclass(slots=True)
class CSV(Object):
    kind = Kind("ClusterServiceVersion", OLM_GROUP, "v1alpha1", "clusterserviceversions")
    uid: str
    deleted: float
    package: str  # Empty where the CSV itself does not say.
    labelled_package: str
    version: str
    replaces: str
    group: str
    max_openshift: str
    status: Transition
    failure: Transition | None  # The newest Failed entry that OLM has not got past.
    has_succeeded: bool
    history_full: bool
    left_succeeded: float  # With no Succeeded entry in the history, the oldest entry.
    unmet: tuple[Requirement, ...]
    permissions: tuple[Permission, ...]  # Kept only while requirements are unmet.
    accounts: tuple[str, ...]
    workloads: tuple[Workload, ...]
    serving: tuple[str, ...]  # Deployments behind a webhook or an API service.
    converts: bool
    owns: tuple[API, ...]
    requires: tuple[API, ...]
    install_modes: tuple[str, ...]

    @property
    def succeeded(self) -> bool:
        return self.status.phase == "Succeeded"

    @property
    def outgoing(self) -> bool:
        return self.status.phase in ("Replacing", "Deleting")

    @property
    def lacks_requirements(self) -> bool:
        return self.status.reason == "RequirementsNotMet"


@dataclass(slots=True)
class Subscription(Object):
    kind = Kind("Subscription", OLM_GROUP, "v1alpha1", "subscriptions")
    package: str
    channel: str
    catalog: Ref
    approval: str
    starting_csv: str
    state: str
    current_csv: str
    installed_csv: str
    plan: str
    updated: float
    conditions: dict[str, Condition]  # Only those that are True.
    visible_catalogs: tuple[Ref, ...]

    @property
    def pending(self) -> bool:
        return self.state in ("UpgradePending", "UpgradeFailed")


class Shipped(NamedTuple):
    """What a bundle's manifests hold that decides whether its plan can run."""

    crd_versions: dict[str, tuple[str, ...]]
    ownerless_accounts: frozenset[str]
    used_accounts: frozenset[str]


class PlanStep(NamedTuple):
    csv: str
    group: str
    version: str
    kind: str
    name: str
    done: bool
    optional: bool
    bundle: Ref | None  # The ConfigMap that holds the manifest, unless it is inline.

    @property
    def api(self) -> str:
        return f"{self.group}/{self.version}" if self.group else self.version


class Lookup(NamedTuple):
    csv: str
    package: str
    image: str
    catalog: Ref
    failure: Condition | None


@dataclass(slots=True)
class InstallPlan(Object):
    kind = Kind("InstallPlan", OLM_GROUP, "v1alpha1", "installplans")
    approval: str
    approved: bool
    csvs: tuple[str, ...]
    phase: str
    error: str
    started: float
    failed: float
    step_csvs: tuple[str, ...]
    steps: tuple[PlanStep, ...]  # Dropped once the plan is Complete.
    inline: Shipped | None
    lookups: tuple[Lookup, ...]

    @property
    def awaits_approval(self) -> bool:
        return self.phase == "RequiresApproval" and not self.approved


@dataclass(slots=True)
class CatalogSource(Object):
    kind = Kind("CatalogSource", OLM_GROUP, "v1alpha1", "catalogsources")
    source: str
    state: str
    reason: str
    message: str
    last_connect: float
    server_created: float


@dataclass(slots=True)
class OperatorGroup(Object):
    kind = Kind("OperatorGroup", OLM_GROUP, "v1", "operatorgroups")
    account: str
    selector: str  # Empty where the group lists its targets, or takes all namespaces.
    targets: tuple[str, ...]
    updated: float
    conditions: dict[str, Condition]


@dataclass(slots=True)
class OperatorCondition(Object):
    kind = Kind("OperatorCondition", OLM_GROUP, "v2", "operatorconditions")
    upgradeable: Condition | None
    overridden: bool
    outdated: bool


@dataclass(slots=True)
class ServiceAccount(Object):
    kind = Kind("ServiceAccount", "", "v1", "serviceaccounts")
    csv_owners: tuple[tuple[str, str], ...]  # Name and UID.
    other_owners: tuple[Labels, ...]


@dataclass(slots=True)
class Role(Object):
    kind = Kind("Role", RBAC_GROUP, "v1", "roles")
    rules: tuple[Rule, ...]


@dataclass(slots=True)
class ClusterRole(Role):
    kind = Kind("ClusterRole", RBAC_GROUP, "v1", "clusterroles", namespaced=False)


@dataclass(slots=True)
class RoleBinding(Object):
    kind = Kind("RoleBinding", RBAC_GROUP, "v1", "rolebindings")
    owner: str
    role: str
    to_cluster_role: bool
    accounts: tuple[Ref, ...]


@dataclass(slots=True)
class ClusterRoleBinding(RoleBinding):
    kind = Kind("ClusterRoleBinding", RBAC_GROUP, "v1", "clusterrolebindings", namespaced=False)


@dataclass(slots=True)
class Deployment(Object):
    kind = Kind("Deployment", "apps", "v1", "deployments")
    owner: str
    selector: Labels
    command: str
    available_replicas: int
    unavailable: Condition | None
    rejected: Condition | None
    past_deadline: bool


class Exit(NamedTuple):
    reason: str
    code: int
    ran_for: float


class Container(NamedTuple):
    """A container that is not ready."""

    name: str
    image: str
    waiting: str
    message: str
    restarts: int
    exit: Exit | None
    memory_limit: str


@dataclass(slots=True)
class Pod(Object):
    kind = Kind("Pod", "", "v1", "pods")
    uid: str
    deployment: str
    revision: str
    labels: Labels
    from_olm: bool
    account: str  # Empty where the pod mounts no token.
    ready: bool
    unready_since: float
    unschedulable: Condition | None
    containers: tuple[Container, ...]


@dataclass(slots=True)
class Job(Object):
    """A bundle's unpack Job that has not succeeded."""

    kind = Kind("Job", "batch", "v1", "jobs")
    bundle: str
    image: str
    failure: Condition | None


@dataclass(slots=True)
class Bundle(Object):
    """The ConfigMap that OLM unpacks a bundle into."""

    kind = Kind("ConfigMap", "", "v1", "configmaps")
    catalog: str
    shipped: Shipped | None
    problem: str


@dataclass(slots=True)
class TokenMountFailure(Object):
    kind = Kind("Event", "", "v1", "events")
    pod: str
    pod_uid: str
    message: str


class CRDDetail(NamedTuple):
    served: tuple[str, ...]
    storage: str
    stored: tuple[str, ...]
    established: bool
    webhook: Ref | None


@dataclass(slots=True)
class CRD(Object):
    kind = Kind("CustomResourceDefinition", "apiextensions.k8s.io", "v1", "customresourcedefinitions", False)
    revision: str
    detail: CRDDetail | None  # None where only the metadata was read.


@dataclass(slots=True)
class ClusterVersion(Object):
    kind = Kind("ClusterVersion", "config.openshift.io", "v1", "clusterversions", namespaced=False)
    version: str


@dataclass(slots=True)
class Discovery(Object):
    """What the API server says of itself: the kinds of the group-version `name`, or its own version."""

    kind = Kind("Discovery", "", "", "", namespaced=False)
    SERVER: ClassVar[str] = "version"
    kinds: frozenset[str]
    version: str


OLM_TYPES: tuple[type[Object], ...] = (CSV, Subscription, InstallPlan, CatalogSource, OperatorGroup, OperatorCondition)
RBAC_TYPES: tuple[type[Object], ...] = (Role, RoleBinding, ClusterRole, ClusterRoleBinding)
CORE_TYPES: tuple[type[Object], ...] = (ServiceAccount, Deployment, Pod, Job, Bundle, TokenMountFailure, CRD)
STORED_TYPES: tuple[type[Object], ...] = (*OLM_TYPES, *RBAC_TYPES, *CORE_TYPES, ClusterVersion)
CONTROLLERS = ("olm-operator", "catalog-operator")
OLM_NAMESPACES = ("olm", "openshift-operator-lifecycle-manager")
