"""The messages of OLM and Kubernetes that checks read. Every repeat is bounded, so no message is slow to match."""

import re

from olm_exporter.model.objects import Ref

_NAME = r"[A-Za-z0-9][\w.:+-]{0,252}"
_CRD = r"[a-z0-9-]{1,63}\.[a-z0-9.-]{1,190}[a-z0-9]"

# A plan's errors, in the order to test them: a failed conversion is wrapped in the validation error.
PLAN_ERRORS = {
    "ConversionWebhookDown": re.compile(r"conversion webhook for .{1,600}? failed"),
    # The second wording is from before v0.15.
    "CRDStoredVersionRemoved": re.compile(
        r"risk of data loss updating|error missing existing CRD version\(s\) in new CRD"
    ),
    # The final t of "against" comes and goes between versions.
    "CRDSchemaIncompatible": re.compile(r"error validating existing CRs agains"),
    "InstallPlanAPIRemoved": re.compile(r"api-server resource not found installing"),
    "InstallPlanForbidden": re.compile(r"is forbidden|admission webhook .{1,300} denied the request"),
}
PLAN_TRANSIENT = re.compile(r"the object has been modified|etcdserver: ")
# Old versions do not quote the name.
PLAN_CRD = re.compile(rf'(?:updating(?: CRD)?|schema(?: for)?|in new CRD):? "?(?P<crd>{_CRD})')
REMOVED_VERSION = re.compile(r"new CRD removes version (?P<version>\w{1,63})")
INVALID_RESOURCE = re.compile(rf'Kind=\w{{1,63}} "(?:(?P<namespace>{_NAME})/)?(?P<name>{_NAME})"')
MISSING_API = re.compile(r"GroupVersionKind (?P<api>[\w./-]{1,300}), Kind=(?P<kind>\w{1,63})")
LACKS_RIGHT = re.compile(
    r'User "system:serviceaccount:(?P<namespace>[a-z0-9-]{1,63}):(?P<account>[a-z0-9.-]{1,253})" '
    r'cannot (?P<verb>[a-z]{1,20}) resource "(?P<resource>[a-z0-9]{1,63})" in API group "(?P<group>[a-z0-9.-]{0,253})"'
    r"(?P<cluster_wide> at the cluster scope)?"
)
QUOTA = re.compile(r"(?:exceeded|failed) quota")

# A CSV's requirements. The three wordings of a stale owner run from the newest to the oldest.
ACCOUNT_MISSING = re.compile(r"does not exist|NotPresent")
ACCOUNT_STALE = re.compile(
    r"is owned by another ClusterServiceVersion|is not owned by this ClusterServiceVersion|is stale"
)
CRD_NOT_UPDATED = re.compile(r"CRD installed alongside other CSV")
KUBE_TOO_OLD = re.compile(r"minKubeVersion \((?P<wanted>[^)]{1,63})\) > server version \((?P<server>[^)]{1,63})\)")

# A CSV's failures.
ALREADY_EXISTS = re.compile(
    rf'\b(?P<plural>clusterrolebindings|rolebindings|roles)(?:\.rbac\.authorization\.k8s\.io)? "(?P<name>{_NAME})" '
    r"already exists"
)
IMMUTABLE_SELECTOR = re.compile(
    rf'Deployment(?:\.apps|\.extensions)? "(?P<name>{_NAME})" is invalid: .{{0,2000}}?spec\.selector: '
    r".{0,4000}?field is immutable"
)

# The resolver's clauses.
_TAIL = rf"referenced by subscription (?P<sub>{_NAME})"
_IN_CATALOG = rf"(?P<package>{_NAME}) in the catalog {_TAIL}"
_CHANNEL = r"(?P<channel>[^\s,]{0,253})"
NOT_FOUND = {
    "catalog": re.compile(
        rf"no operators found from catalog (?P<catalog>{_NAME}) in namespace (?P<home>{_NAME})? {_TAIL}"
    ),
    "package": re.compile(rf"no operators found in package {_IN_CATALOG}"),
    "channel": re.compile(rf"no operators found in channel {_CHANNEL} of package {_IN_CATALOG}"),
    "startingCSV": re.compile(
        rf"no operators found with name (?P<csv>{_NAME}) in channel {_CHANNEL} of package {_IN_CATALOG}"
    ),
    # Old versions do not say which part is missing.
    "target": re.compile(rf"no operators found matching the criteria of subscription (?P<sub>{_NAME})"),
}
REQUIRES = re.compile(
    rf"bundle (?P<bundle>{_NAME}) requires an operator (?P<what>.{{1,600}}?)(?=, (?!version:|kind:)|$)"
)
UNREFERENCED = re.compile(rf"clusterserviceversion (?P<csv>{_NAME}) exists and is not referenced by a subscription")
CLASH = re.compile(r" originate from package | provide \w")
SAME_PACKAGE = re.compile(rf" originate from package (?P<package>{_NAME})")
SUBSCRIPTION_EXISTS = re.compile(rf"subscription (?P<sub>{_NAME}) exists")
EXISTING_CSV = re.compile(rf"@existing/[a-z0-9-]{{1,63}}//(?P<csv>{_NAME})")
CONNECTION_LOST = re.compile(r"code = Unavailable|connection (?:error|refused)")
_CATALOG_ERRORS = (
    re.compile(r"error using catalogsource (?P<namespace>[a-z0-9-]{1,63})/(?P<name>[a-z0-9.-]{1,253})"),
    # Older versions put the name first.
    re.compile(
        r"failed to populate resolver cache from source (?P<name>[a-z0-9.-]{1,253})/(?P<namespace>[a-z0-9-]{1,63})"
    ),
    re.compile(r"error using catalog (?P<name>[a-z0-9.-]{1,253}) \(in namespace (?P<namespace>[a-z0-9-]{1,63})\)"),
)
TARGETED_CATALOG = re.compile(r"targeted catalogsource \S{1,320} (?P<what>missing|unhealthy)")
DEPRECATED_CHANNEL = re.compile(r"olm\.channel/(?P<channel>[^\s:]{1,253}):")


def plan_issue(error: str) -> str:
    return next((issue for issue, wording in PLAN_ERRORS.items() if wording.search(error)), "InstallPlanFailed")


def failing_catalogs(message: str) -> set[Ref]:
    return {Ref(m["namespace"], m["name"]) for wording in _CATALOG_ERRORS for m in wording.finditer(message)}


def numbers(version: str) -> tuple[int, ...]:
    """`v1.34.3+k3s` as (1, 34, 3); empty if it is no version."""
    match = re.match(r'"?v?(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?', version)
    return tuple(int(part or 0) for part in match.groups()) if match else ()
