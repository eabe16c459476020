"""`diagnose` on a must-gather of 1 GB."""

import json
import random

import yaml

from tests.bench import profiles
from tests.bench.measure import timed
from tests.support.cases import Case, labels, write_tree
from tests.support.processes import EXPORTER, run

SIZE = 10**9


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def build(root):
    """The usual cluster, with 200 events in each operator's namespace, and logs to fill the rest."""
    profile, rng = profiles.PROFILES["usual"], random.Random(2)
    case = profiles.operators(profile)
    for sub in case.every("Subscription"):
        for n in range(200):
            subject = {"kind": "Pod", "name": f"pod-{n}", "uid": rng.randbytes(16).hex()}
            profiles.managed(
                case.add(
                    "Event",
                    f"e-{n}",
                    sub["metadata"]["namespace"],
                    reason="Pulled",
                    message="Image is present",
                    involvedObject=subject,
                )
            )
    pods = [obj for obj in profiles.applications(profile) if obj["kind"] == "Pod"]
    write_tree(Case([*case.objects, *pods], case.at), root)
    for copy in profiles.copies():
        folder = root / f"namespaces/{copy['metadata']['namespace']}/operators.coreos.com/clusterserviceversions"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{copy['metadata']['name']}.yaml").write_text("---\n" + yaml.dump(copy, Dumper=yaml.CSafeDumper))
    each = (SIZE - size_of(root)) // len(pods)
    for pod in pods:
        log = (
            root / f"namespaces/{pod['metadata']['namespace']}/pods/{pod['metadata']['name']}/web/web/logs/current.log"
        )
        log.parent.mkdir(parents=True)
        line = "2026-03-02T10:15:00.{:09}Z I0302 controller.go:114] reconciled the object without a change id={:08x}\n"
        log.write_text(
            "".join(
                line.format(rng.randrange(10**9), rng.getrandbits(32))
                for _ in range(each // len(line.format(0, 0)) + 1)
            )
        )
    return case


def measure(folder):
    root = folder / "must-gather"
    case = build(root / "image")
    run("tar", "-C", folder, "-czf", archive := folder / "must-gather.tar.gz", root.name)
    yield "size", f"{size_of(root) / 10**6:.0f} MB, {archive.stat().st_size / 10**6:.0f} MB as tar.gz"
    for name, path in (("folder", root), ("tar.gz", archive)):
        seconds, peak, _, output = timed(*EXPORTER, "diagnose", path, "-o", "json")
        assert labels(json.loads(output)["findings"]) == case.expected
        yield name, f"{seconds:.1f} s, {peak:.0f} MiB"
