"""Waiting plans that will fail, their look-alikes, and catalogs."""

from tests.derived.edits import add_to_plan, case, edit_bundle, edit_shipped_csv, enter, newest, say
from tests.support.cases import CSV, recorded

SAFE, NAMESPACE = "updates/plan-renames-deployment/waiting", "atlas-system"
WAITS = f"ApprovalPending notice {NAMESPACE}/atlas"
RBAC = "rbac.authorization.k8s.io"


def fails(issue, base=SAFE, **expected):
    return case(base, f"{issue} latent {NAMESPACE}/atlas", update={"atlas": {"status": "will_fail"}}, **expected)


def passes(base=SAFE, **expected):
    return case(base, WAITS, update={"atlas": {"status": "waiting"}}, **expected)


@fails("InstallModeUnsupported", says=["does not support OwnNamespace"])
def plan_drops_the_install_mode(c):
    edit_shipped_csv(c, installModes=[{"type": "AllNamespaces", "supported": True}])


@fails("RequiredAPIMissing", says=["v2 of instances.other.example.com"])
def plan_requires_a_version_that_is_not_served(c):
    other = recorded(SAFE).replaced("atlas", "other").one("CustomResourceDefinition")
    c.objects.append(other)
    required = [{"name": other["metadata"]["name"], "version": "v2", "kind": "Instance"}]
    edit_bundle(c, lambda shipped: shipped[CSV]["spec"]["customresourcedefinitions"].update(required=required))


def _binding(role):
    body = {"roleRef": {"apiGroup": RBAC, "kind": "ClusterRole", "name": role}, "subjects": []}
    return {"apiVersion": f"{RBAC}/v1", "kind": "ClusterRoleBinding", "metadata": {"name": "atlas-work"}, **body}


def _service(ip):
    spec = {"clusterIP": ip, "ports": [{"port": 8443}]}
    return {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "metrics"}, "spec": spec}


@fails("InstallPlanImmutableField", says=["ClusterRole view", "ClusterRole edit"])
def plan_will_change_a_role_ref(c):
    c.add("ClusterRoleBinding", "atlas-work", "", roleRef=_binding("view")["roleRef"])
    add_to_plan(c, _binding("edit"))


@passes()
def plan_keeps_a_role_ref(c):
    c.add("ClusterRoleBinding", "atlas-work", "", roleRef=_binding("view")["roleRef"])
    add_to_plan(c, _binding("view"))


@fails("InstallPlanImmutableField", says=["clusterIP"])
def plan_will_make_a_service_headless(c):
    c.add("Service", "metrics", NAMESPACE, spec=_service("127.1.0.99")["spec"])
    add_to_plan(c, _service("None"))


@passes()
def plan_leaves_the_cluster_ip_to_the_server(c):
    c.add("Service", "metrics", NAMESPACE, spec=_service("127.1.0.99")["spec"])
    add_to_plan(c, _service(""))


def _enforce(c, level):
    c.one("Namespace")["metadata"]["labels"]["pod-security.kubernetes.io/enforce"] = level


@fails("PodRejected", says=["restricted", "runAsNonRoot"])
def plan_meets_a_restricted_namespace(c):
    _enforce(c, "restricted")


@passes("plan_meets_a_restricted_namespace")
def openshift_fills_in_the_security_context(c):
    c.one("Namespace")["metadata"]["annotations"] = {"openshift.io/sa.scc.uid-range": "1000700000/10000"}


@fails("InstallPlanForbidden", says=["installer", "create on clusterserviceversions"])
def groups_account_has_no_rights(c):
    c.one("OperatorGroup")["spec"]["serviceAccountName"] = "installer"
    c.add("ServiceAccount", "installer", NAMESPACE)


@passes("groups_account_has_no_rights")
def groups_account_may_do_anything(c):
    c.add("ClusterRole", "atlas-installer", "", rules=[{"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]}])
    subject = {"kind": "ServiceAccount", "name": "installer", "namespace": NAMESPACE}
    c.add(
        "ClusterRoleBinding", "atlas-installer", "", roleRef=_binding("atlas-installer")["roleRef"], subjects=[subject]
    )


@case(
    "groups_account_has_no_rights",
    WAITS,
    f"OperatorGroupAccountMissing blocked {NAMESPACE}/",
    update={"atlas": {"status": "will_fail"}},
    says=["Do not approve the plan yet"],
)
def groups_account_is_gone_before_approval(c):
    c.remove("ServiceAccount", "installer")


def _with_olm(c, version):
    edit_shipped_csv(
        c, webhookdefinitions=[{"type": "ValidatingAdmissionWebhook", "deploymentName": "atlas-controller"}]
    )
    role = {"apiGroup": RBAC, "kind": "Role", "name": "extension-apiserver-authentication-reader"}
    subject = {"kind": "ServiceAccount", "name": "atlas-operator", "namespace": NAMESPACE}
    c.add("RoleBinding", "atlas-controller-service-auth-reader", "kube-system", roleRef=role, subjects=[subject])
    server = recorded("field/serving-certificate-expired")
    server.one(CSV)["spec"]["version"] = version
    server.one(CSV)["status"] = {"conditions": []}
    enter(server, server.one(CSV), "Succeeded", "InstallSucceeded")
    return c + server if version else c


@fails("RoleBindingConflict", says=["olm.managed=true"])
def unlabelled_auth_reader_on_olm_0_27(c):
    return _with_olm(c, "0.27.0")


@passes()
def unlabelled_auth_reader_on_olm_0_28(c):
    return _with_olm(c, "0.28.0")


@passes(says=["whether this OLM does cannot be told"])
def unlabelled_auth_reader_on_an_unknown_olm(c):
    return _with_olm(c, "")


@case(
    "updates/plan-changes-selector/waiting",
    "SelectorImmutable latent kiosk-system/kiosk",
    update={"kiosk": {"status": "will_fail"}},
    live=False,
)
def prediction_stays_through_the_approval(c):
    plan = newest(c, "InstallPlan")
    plan["spec"]["approved"] = True
    plan["status"] |= {"phase": "Installing", "startTime": c.ago(3)}
    say(c.one("Subscription"), "InstallPlanPending", reason="Installing")


@case("updates/plan-changes-selector/approved", "SelectorImmutable stuck kiosk-system/kiosk")
def active_finding_replaces_the_prediction(c):
    waiting = newest(recorded("updates/plan-changes-selector/waiting"), "InstallPlan")
    newest(c, "InstallPlan")["status"]["plan"] = [step | {"status": "Created"} for step in waiting["status"]["plan"]]


@case("prediction_stays_through_the_approval", "SubscriptionStuck stuck kiosk-system/kiosk")
def approved_plan_never_starts(c):
    c.at += 30 * 86400
    plan = newest(c, "InstallPlan")
    plan["status"]["phase"] = "RequiresApproval"
    del plan["status"]["startTime"]


HEAD = "updates/at-channel-head/current"


def _head(c, version):
    (channel,) = c.one("PackageManifest")["status"]["channels"]
    channel |= {"currentCSV": f"wiki.v{version}", "entries": [{"name": f"wiki.v{version}", "version": version}]}
    channel["currentCSVDesc"]["version"] = version


for _name, _version in [("head_is_another_build", "1.0.0+build.2"), ("head_is_no_version", "latest")]:
    case(HEAD, name=_name, update={"wiki": {"status": "unknown"}})(lambda c, version=_version: _head(c, version))


@case(HEAD, update={"wiki": {"status": "ahead"}})
def head_is_a_prerelease_of_the_installed_version(c):
    _head(c, "1.0.0-rc.1")


@case(HEAD, update={"wiki": {"status": "installing"}}, live=False)
def catalog_has_just_got_a_newer_version(c):
    _head(c, "1.1.0")
    c.one("CatalogSource")["status"]["connectionState"]["lastConnect"] = c.ago(20)


@case(
    "updates/mirror-pruned-path/silent",
    "CatalogUnhealthy blocked billing-api-system/",
    update={"billing-api": {"status": "unknown"}},
)
def dead_catalogs_contents_are_not_believed(c):
    c.one("CatalogSource")["status"]["connectionState"]["lastObservedState"] = "TRANSIENT_FAILURE"


@case(HEAD, "SubscriptionTargetNotFound blocked wiki-system/wiki", says=['"source":"community"'])
def package_has_moved_to_another_catalog(c):
    c.add(
        "CatalogSource", "community", "wiki-system", **{key: c.one("CatalogSource")[key] for key in ("spec", "status")}
    )
    manifest = c.one("PackageManifest")
    manifest["status"]["catalogSource"] = manifest["metadata"]["labels"]["catalog"] = "community"
    message = (
        "subscription wiki exists, no operators found in package wiki in the catalog referenced by subscription wiki"
    )
    say(c.one("Subscription"), "ResolutionFailed", message)
