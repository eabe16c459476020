"""Seeded clusters of realistic size."""

import base64
import copy
import random
import time
from dataclasses import dataclass

from tests.support.cases import CSV, Case, recorded

FAULTS = ["serviceaccount-missing", "crd-version-removed", "image-pull-failure", "rbac-missing", "immutable-selector"]
SELECTOR_KEYS = ["app", "name", "app.kubernetes.io/name", "control-plane"]
NAMESPACES, COPIES, CSV_BYTES = 500, 5000, 60_000


@dataclass(frozen=True)
class Profile:
    operators: int
    pods: int
    accounts: int  # And as many RoleBindings.


PROFILES = {"usual": Profile(100, 5000, 2000), "tenfold": Profile(1000, 50_000, 20_000)}


def managed(obj):
    """managedFields, which are a large part of any real object and of its metadata."""

    def fields(value):
        if isinstance(value, list):
            return {f'k:{{"n":"{n}"}}': fields(entry) for n, entry in enumerate(value) if isinstance(entry, dict)}
        return {f"f:{key}": fields(entry) for key, entry in value.items()} if isinstance(value, dict) else {}

    entry = {"manager": "bench", "operation": "Update", "apiVersion": obj["apiVersion"], "fieldsType": "FieldsV1"}
    obj["metadata"]["managedFields"] = [entry | {"fieldsV1": fields(obj)}]
    return obj


def operator(number, broken=None):
    rng = random.Random(number)
    broken = number % 10 == 9 if broken is None else broken
    case = recorded(f"{rng.choice(FAULTS)}/broken" if broken else "rbac-missing/fixed").moved_to(time.time() - 3600)
    case = case.replaced(case.one("Subscription")["spec"]["name"], f"op{number}x").replaced(
        '"app"', f'"{rng.choice(SELECTOR_KEYS)}"'
    )
    for csv in case.every(CSV):
        # Half icon, which does not compress, and half prose, which does.
        csv["spec"]["icon"] = [
            {"mediatype": "image/png", "base64data": base64.b64encode(rng.randbytes(CSV_BYTES * 3 // 8)).decode()}
        ]
        csv["spec"]["description"] = "".join(
            f"Field {rng.randrange(10**4)} of the operator.\n" for _ in range(CSV_BYTES // 70)
        )
    for obj in case.objects:
        managed(obj)
    return case


def operators(profile):
    cases = [operator(number) for number in range(profile.operators)]
    return Case(
        [o for case in cases for o in case.objects], cases[0].at, sorted(f for case in cases for f in case.expected)
    )


def placed(obj, name, namespace, **meta):
    kept = {
        key: obj["metadata"][key]
        for key in ("creationTimestamp", "managedFields", "ownerReferences")
        if key in obj["metadata"]
    }
    return {**obj, "metadata": {**kept, "name": name, "namespace": namespace, **meta}}


def copies():
    for number in range(COPIES // NAMESPACES):
        csv = copy.deepcopy(operator(number, broken=False).one(CSV))
        meta, csv["status"]["reason"] = csv["metadata"], "Copied"
        for n in range(NAMESPACES):
            yield placed(
                csv,
                meta["name"],
                f"app-{n}",
                labels={"olm.copiedFrom": meta["namespace"]},
                annotations=meta["annotations"],
            )


def applications(profile):
    model = operator(0, broken=False)
    pod, account, binding = model.one("Pod"), model.one("ServiceAccount", "op"), model.one("RoleBinding")
    del account["metadata"]["ownerReferences"]
    for n in range(NAMESPACES):
        yield {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": f"app-{n}"}}
    for n in range(profile.pods):
        yield placed(pod, f"web-{n}", f"app-{n % NAMESPACES}", labels={"app": f"web-{n // 5}"})
    for n in range(profile.accounts):
        yield placed(account, f"web-{n}", f"app-{n % NAMESPACES}")
        yield placed(binding, f"web-{n}", f"app-{n % NAMESPACES}")
