"""A cause with its symptoms, and two faults that must not hide each other."""

import copy

from tests.derived.edits import (
    HEALTHY,
    case,
    controller,
    crash,
    enter,
    fail_plan,
    neighbour,
    new_subscription,
    newest,
    say,
)
from tests.support.cases import CSV, EXPECTED, recorded


def with_symptom(base, name, change):
    """The recording's findings stay as they are."""
    findings = [
        f"{f['issue']} {f['impact'] or f['state']} {f['namespace']}/{f['package']}" for f in EXPECTED[base]["findings"]
    ]
    case(base, *findings, name=f"{base.split('/')[-2 if base.endswith('broken') else -1]} {name}")(change)


def _plan_stops_before_the_csv(c):
    sub = c.one("Subscription")["status"]
    old = next((csv for csv in c.every(CSV) if csv["metadata"]["name"] != sub["currentCSV"]), None)
    c.remove(CSV, sub["currentCSV"])
    sub |= {"state": "UpgradePending", "installedCSV": old["metadata"]["name"] if old else ""}
    sub["conditions"] = [x for x in sub["conditions"] if x["type"] != "ResolutionFailed"]
    if old:
        enter(c, old, "Succeeded", "InstallSucceeded")


for _base in (
    "crd-version-removed/broken",
    "crd-schema-incompatible/broken",
    "conversion-webhook-down/broken",
    "removed-api/broken",
    "field/plan-binding-roleref-immutable",
):
    with_symptom(_base, "before the CSV", _plan_stops_before_the_csv)

for _base in (
    "catalog-missing/broken",
    "catalog-unreachable/broken",
    "two-operatorgroups/broken",
    "bundle-unpack-failed/broken",
):
    with_symptom(_base, "holds up a newcomer", lambda c: new_subscription(c) and None)

for _base in ("rbac-missing/broken", "crd-deleted/broken"):
    _issue, _who = (
        EXPECTED[_base]["findings"][0]["issue"],
        "{namespace}/{package}".format(**EXPECTED[_base]["findings"][0]),
    )
    case(_base, f"{_issue} down {_who}", name=f"{_issue} crashes the pod")(lambda c: crash(c.one("Pod")))


@case("auth-reader-exists/broken", "RoleBindingConflict down metallb-system/metallb")
def binding_conflict_keeps_the_pod_unready(c):
    c.one("Pod")["status"] = recorded("pod-never-ready/broken").moved_to(c.at).one("Pod")["status"]


@case("bundle_csv_without_an_api_version", "BundleInvalid stuck backup-system/backup")
def invalid_bundle_holds_up_a_newcomer(c):
    new_subscription(c)


@case("catalog-missing/broken", "CatalogMissing blocked metering-system/")
def resolver_dials_the_missing_catalog(c):
    say(
        c.one("Subscription"),
        "ResolutionFailed",
        "error using catalogsource metering-system/vendor-catalog: no such host",
    )


@case("dependency-missing/broken", "CatalogUnhealthy blocked analytics-system/")
def dependency_is_in_a_dead_catalog(c):
    dead = recorded("catalog-unreachable/broken").one("CatalogSource")
    c.add("CatalogSource", "dependencies", "analytics-system", spec=dead["spec"], status=dead["status"])


@case("field/catalog-image-runs-as-root", "CatalogUnhealthy blocked olm/", live=False)
def resolver_still_names_a_catalog_that_was_not_listed(c):
    say(c.one("Subscription"), "CatalogSourcesUnhealthy", "targeted catalogsource olm/vendor-catalog unhealthy")
    c.one("Subscription")["status"]["conditions"][-1]["lastTransitionTime"] = c.ago(1800)
    return c.without("CatalogSource")


@case("group-account-missing/broken", "OperatorGroupMissing stuck teams-system/")
def plan_finds_no_group(c):
    c.remove("OperatorGroup")


@case("group-account-missing/broken", "OperatorGroupMultiple stuck teams-system/")
def plan_finds_two_groups(c):
    del c.one("OperatorGroup")["spec"]["serviceAccountName"]
    c.add("OperatorGroup", "second", "teams-system", spec={})


@case("group-account-missing/broken", "OperatorGroupNoTargets stuck teams-system/")
def plan_finds_a_group_with_no_targets(c):
    c.one("OperatorGroup").update(spec={"selector": {"matchLabels": {"team": "none"}}}, status={})


@case("scoped-account-forbidden/broken", "OperatorGroupAccountMissing stuck tenant-system/")
def forbidden_account_is_gone(c):
    c.remove("ServiceAccount", "installer")


@case(HEALTHY, "OperatorGroupMissing stuck backup-system/", says=['"targetNamespaces":["backup-system"]'])
def group_deleted_under_a_csv(c):
    enter(c, c.remove("OperatorGroup").one(CSV), "Failed", "NoOperatorGroup")


@case(
    HEALTHY, "InstallPlanForbidden stuck backup-system/backup", says=['"resources":["deployments"]', "NeedsReinstall"]
)
def deployment_was_forbidden(c):
    message = (
        'deployments.apps is forbidden: User "system:serviceaccount:backup-system:installer" cannot create resource '
        '"deployments" in API group "apps" in the namespace "backup-system"'
    )
    enter(c, c.one(CSV), "Failed", "InstallComponentFailedNoRetry", message)


@case("field/plan-without-status", "InstallPlanStatusMissing stuck operators/")
def subscriptions_name_the_plan_without_status(c):
    for sub in c.every("Subscription"):
        csv = f"{sub['spec']['name']}.v1.0.0"
        sub["status"] |= {"state": "UpgradePending", "currentCSV": csv, "installPlanRef": {"name": "install-bbbbb"}}


@case("csv-deleted/broken", "InstalledCSVMissing down sync-system/sync")
def csv_deleted_before_the_subscription_saw_it(c):
    c.one("Subscription")["status"] |= {"state": "UpgradePending", "installedCSV": ""}


@case("plan_timed_out", "InstallPlanFailed stuck broker-system/broker")
def plan_timed_out_before_the_csv(c):
    _plan_stops_before_the_csv(c)


for _name, _base, _impact in [
    ("a_deletion", "csv_not_finishing_deletion", "blocked"),
    ("a_subscription", "silent_subscription", "blocked"),
    ("an_approved_plan", "approved_plan_never_starts", "stuck"),
]:
    case(_base, f"ControllerDown {_impact} olm/", name=f"controller_down_explains_{_name}")(
        lambda c: controller(c, "olm-operator", "olm", 0)
    )


@case("unknown_csv_failure", "CSVStuck stuck backup-system/backup", "CSVStuck blocked backup-system/backup")
def failed_csv_whose_predecessor_hangs_on_its_finalizer(c):
    old = copy.deepcopy(recorded(HEALTHY).one(CSV))
    old["metadata"] |= {
        "name": "backup.v0.9.0",
        "uid": "old",
        "creationTimestamp": c.ago(86400),
        "deletionTimestamp": c.ago(3600),
    }
    old["status"]["phase"] = "Deleting"
    c.one(CSV)["spec"]["replaces"] = "backup.v0.9.0"
    c.objects.append(old)


@case(
    "bundle-unpack-failed/broken",
    "BundleUnpackFailed stuck storage-system/storage",
    "InstallPlanFailed stuck storage-system/broker",
)
def unpack_failure_beside_a_failed_plan(c):
    other = neighbour(c, "storage-system", "crd-version-removed/broken")
    fail_plan(other, "etcdserver: request timed out")
    say(other.one("Subscription"), "BundleUnpackFailed", "Bundle unpacking failed")
    other.at += 600  # Its plan is older than the Job.
    return c + other


@case("csv-deleted/broken", "InstalledCSVMissing down sync-system/sync", "CSVStuck stuck sync-system/backup")
def missing_csv_beside_a_failed_one(c):
    other = neighbour(c, "sync-system")
    enter(other, other.one(CSV), "Failed", "SomethingNew")
    return c + other


@case(
    "upgrade-old-pod-serves/broken",
    "OperatorCrashLoop stuck router-system/router",
    "CSVStuck stuck router-system/router",
)
def crashing_pod_does_not_explain_an_unknown_failure(c):
    enter(c, newest(c, CSV), "Failed", "SomethingNew")


@case("serviceaccount-recreated/broken", "OperatorCrashLoop down identity-system/identity")
def token_has_been_renewed_and_the_pod_still_crashes(c):
    c.at += 3600


@case(HEALTHY, live=False)
def first_install_before_its_subscription_names_the_plan(c):
    c.remove("ServiceAccount", "backup").remove("Pod").remove("Deployment")
    c.one("InstallPlan")["status"] |= {"phase": "Installing", "conditions": []}
    del c.one("Subscription")["status"]
    unmet = {
        "kind": "ServiceAccount",
        "name": "backup-operator",
        "status": "NotPresent",
        "message": "Service account does not exist",
    }
    c.one(CSV)["status"] = {"conditions": [], "requirementStatus": [unmet]}
    enter(c, c.one(CSV), "Pending", "RequirementsNotMet", ago=1)
    for obj in c.objects:
        obj["metadata"]["creationTimestamp"] = c.ago(3)


@case("rbac-missing/broken", live=False)
def csv_succeeded_on_the_old_roles_before_its_plan_had_made_new_ones(c):
    c.one("InstallPlan")["status"]["phase"] = "Installing"
    say(c.one("Subscription"), "InstallPlanPending", reason="Installing")
    c.at -= 1790
