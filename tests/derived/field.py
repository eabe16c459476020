"""A second member of each kind of fault in the field reports, written from OLM's source."""

import copy

from tests.derived.edits import HEALTHY, add_event, case, container, enter, fail_plan, newest, say
from tests.support.cases import CSV, recorded

FAILED = "crd-version-removed/broken"
RERUN = '"phase":"Installing"'
VALIDATING = 'error validating existing CRs against new CRD\'s schema for "instances.broker.example.com": '

for _name, _issue, _message, _expected in [
    ("plan_data_invalid", "BundleInvalid", "the InstallPlan contains invalid data", {"never": [RERUN]}),
    (
        "plan_crd_refused",
        "BundleInvalid",
        'CustomResourceDefinition.apiextensions.k8s.io "instances.broker.example.com" is invalid: '
        "spec.validation.openAPIV3Schema.type: Required value",
        {"never": [RERUN], "says": ["instances.broker.example.com"]},
    ),
    (
        "plan_gvk_not_in_discovery",
        "InstallPlanAPIRemoved",
        "Unable to find GVK in discovery: monitoring.coreos.com v1 PrometheusRule",
        {"says": ["PrometheusRule in monitoring.coreos.com/v1", RERUN]},
    ),
    (
        "plan_removed_api_is_not_rerun",
        "InstallPlanAPIRemoved",
        "api-server resource not found installing CustomResourceDefinition a.b.io: GroupVersionKind "
        "apiextensions.k8s.io/v1beta1, Kind=CustomResourceDefinition not found on the cluster",
        {"never": [RERUN]},
    ),
    (
        "plan_escalates",
        "InstallPlanForbidden",
        'roles.rbac.authorization.k8s.io "x" is forbidden: user "system:serviceaccount:broker-system:installer" '
        '(groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:\n'
        '{APIGroups:["batch"], Resources:["cronjobs"], Verbs:["get" "list"]}',
        {"says": ['"resources":["cronjobs"]', "installer"]},
    ),
    (
        "plan_list_throttled",
        "InstallPlanFailed",
        f"{VALIDATING}error listing resources in GroupVersionResource broker.example.com/v1: "
        "storage is (re)initializing",
        {"says": [RERUN]},
    ),
    (
        "plan_lists_an_invalid_version",
        "InstallPlanFailed",
        f"{VALIDATING}request to convert CR from an invalid group/version: broker.example.com/v1alpha0",
        {"says": ["v1alpha0, which the CRD no longer has"]},
    ),
    (
        "plan_resource_wording_of_v0_21",
        "CRDSchemaIncompatible",
        f"{VALIDATING}error validating custom resource against new schema for Instance shop/main: [].spec.x: Required",
        {"says": ["Custom resource shop/main"]},
    ),
    (
        "plan_changes_a_cluster_ip",
        "InstallPlanImmutableField",
        'error updating service: Service "broker-metrics" is invalid: spec.clusterIPs[0]: Invalid value: '
        '[]string{"None"}: may not change once set',
        {"says": ["delete services broker-metrics"]},
    ),
    (
        "plan_changes_a_crds_scope",
        "InstallPlanImmutableField",
        'CustomResourceDefinition.apiextensions.k8s.io "instances.broker.example.com" is invalid: spec.scope: '
        'Invalid value: "Cluster": field is immutable',
        {"never": ["delete customresourcedefinitions", RERUN], "says": ["spec.scope"]},
    ),
    (
        "plan_lost_its_bundle",
        "InstallPlanFailed",
        'error finding unpacked bundle configmap for ref {ConfigMap abc}: configmap "abc" not found',
        {"never": [RERUN], "says": ["Wait until OLM has made a plan"]},
    ),
    (
        "plan_blocked_by_a_dead_webhook",
        "InstallPlanFailed",
        'Internal error occurred: failed calling webhook "policy.example.com": connection refused',
        {"says": ["Restore admission webhook policy.example.com"]},
    ),
]:
    case(FAILED, f"{_issue} stuck broker-system/broker", name=_name, **_expected)(
        lambda c, message=_message: fail_plan(c, message) and None
    )


@case(
    "field/account-shared-by-two-operators",
    "ServiceAccountOwnerStale down operators/shop",
    says=["/metadata/ownerReferences/-"],
)
def account_shared_with_a_helm_release(c):
    (account,) = [a for a in c.every("ServiceAccount") if a["metadata"].get("ownerReferences")]
    account["metadata"]["ownerReferences"].append({"apiVersion": "v1", "kind": "ConfigMap", "name": "x", "uid": "x"})


@case(HEALTHY, "APIServiceUnavailable stuck backup-system/backup", says=["v1beta1.metrics.example.com"])
def operators_own_api_service_unreachable(c):
    service = {"group": "metrics.example.com", "version": "v1beta1", "kind": "Usage", "name": "usages"}
    c.one(CSV)["spec"]["apiservicedefinitions"] = {"owned": [service | {"deploymentName": "backup-controller"}]}
    enter(c, c.one(CSV), "Installing", "InstallWaiting", "apiServices not installed")


@case("operators_own_api_service_unreachable", "APIServiceUnavailable stuck backup-system/backup")
def api_service_install_failed(c):
    enter(c, c.one(CSV), "Failed", "APIServiceInstallFailed", "APIService install failed: not found")


@case("field/apiservice-unreachable-from-control-plane", "OperatorCrashLoop down olm/packageserver")
def api_service_down_because_its_pod_is(c):
    status = recorded("serviceaccount-recreated/broken").moved_to(c.at).one("Pod")["status"]
    c.one("Pod", "packageserver")["status"] = status
    c.one("Deployment", "packageserver")["status"]["availableReplicas"] = 0


@case(HEALTHY, "BundleInvalid stuck backup-system/backup", says=["all groups"], never=["kubectl create"])
def webhook_refused_by_olm(c):
    enter(c, c.one(CSV), "Failed", "InvalidWebhookDescription", "webhook rules cannot include all groups")


@case("field/csv-owns-unserved-version", "BundleInvalid down shop-system/shop", says=["serves only v1beta1"])
def owned_version_is_in_the_crd_and_not_served(c):
    version = (spec := c.one("CustomResourceDefinition")["spec"])["versions"][-1] | {"served": True, "storage": True}
    spec["versions"] = [version | {"name": "v1", "served": False, "storage": False}, version | {"name": "v1beta1"}]
    c.one("CustomResourceDefinition")["status"]["storedVersions"] = ["v1beta1"]


@case(HEALTHY, "BundleInvalid stuck backup-system/backup", says=["backup.v1.1.0", "missing APIVersion"])
def bundle_csv_without_an_api_version(c):
    message = "failed to turn bundle into steps: bundle CSV backup.v1.1.0 missing APIVersion"
    say(c.one("Subscription"), "BundleUnpackFailed", message, "ErrorPreventedUnpacking")


@case(HEALTHY, "BundleUnpackFailed stuck backup-system/backup", says=["a fatal error"])
def unpacking_prevented_otherwise(c):
    say(c.one("Subscription"), "BundleUnpackFailed", "a fatal error", "ErrorPreventedUnpacking")


@case(HEALTHY, "InstallPlanStatusMissing blocked backup-system/backup", says=["1.5 MiB"])
def plan_too_large_for_etcd(c):
    message = "error ensuring InstallPlan: etcdserver: request is too large"
    say(c.one("Subscription"), "BundleUnpackFailed", message, "EnsureInstallPlanFailed")


@case(
    "field/bundle-too-large-to-extract", "BundleUnpackFailed stuck shop-system/shop", says=["correct the pull secret"]
)
def unpack_init_container_cannot_pull(c):
    status = c.one("Pod", "51d")["status"]
    waiting = {"reason": "ErrImagePull", "message": "unauthorized: authentication required"}
    status["initContainerStatuses"] = [
        {"name": "pull", "ready": False, "restartCount": 0, "state": {"waiting": waiting}}
    ]
    status["containerStatuses"] = []


@case("field/unpack-pod-forbidden", "BundleUnpackFailed stuck shop-system/shop", says=["describe resourcequotas"])
def unpack_pod_over_quota(c):
    c.one("Event")["message"] = 'Error creating: pods "x" is forbidden: exceeded quota: compute'


CATALOG = "field/catalog-image-runs-as-root"


@case(
    CATALOG, "CatalogUnhealthy blocked olm/", says=["cannot pull registry.example.com/vendor-catalog", "push or mirror"]
)
def catalog_image_is_not_in_the_registry(c):
    container(c)["state"] = {"waiting": {"reason": "ErrImagePull", "message": "manifest unknown"}}


@case(CATALOG, "CatalogUnhealthy blocked olm/", says=["killed by its probe", "Startup probe failed"])
def catalog_too_slow_for_its_probe(c):
    container(c).update(state={"waiting": {"reason": "CrashLoopBackOff"}}, restartCount=9)
    add_event(c, c.one("Pod"), "Unhealthy", "Startup probe failed: timeout: failed to connect service")


@case("field/catalog-pod-mutated-and-recreated", "CatalogUnhealthy blocked olm/", says=["@sha256:0a1b"])
def catalog_image_rewritten_to_a_digest(c):
    return c.replaced("mirror.example.com/vendor-catalog:latest", "registry.example.com/vendor-catalog@sha256:0a1b")


def _waits_for_its_api_service(c, retried_for):
    csv = c.one(CSV)
    for ago in (1500, 1200, 900):
        enter(c, csv, "Failed", "InstallCheckFailed", "install timeout", ago)
        enter(c, csv, "Pending", "APIServiceResourcesNeedReinstall", retried_for, ago)
        enter(c, csv, "Installing", "InstallWaiting", "apiServices not installed", ago)
    del csv["status"]["conditions"][:-20]
    c.at += 3600


@case("field/serving-certificate-expired", "ServingCertExpired stuck olm/packageserver", says=["-service-cert"])
def expired_certificate_keeps_the_api_service_down(c):
    _waits_for_its_api_service(c, "found the serving cert not active")


@case("field/serving-certificate-expired", "APIServiceUnavailable stuck olm/packageserver", never=["secrets"])
def api_service_down_after_its_certificate_was_renewed(c):
    _waits_for_its_api_service(c, "apiServices not installed")


@case("field/serving-certificate-expired", name="certificate_found_expired_a_moment_ago", live=False)
def _certificate_fails_once(c):
    csv = c.one(CSV)
    csv["status"]["conditions"] = []
    enter(c, csv, "Succeeded", "InstallSucceeded", ago=86400)
    enter(c, csv, "Failed", "APIServiceResourceIssue", "found the serving cert not active", 5)
    enter(c, csv, "Pending", "APIServiceResourcesNeedReinstall", "found the serving cert not active", 5)
    enter(c, csv, "Installing", "InstallWaiting", "apiServices not installed", 5)


@case("certificate_found_expired_a_moment_ago", "ServingCertExpired stuck olm/packageserver")
def expired_certificate_leaves_the_csv_installing(c):
    """Discovery fails on the certificate, and OLM then does not time out."""
    c.at += 900


def _only_the_newest_pod(c):
    pod = newest(c, "Pod")
    c.remove("Pod").objects.append(pod)
    return pod["metadata"]


@case("field/catalog-pod-mutated-and-recreated", "CatalogUnhealthy blocked olm/", says=["rewrites"], live=False)
def catalog_pod_remade_after_the_last_is_gone(c):
    """Each pass also resets the catalog's own times."""
    status = c.one("CatalogSource")["status"]
    status["connectionState"]["lastConnect"] = status["registryService"]["createdAt"] = c.ago(2)
    _only_the_newest_pod(c)["creationTimestamp"] = c.ago(2)


@case("field/catalog-pod-mutated-and-recreated", "CatalogUnhealthy blocked olm/", never=["mirror.example.com"])
def catalog_image_edited_and_its_pod_not_yet_replaced(c):
    _only_the_newest_pod(c)


@case("field/catalog-pod-refused-by-pod-security", "CatalogUnhealthy blocked shop-system/", says=["resourcequotas"])
def catalog_pod_over_quota(c):
    c.one("CatalogSource", "vendor")["status"]["message"] = 'pods "vendor-catalog-x" is forbidden: exceeded quota: pods'


@case("field/catalog-in-other-namespace", "CatalogMissing blocked default/", says=['"sourceNamespace":"operators"'])
def catalog_in_the_subscriptions_own_namespace(c):
    c.one("Subscription")["spec"]["sourceNamespace"] = "default"
    c.one("CatalogSource")["metadata"]["namespace"] = "operators"
    return c.replaced("operators/vendor-catalog", "default/vendor-catalog").replaced(
        "namespace operators", "namespace default"
    )


def _resolver_says(c, message):
    for sub in c.every("Subscription"):
        say(sub, "ResolutionFailed", message)


@case("field/channel-has-two-heads", "ResolutionFailed blocked shop-system/ledger", says=["no single chain"])
def installed_operators_channel_has_a_cycle(c):
    _resolver_says(
        c, 'no channel heads (entries not replaced by another entry) found in channel "stable" of package "ledger"'
    )


@case("field/channel-has-two-heads", "ResolutionFailed blocked shop-system/shop", says=["withdrawn shop.v1.0.0"])
def only_bundle_is_deprecated(c):
    _resolver_says(
        c,
        "constraints not satisfiable: subscription ledger exists, subscription shop exists, "
        "bundle vendor-catalog/olm/stable/shop.v1.0.0 is deprecated",
    )


@case("field/deleted-catalog-still-cached", "ResolutionFailed blocked shop-system/shop", says=["rollout restart"])
def deleted_catalog_in_the_newer_wording(c):
    return c.replaced(
        "failed to populate resolver cache from source retired-catalog/olm", "error using catalogsource olm/gone"
    )


@case("field/two-packages-provide-one-api", "APIOwnerConflict blocked shop-system/shop-next", says=["Gadget"])
def two_new_packages_provide_one_api(c):
    c.remove(CSV).remove("InstallPlan").remove("Deployment", "shop").remove("Pod", "shop")
    c.every("Subscription")[0]["status"] = copy.deepcopy(c.one("Subscription", "shop-next")["status"])
    c.one("Subscription", "shop-next")["metadata"]["creationTimestamp"] = c.ago(1200)
    return c.replaced("@existing/shop-system//", "vendor-catalog/olm/stable/").replaced(
        "provide Widget", "provide Gadget"
    )


@case(HEALTHY, "APIOwnerConflict stuck backup-system/backup", says=["Instance.v1.backup.example.com", "static"])
def group_with_static_apis(c):
    enter(c, c.one(CSV), "Failed", "CannotModifyStaticOperatorGroupProvidedAPIs", "static provided api operatorgroup")


@case("healthy-upgrade/healthy", "CSVStuck blocked ledger-system/", says=["Namespace ledger-system does not finish"])
def namespace_hangs_on_two_finalizers(c):
    for obj in (c.one("Namespace", "ledger-system"), *c.every(CSV)):
        obj["metadata"]["deletionTimestamp"] = c.ago(1800)
    c.one("Namespace", "ledger-system")["status"] = {"phase": "Terminating"}
    return c.remove("Subscription").remove("OperatorGroup").remove("ServiceAccount").remove("Pod").remove("Deployment")


def _loop(c, csv, reason, message, passes, period):
    for left in range(passes, 0, -1):
        enter(c, csv, "Failed", reason, message, ago=left * period)
        enter(c, csv, "Succeeded", "InstallSucceeded", ago=left * period - 1)


@case(HEALTHY, "CSVStuck stuck backup-system/backup", says=["keeps leaving Succeeded", "missing deployment"])
def csv_loops_and_is_succeeded_just_now(c):
    _loop(c, c.one(CSV), "ComponentUnhealthy", "installing: missing deployment with name=backup-controller", 4, 40)


@case(HEALTHY)
def pod_evicted_three_times_in_a_cluster_update(c):
    _loop(c, c.one(CSV), "ComponentUnhealthy", "waiting for deployment backup-controller to become ready", 3, 420)


@case(HEALTHY, "ServingCertExpired stuck backup-system/backup", says=["delete secrets backup-controller-service-cert"])
def webhooks_ca_expired_and_succeeded_just_now(c):
    c.one(CSV)["spec"]["webhookdefinitions"] = [
        {"type": "ValidatingAdmissionWebhook", "deploymentName": "backup-controller"}
    ]
    _loop(c, c.one(CSV), "APIServiceResourceIssue", "found the CA cert is not active", 4, 40)


@case("field/generated-by-plan-gone", "InstallPlanMissing blocked shop-system/ledger", says=["olm.generated-by-"])
def generated_subscription_never_installed(c):
    c.remove(CSV, "ledger").remove("Deployment", "ledger").remove("Pod", "ledger").one("Subscription", "ledger").pop(
        "status"
    )


@case("crd-deleted/fixed", "RequiredAPIMissing stuck catalogue-system/catalogue", never=["installplans"])
def another_install_moved_the_crd_on(c):
    c.one("CustomResourceDefinition")["spec"]["versions"][0]["name"] = "v2"
    c.one("CustomResourceDefinition")["status"]["storedVersions"] = ["v2"]
    enter(c, c.one(CSV), "Pending", "RequirementsNotMet")


@case("field/plan-without-status", "InstallPlanStatusMissing stuck operators/shop", says=["install-bbbbb"])
def one_subscriptions_plan_has_no_status(c):
    c.remove("Subscription", "ledger").one("InstallPlan")["spec"]["clusterServiceVersionNames"] = ["shop.v1.0.0"]


LOCKED = "field/rollout-deadlock-on-leader-lock"


@case(LOCKED, "RolloutDeadlock stuck shop-system/shop", says=["volume pvc-1"])
def old_pod_holds_the_volume(c):
    add_event(c.remove("ConfigMap"), newest(c, "Pod"), "FailedAttachVolume", 'Multi-Attach error for volume "pvc-1"')


@case(LOCKED, "RolloutDeadlock stuck shop-system/shop", says=["free ports"])
def old_pod_holds_the_host_port(c):
    message = "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports."
    condition = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message}
    newest(c.remove("ConfigMap"), "Pod")["status"] = {"phase": "Pending", "conditions": [condition]}


@case(LOCKED, "OperatorNotReady stuck shop-system/shop")
def new_pod_is_not_ready_and_nothing_is_held(c):
    c.remove("ConfigMap")


@case("manual-approval/automatic-held", "ApprovalPending notice mailer-system/spool", says=["made while"])
def manual_neighbour_has_left(c):
    for kind in ("Subscription", CSV, "Deployment", "Pod"):
        c.remove(kind, "mailer")


@case("capped_at_the_clusters_version", "MaxOpenShiftVersion notice network-system/network", says=["not MAJOR.MINOR"])
def cap_is_no_version(c):
    return c.replaced('\\"4.15\\"', '\\"4.99.1\\"')


@case("capped_at_the_clusters_version")
def cap_in_the_annotation_that_olm_ignores(c):
    return c.replaced("operatorframework.io/properties", "olm.properties")


@case("capped_at_the_clusters_version", "MaxOpenShiftVersion notice network-system/network", says=["OpenShift 5.1"])
def cap_of_4_23_is_5_0(c):
    return c.replaced('\\"4.15\\"', '\\"4.23\\"').replaced("4.15.9", "5.0.2")


@case("capped_at_the_clusters_version")
def cap_of_4_23_lets_4_22_move_on(c):
    return c.replaced('\\"4.15\\"', '\\"4.23\\"').replaced("4.15.9", "4.22.2")
