"""OLM v0's wordings, stale claims and look-alikes."""

import copy

from tests.derived.edits import HEALTHY, case, container, controller, enter, fail_plan, say
from tests.support.cases import CSV, recorded

for _name, _issue, _message in [
    ("plan_timed_out", "InstallPlanFailed", "etcdserver: request timed out"),
    (
        "old_stored_version_wording",
        "CRDStoredVersionRemoved",
        "error missing existing CRD version(s) in new CRD: instances.broker.example.com: not allowed",
    ),
    (
        "old_schema_wording",
        "CRDSchemaIncompatible",
        "error validating existing CRs agains new CRD's schema: instances.broker.example.com: spec.x",
    ),
    ("plan_over_quota", "InstallPlanForbidden", 'configmaps "x" is forbidden: exceeded quota: objects'),
]:
    case("crd-version-removed/broken", f"{_issue} stuck broker-system/broker", name=_name)(
        lambda c, message=_message: fail_plan(c, message) and None
    )

for _name, _message in [
    (
        "package_left_the_catalog",
        "no operators found in package backup in the catalog referenced by subscription backup",
    ),
    ("oldest_not_found_wording", "no operators found matching the criteria of subscription backup"),
]:
    case(HEALTHY, "SubscriptionTargetNotFound blocked backup-system/backup", name=_name)(
        lambda c, message=_message: say(
            c.one("Subscription"), "ResolutionFailed", f"subscription backup exists, {message}"
        )
    )

for _name, _message in [
    (
        "stale_channel",
        "no operators found in channel old of package backup in the catalog referenced by subscription backup",
    ),
    (
        "stale_catalog",
        "no operators found from catalog vendor-catalog in namespace backup-system referenced by subscription backup",
    ),
    (
        "stale_neighbour",
        "subscription gone exists, no operators found in package gone in the catalog referenced by subscription gone",
    ),
    ("stale_connection", "error using catalogsource backup-system/vendor-catalog: rpc error: code = Unavailable"),
    ("stale_dependency", "bundle backup.v1.0.0 requires an operator with package: x, subscription backup exists"),
    (
        "stale_orphan",
        "a and b originate from package backup, clusterserviceversion backup.v1.0.0 exists and is not "
        "referenced by a subscription",
    ),
]:
    case(HEALTHY, name=_name)(lambda c, message=_message: say(c.one("Subscription"), "ResolutionFailed", message))


@case(HEALTHY, "ResolutionFailed blocked backup-system/backup")
def unknown_resolver_error(c):
    say(c.one("Subscription"), "ResolutionFailed", "an error of a later resolver")


@case("global-catalog-down/broken", "CatalogUnhealthy blocked olm/")
def old_catalog_wording(c):
    return c.replaced(
        "error using catalogsource olm/retired-mirror",
        "failed to populate resolver cache from source retired-mirror/olm",
    )


@case("package-not-found/broken", "SubscriptionTargetNotFound blocked audit-system/audit-operator")
def starting_csv_not_found(c):
    c.one("Subscription")["spec"]["startingCSV"] = "audit.v9"
    return c.replaced("found in package", "found with name audit.v9 in channel stable of package")


@case("package-not-found/broken", "SubscriptionTargetNotFound blocked audit-system/audit-operator")
def catalog_out_of_reach(c):
    c.one("CatalogSource")["metadata"]["namespace"] = c.one("Subscription")["spec"]["sourceNamespace"] = "elsewhere"
    return c.replaced("in package audit-operator in the catalog", "from catalog vendor-catalog in namespace elsewhere")


@case("dependency-missing/broken", "DependencyUnsatisfied blocked analytics-system/analytics")
def api_dependency(c):
    return c.replaced(
        "with package: warehouse and with version in range: >=2.0.0",
        "providing an API with group: a.io, version: v1, kind: B",
    )


@case("package-not-found/broken", "SubscriptionStuck blocked audit-system/audit-operator")
def silent_subscription(c):
    del c.one("Subscription")["status"]


@case("package-not-found/broken")
def new_subscription(c):
    del c.one("Subscription")["status"]
    c.one("Subscription")["metadata"]["creationTimestamp"] = c.ago(30)


@case("healthy-upgrade/upgrading", "CSVStuck stuck ledger-system/ledger")
def plan_never_runs(c):
    c.at += 1800


@case("healthy-upgrade/upgrading", "ControllerDown stuck olm/")
def controller_down(c):
    c.at += 1800
    controller(c, "catalog-operator", "olm", 0)
    controller(c, "olm-operator", "olm", 1)


@case(HEALTHY)
def application_with_a_controllers_name(c):
    controller(c, "catalog-operator", "shop", 0)


@case(HEALTHY, "CSVStuck stuck backup-system/backup", says=["a reason of a later OLM"])
def unknown_csv_failure(c):
    enter(c, c.one(CSV), "Failed", "SomethingNew", "a reason of a later OLM")


@case(HEALTHY, "CSVStuck stuck backup-system/backup", says=["Subscription's spec.config"], never=["another hash"])
def subscription_config_is_refused(c):
    c.one("Subscription")["spec"]["config"] = {"tolerations": [{"operator": "Exists", "value": "infra"}]}
    refusal = (
        'install strategy failed: Deployment.apps "backup-controller" is invalid: '
        'spec.template.spec.tolerations[0].operator: Invalid value: "infra": value must be empty'
    )
    for ago in (1800, 1700):
        enter(c, c.one(CSV), "Failed", "InstallComponentFailed", refusal, ago)
        enter(c, c.one(CSV), "Pending", "NeedsReinstall", "installing: deployment changed old hash=a, new hash=b", ago)


@case(HEALTHY)
def csv_just_left_succeeded(c):
    enter(c, c.one(CSV), "Pending", "NeedsCertRotation", ago=30)


@case(HEALTHY, "CSVStuck blocked backup-system/backup")
def csv_not_finishing_deletion(c):
    c.one(CSV)["metadata"]["deletionTimestamp"] = c.ago(1200)


@case("max-openshift-version/not-openshift", "MaxOpenShiftVersion notice network-system/network")
def capped_at_the_clusters_version(c):
    c.add("ClusterVersion", "version", "", status={"desired": {"version": "4.15.9"}})


@case("max-openshift-version/not-openshift")
def capped_above_the_next_version(c):
    c.add("ClusterVersion", "version", "", status={"desired": {"version": "4.9.9"}})
    return c.replaced('\\"4.15\\"', "4.10")


@case("serviceaccount-recreated/broken", "ServiceAccountRecreated down identity-system/identity")
def token_secret_gone(c):
    c.one("ServiceAccount", "identity")["metadata"]["creationTimestamp"] = c.ago(86400)
    pod = {"kind": "Pod", **{key: c.one("Pod")["metadata"][key] for key in ("name", "namespace", "uid")}}
    message = 'MountVolume.SetUp failed for volume "t" : secret "identity-operator-token-x7k2p" not found'
    c.add(
        "Event", "mount", "identity-system", type="Warning", reason="FailedMount", message=message, involvedObject=pod
    )


@case("serviceaccount-missing/broken", "ServiceAccountMissing down backup-system/backup")
def missing_account_rejects_the_pod(c):
    refusal = {"type": "ReplicaFailure", "status": "True", "message": "error looking up service account"}
    c.remove("Pod").one("Deployment")["status"]["conditions"].append(refusal)


@case("auth-reader-exists/broken-later", "RoleBindingConflict stuck metallb-system/metallb")
def service_cert_exists(c):
    del c.one("RoleBinding", "metallb-controller-service-cert")["metadata"]["labels"]
    return c.replaced('service-auth-reader\\" already', 'service-cert\\" already')


@case("rbac-missing/fixed", "CSVStuck stuck quota-system/quota")
def frozen_rule_is_granted(c):
    c.one(CSV)["status"] = recorded("rbac-missing/broken").one(CSV)["status"]


@case("crd-deleted/fixed", "CSVStuck stuck catalogue-system/catalogue")
def frozen_crd_is_back(c):
    c.one(CSV)["status"] = recorded("crd-deleted/broken").one(CSV)["status"]


@case("min-kube-version/broken", "KubeVersionTooOld stuck edge-system/edge", "CatalogUnhealthy blocked edge-system/")
def two_causes_in_one_namespace(c):
    c.one("CatalogSource")["status"]["connectionState"]["lastObservedState"] = "TRANSIENT_FAILURE"


@case("catalog-unreachable/broken")
def catalog_image_just_changed(c):
    status = c.one("CatalogSource")["status"]
    status["connectionState"]["lastConnect"] = status["registryService"]["createdAt"] = c.ago(20)


@case("catalog-unreachable/broken", "CatalogUnhealthy blocked vault-system/")
def catalog_retried_just_now(c):
    c.one("CatalogSource")["status"]["connectionState"]["lastConnect"] = c.ago(5)


@case("catalog-unreachable/broken", "CatalogUnhealthy blocked vault-system/")
def catalog_pod_refused(c):
    c.one("CatalogSource")["status"] = {"reason": "RegistryServerError", "message": "violates PodSecurity"}


@case(HEALTHY)
def catalog_with_a_bad_interval(c):
    c.one("CatalogSource")["status"]["reason"] = "InvalidIntervalError"


@case("operator-oom/broken", "OperatorOOMKilled down transcode-system/transcode")
def between_two_kills(c):
    container(c)["state"] = {"running": {"startedAt": c.ago(2)}}
    c.one("Deployment")["status"]["conditions"] = [
        {"type": "Progressing", "status": "False", "reason": "ProgressDeadlineExceeded"}
    ]


@case("operator-oom/fixed")
def killed_once_and_ready(c):
    container(c)["lastState"] = container(recorded("operator-oom/broken"))["lastState"]


@case("operator-oom/fixed")
def evicted_pod_lingers(c):
    pod = recorded("operator-oom/broken").one("Pod")
    pod["status"] |= {"phase": "Failed", "reason": "Evicted"}
    c.objects.append(pod)


@case("pod-never-ready/broken", "OperatorNotReady down search-ui-system/search-ui")
def container_config_error(c):
    container(c)["state"] = {"waiting": {"reason": "CreateContainerConfigError", "message": 'secret "x" not found'}}
    c.at -= 1700


@case("bad-subscription-blocks-namespace/fixed", "ImagePullFailed down gateway-system/mesh")
def operators_share_a_selector(c):
    pod = c.one("Pod", "mesh")
    pod["status"] = recorded("image-pull-failure/broken").one("Pod")["status"]
    for name in ("mesh", "cache", "gateway"):
        c = c.replaced(f'"app": "{name}"', '"control-plane": "controller-manager"')
    return c


@case("installplan-deleted/fixed")
def old_failed_plan_lingers(c):
    old = copy.deepcopy(c.one("InstallPlan"))
    old["metadata"] |= {"name": "install-old", "creationTimestamp": c.ago(86400)}
    old["status"] |= {"phase": "Failed", "message": "risk of data loss updating"}
    c.objects.append(old)


@case("crd-version-removed/broken", "CRDStoredVersionRemoved stuck broker-system/broker")
def failed_plan_deleted(c):
    c.remove("InstallPlan", "install-c4fwk")


@case("crd-version-removed/broken", "InstallPlanMissing stuck broker-system/broker")
def failed_plan_deleted_and_forgotten(c):
    c.remove("InstallPlan", "install-c4fwk").one("Subscription")["status"]["conditions"] = []


@case("crd-version-removed/broken", "CRDStoredVersionRemoved stuck broker-system/broker")
def failed_upgrade_blocks_a_neighbour(c):
    neighbour = recorded(HEALTHY).replaced("backup-system", "broker-system").remove("Namespace").remove("OperatorGroup")
    message = next(
        x["message"] for x in c.one("Subscription")["status"]["conditions"] if x["type"] == "ResolutionFailed"
    )
    say(neighbour.one("Subscription"), "ResolutionFailed", message)
    return c + neighbour.remove("CatalogSource").remove("ServiceAccount", "default")


@case("bundle-unpack-failed/broken", "BundleUnpackFailed stuck storage-system/storage")
def shared_catalog_with_a_stale_bystander(c):
    bystander = recorded("max-openshift-version/not-openshift")
    say(bystander.one("Subscription"), "BundleUnpackFailed", "an old failure")
    both = c + bystander + recorded("deprecated-channel/notice").replaced("Deprecated", "BundleUnpacking")
    for sub in both.every("Subscription"):
        sub["spec"]["sourceNamespace"] = "storage-system"
    for plan in both.every("InstallPlan"):
        plan["metadata"]["creationTimestamp"] = c.ago(86400)
    return both


@case("bundle-unpack-failed/unpacking", "BundleUnpackFailed stuck storage-system/storage")
def unpacking_for_ever(c):
    c.at += 1200


@case("scoped-account-forbidden/broken", "BundleUnpackFailed stuck tenant-system/tenant")
def old_unpack_failure_on_the_plan(c):
    status = c.one("InstallPlan")["status"]
    status |= {"phase": "Failed", "message": "bundle unpacking failed", "plan": []}
    status["bundleLookups"][0]["conditions"] = [
        {"type": "BundleLookupFailed", "status": "True", "reason": "DeadlineExceeded"}
    ]


@case("operator-not-upgradeable/broken", "OperatorNotUpgradeable blocked database-system/database")
def outdated_condition(c):
    c.one("OperatorCondition", "database.v1.0")["status"]["conditions"][0] |= {
        "status": "True",
        "observedGeneration": 1,
    }


@case("operator-not-upgradeable/notice")
def objection_overridden(c):
    c.one("OperatorCondition")["spec"]["overrides"] = [{"type": "Upgradeable", "status": "True"}]


@case("upgrade-old-pod-serves/broken", "OperatorCrashLoop down router-system/router")
def unhealthy_old_version_blocks_the_new(c):
    c.remove("Pod", "router-controller-7c44").one("Deployment")["metadata"]["labels"]["olm.owner"] = "router.v1.0.0"
    enter(c, c.one(CSV, "router.v1.0"), "Installing", "InstallWaiting")
    enter(c, c.one(CSV, "router.v1.1"), "Pending", "RequirementsUnknown")


@case("healthy-upgrade/healthy", "RequiredAPIMissing stuck ledger-system/certs")
def deleted_crd_holds_a_dependent(c):
    c.remove("CustomResourceDefinition", "instances.certs")
    for csv in c.every(CSV):
        if csv["metadata"]["name"].startswith("ledger"):
            csv["spec"]["customresourcedefinitions"]["required"] = [
                {"name": "instances.certs.example.com", "version": "v1"}
            ]
        if csv["metadata"]["namespace"] == "ledger-system":
            enter(c, csv, "Pending", "RequirementsNotMet")


@case("bundled-serviceaccount/broken", "ServiceAccountOwnerStale stuck scanner-system/scanner")
def old_owner_wording(c):
    return c.replaced("is owned by another ClusterServiceVersion", "is stale")


@case("manual-approval/waiting", "InstalledCSVMissing down mailer-system/mailer")
def csv_deleted_behind_a_waiting_plan(c):
    c.remove(CSV, "mailer").remove("Pod", "mailer").remove("Deployment", "mailer")


@case("bad-subscription-blocks-namespace/fixed", "InstallPlanFailed stuck gateway-system/gateway")
def shared_plan_fails_at_a_neighbours_step(c):
    status = c.remove(CSV, "mesh").one("InstallPlan", "install-whcvm")["status"]
    status |= {"phase": "Failed", "message": "error creating service: invalid port", "conditions": []}
    next(step for step in reversed(status["plan"]) if step["resolving"].startswith("gateway"))["status"] = "Unknown"
    c.one("Subscription", "mesh")["status"] |= {"state": "UpgradePending", "installedCSV": ""}


@case("image-pull-failure/broken", "ImagePullFailed down stream-system/stream")
def owner_conflict_is_over(c):
    conflict = {"phase": "Failed", "reason": "InterOperatorGroupOwnerConflict", "lastTransitionTime": c.ago(1900)}
    c.one(CSV)["status"]["conditions"].insert(0, conflict)


@case(HEALTHY, "OrphanedCSV blocked backup-system/backup")
def leftover_csv_beside_a_healthy_one(c):
    leftover = copy.deepcopy(c.one(CSV))
    leftover["metadata"] |= {"name": "backup.v0.9.0", "uid": "leftover"}
    c.objects.append(leftover)
    message = (
        "@existing/backup-system//backup.v0.9.0 and @existing/backup-system//backup.v1.0.0 originate from package "
        "backup, clusterserviceversion backup.v0.9.0 exists and is not referenced by a subscription"
    )
    say(c.one("Subscription"), "ResolutionFailed", message)


@case("stale-current-csv/broken", "SubscriptionBehindCSV stuck certman-system/certman")
def behind_a_version_that_skips(c):
    c.one(CSV)["spec"] |= {"version": "1.1.1-202603020000", "replaces": ""}


@case("stale-current-csv/broken", "InstalledCSVMissing stuck certman-system/certman")
def a_prerelease_has_replaced_nothing(c):
    c.one(CSV)["spec"] |= {"version": "1.1.0-202603020000", "replaces": ""}


@case("stale-current-csv/broken", "SubscriptionBehindCSV stuck certman-system/certman")
def behind_with_its_plan_pruned(c):
    c.remove("InstallPlan").one("Subscription")["status"]["installedCSV"] = "certman.v1.0.0"
