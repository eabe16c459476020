"""Registers a derived case, and the edits that many of them make."""

import base64
import copy
import gzip
import json

from tests.support.cases import CSV, recorded

DERIVED = {}
HEALTHY = "serviceaccount-missing/fixed"


def case(base, *findings, name=None, live=True, **expectations):
    """A finding is `Issue impact namespace/package`, with `latent` or `notice` in the place of an impact.

    The expectations are those of a recording's entry: `says`, `never` and `update`.
    """

    def label(text):
        issue, level, who = text.split()
        state = (level, "") if level in ("latent", "notice") else ("active", level)
        return issue, *state, *who.split("/")

    def register(change):
        def build():
            start = DERIVED[base]() if base in DERIVED else recorded(base)
            result = change(start) or start
            result.expected = sorted(map(label, findings))
            return result

        build.entry = {"transient": not live, **expectations}
        DERIVED[name or change.__name__] = build

    return register


def say(sub, type_, message="", reason="Reason"):
    others = [c for c in sub["status"].get("conditions", []) if c["type"] != type_]
    sub["status"]["conditions"] = [*others, {"type": type_, "status": "True", "reason": reason, "message": message}]


def enter(c, csv, phase, reason, message="", ago=1800):
    entry = {"phase": phase, "reason": reason, "message": message, "lastTransitionTime": c.ago(ago)}
    csv["status"] |= entry
    csv["status"]["conditions"].append(entry)


def fail_plan(c, message):
    (plan,) = [p for p in c.every("InstallPlan") if p["status"]["phase"] == "Failed"]
    plan["status"]["message"] = plan["status"]["conditions"][0]["message"] = message
    for sub in c.every("Subscription"):
        say(sub, "InstallPlanFailed", message)
    return plan


def container(c):
    return c.one("Pod")["status"]["containerStatuses"][0]


def controller(c, name, namespace, available):
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": name, "image": "olm"}]}}
    spec = {"selector": {"matchLabels": labels}, "template": template}
    c.add("Deployment", name, namespace, spec=spec, status={"availableReplicas": available})


def newest(c, kind):
    return max(c.every(kind), key=lambda obj: (obj["metadata"]["creationTimestamp"], obj["metadata"]["name"]))


def neighbour(c, namespace, base=HEALTHY):
    """Another recording's operator, in this case's namespace and with its group and catalog."""
    other = recorded(base)
    other = other.replaced(other.one("Subscription")["metadata"]["namespace"], namespace)
    return other.remove("Namespace").remove("OperatorGroup").remove("CatalogSource").remove("ServiceAccount", "default")


def new_subscription(c, name="latecomer"):
    """One that OLM has not got round to."""
    model = c.every("Subscription")[0]
    return c.add("Subscription", name, model["metadata"]["namespace"], spec=model["spec"] | {"name": name})


def add_event(c, about, reason, message):
    involved = {"kind": about["kind"], **{key: about["metadata"][key] for key in ("name", "namespace")}}
    fields = {"type": "Warning", "reason": reason, "message": message, "involvedObject": involved}
    c.add("Event", f"{reason.lower()}-{len(c.objects)}", involved["namespace"], **fields)


def crash(pod):
    pod["status"] = recorded("upgrade-old-pod-serves/broken").one("Pod", "router-controller-7bbc")["status"]


def add_to_plan(c, *manifests):
    plan = newest(c, "InstallPlan")
    model = plan["status"]["plan"][0]
    for manifest in manifests:
        group, _, version = manifest["apiVersion"].rpartition("/")
        resource = {"group": group, "version": version, "kind": manifest["kind"], "name": manifest["metadata"]["name"]}
        plan["status"]["plan"].append(model | {"resource": model["resource"] | resource})
    edit_bundle(c, lambda shipped: shipped.update({manifest["kind"]: manifest for manifest in manifests}))


def edit_bundle(c, change):
    """`change` is given the manifests of the newest plan's bundle, by kind."""
    name = json.loads(newest(c, "InstallPlan")["status"]["plan"][0]["resource"]["manifest"])["name"]
    bundle = c.one("ConfigMap", name)
    files = (json.loads(gzip.decompress(base64.b64decode(base64.b64decode(x)))) for x in bundle["binaryData"].values())
    change(shipped := {manifest["kind"]: manifest for manifest in files})
    packed = {kind: gzip.compress(json.dumps(manifest).encode(), mtime=0) for kind, manifest in shipped.items()}
    bundle["binaryData"] = {
        f"{kind}.yaml": base64.b64encode(base64.b64encode(x)).decode() for kind, x in packed.items()
    }


def edit_shipped_csv(c, **spec):
    edit_bundle(c, lambda shipped: shipped[CSV]["spec"].update(copy.deepcopy(spec)))
