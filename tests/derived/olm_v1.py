"""OLM v1's other builds, its fallback, and its upgrade graph."""

import json

from tests.derived.edits import case, controller
from tests.support.cases import CASES, recorded

HEALTHY = "v1/v1-healthy-upgrade/installed"


def progress(obj):
    return next(c for c in obj["status"]["conditions"] if c["type"] == "Progressing")


def retrying(c, message, reason="Retrying"):
    progress(c.one("ClusterExtension")).update(reason=reason, message=message)


for _name, _issue, _message, _says in [
    ("refuses_webhooks", "BundleUnsupported", "webhookDefinitions are not supported", "does not support"),
    (
        "needs_all_namespaces",
        "InstallModeUnsupported",
        "modes do not support targeting all namespaces",
        "AllNamespaces",
    ),
    (
        "stored_version_of_4_18",
        "CRDStoredVersionRemoved",
        'validating upgrade for CRD "instances.ledger.example.com" failed: stored version "v1alpha1" removed',
        "drops v1alpha1",
    ),
    (
        "needs_finalizers",
        "InstallPlanForbidden",
        'serviceaccounts "x" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource',
        "clusterextensions/finalizers",
    ),
    ("over_quota", "InstallPlanForbidden", 'services "x" is forbidden: exceeded quota: objects', "resourcequotas"),
    ("unknown_error", "ExtensionStuck", "an error of a later OLM", "an error of a later OLM"),
]:
    case(HEALTHY, f"{_issue} stuck ledger-system/ledger", name=f"v1_{_name}", says=[_says])(
        lambda c, message=_message: retrying(c, message)
    )


@case(HEALTHY, "ExtensionStuck stuck ledger-system/ledger", says=["SomethingNew"])
def v1_unknown_reason(c):
    retrying(c, "", "SomethingNew")


@case(HEALTHY, "ServiceAccountMissing stuck ledger-system/ledger")
def v1_account_missing_on_4_18(c):
    status = c.remove("ServiceAccount", "ledger-installer").one("ClusterExtension")["status"]
    retrying(c, "retrying to get installed bundle")
    del status["install"]
    installed = next(x for x in status["conditions"] if x["type"] == "Installed")
    installed |= {"status": "Unknown", "message": 'serviceaccounts "ledger-installer" not found'}


@case("v1/v1-release-pending/broken", "ExtensionStuck stuck batcher-system/batcher", never=["secrets"])
def v1_error_of_an_older_generation(c):
    c.one("ClusterExtension")["metadata"]["generation"] = 2


@case(HEALTHY, live=False)
def v1_catalog_has_just_changed(c):
    retrying(c, 'error walking catalogs: cache for catalog "ledger-catalog" not found')
    c.one("ClusterCatalog")["status"]["lastUnpacked"] = c.ago(4)


@case("v1/v1-upgrade-old-pod-serves-boxcutter/broken", "APIOwnerConflict stuck portal-system/portal", says=["taken"])
def v1_collision_on_the_new_revision(c):
    message = 'revision object collisions in phase 0\nObject ConfigMap.v1 portal-system/taken\nAction: "Collision"'
    progress(c.one("ClusterObjectSet", "portal-2")).update(reason="Retrying", message=message)
    c.objects = [o for o in c.objects if o["kind"] != "Pod" or o["status"]["phase"] == "Running"]


@case(HEALTHY, "APIOwnerConflict latent ledger-system/ledger", says=["both", "OLM v0"])
def crd_claimed_by_both_olms(c):
    return c + recorded("serviceaccount-missing/fixed").remove("CustomResourceDefinition").replaced(
        "backup.example", "ledger.example"
    )


@case("v1/v1-deletion-stuck/broken", "DeletionStuck stuck /")
def v1_crd_outlives_its_extension(c):
    c.remove("ClusterExtension")


@case(HEALTHY, "ControllerDown blocked olmv1-system/")
def v1_new_catalog_with_catalogd_down(c):
    del c.one("ClusterCatalog")["status"]
    controller(c, "catalogd-controller-manager", "olmv1-system", 0)


@case(HEALTHY, "CatalogMissing blocked ledger-system/ledger")
def v1_expression_excludes_the_catalog(c):
    excluded = {"key": "olm.operatorframework.io/metadata.name", "operator": "NotIn", "values": ["ledger-catalog"]}
    c.one("ClusterExtension")["spec"]["source"]["catalog"]["selector"] = {"matchExpressions": [excluded]}


@case("v1/v1-package-not-found/broken", "CatalogMissing blocked mailer-system/mailer")
def v1_first_install_with_no_catalog(c):
    c.remove("ClusterCatalog")


def with_catalog(c, folder):
    (path,) = (CASES / "v1" / folder).glob("*.jsonl")
    c.catalogs = {path.stem: list(map(json.loads, path.read_text().splitlines()))}
    return c.catalogs[path.stem]


def graph(name, *findings, status, says=(), **update):
    def register(change):
        def build(c):
            lines = with_catalog(c, "v1-dead-end")
            change(c.one("ClusterExtension")["spec"]["source"]["catalog"], lines[-1]["entries"][1], lines)

        expected = {"says": says, "update": {"compactor": {"status": status, **update}}}
        case("v1/v1-dead-end/silent", *findings, name=name, live=False, **expected)(build)

    return register


STRANDED = "UpdateStranded latent compactor-system/compactor"
DEPRECATION = {"schema": "olm.deprecations", "package": "compactor"}
graph("v1_dead_end", STRANDED, status="stranded", latest="2.0.0", says=["compactor.v1.9.0"])(lambda *_: None)
graph("v1_skip_range", status="installing", next="2.0.0")(lambda _, head, __: head.update(skipRange=">=1.0.0 <2.0.0"))
graph("v1_skips", status="installing")(lambda _, head, __: head.update(skips=["compactor.v1.0.0"]))
graph("v1_self_certified", status="installing")(
    lambda source, *_: source.update(upgradeConstraintPolicy="SelfCertified")
)
graph("v1_range_excludes_a_dead_end", status="pinned")(lambda source, *_: source.update(version="~1.0"))
graph("v1_catalog_lacks_a_bundle", status="unknown")(lambda _, __, lines: lines.pop(2))
graph("v1_catalog_lacks_its_channel", status="unknown")(lambda _, __, lines: lines.pop())


@graph("v1_successor_is_deprecated", STRANDED, status="stranded", says=["is deprecated"])
def _(source, head, lines):
    head["replaces"] = "compactor.v1.0.0"
    lines.append(DEPRECATION | {"entries": [{"reference": {"schema": "olm.bundle", "name": "compactor.v2.0.0"}}]})


@graph("v1_newer_only_in_another_channel", status="current", other_channels=["fast"])
def _(source, head, lines):
    source["channels"] = ["stable"]
    lines.append(lines[-1] | {"name": "fast", "entries": [lines[-1]["entries"].pop()]})


@case("v1/v1-version-pinned/held", update={"throttle": {"status": "pinned"}}, live=False)
def v1_pinned(c):
    with_catalog(c, "v1-version-pinned")


@case(
    "v1_newer_only_in_another_channel",
    "UpgradePathMissing blocked compactor-system/compactor",
    live=False,
    says=["stable covers"],
)
def v1_channel_is_gone(c):
    c.one("ClusterExtension")["spec"]["source"]["catalog"]["channels"] = ["old"]
    retrying(c, 'error upgrading from currently installed version "1.0.0": no bundles found for package "compactor"')
