"""Evaluation time at ten times the size, for every issue of each OLM."""

import base64
import gzip
import json
import re
import time

from olm_exporter.app import registry
from olm_exporter.app.monitor import Monitor
from tests.derived import ALL, any_case
from tests.support.cases import Case
from tests.support.cluster import key_of

SMALL, LARGE, RUNS = 60, 600, 5
_GENERATED = r"install-[a-z0-9]{5}|\b[0-9a-f]{63}\b|(?<=\"uid\": \")[0-9a-f]{8}"


def renamed(case, number, one_namespace):
    """A copy whose operators have other names, inside their bundles too. Catalogs and groups keep theirs."""
    subs, extensions = case.every("Subscription"), case.every("ClusterExtension")
    packages = {sub["spec"]["name"] for sub in subs} | {extension["metadata"]["name"] for extension in extensions}
    packages |= {csv["metadata"]["name"].partition(".v")[0] for csv in case.every("ClusterServiceVersion")}
    homes = {sub["metadata"]["namespace"] for sub in subs} | {each["spec"]["namespace"] for each in extensions}
    words = "|".join(sorted(map(re.escape, packages | homes), key=len, reverse=True)) or "$^"
    pattern = re.compile(
        rf"(?<![\w./-])(?:{words})\b(?!\.coreos)|(?<=[./])(?:{words})(?=[.\"/\\ ])(?!\.coreos)|{_GENERATED}"
    )

    def rename(text):
        return pattern.sub(lambda m: m[0] if one_namespace and m[0] in homes else f"{m[0]}{number}x", text)

    objects = json.loads(rename(json.dumps(case.objects)))
    for old, new in zip(case.objects, objects, strict=True):
        for name, packed in old.get("binaryData", {}).items():
            text = rename(gzip.decompress(base64.b64decode(base64.b64decode(packed))).decode())
            new["binaryData"][rename(name)] = base64.b64encode(base64.b64encode(gzip.compress(text.encode()))).decode()
    return Case(objects, case.at, [], case.unseen, json.loads(rename(json.dumps(case.catalogs))))


def many(case, count, one_namespace):
    copies = [renamed(case, number, one_namespace) for number in range(count)]
    objects = {key_of(obj): obj for copy in copies for obj in copy.objects}
    catalogs = {name: lines for copy in copies for name, lines in copy.catalogs.items()}
    return Case(list(objects.values()), case.at, [], case.unseen, catalogs)


def seconds(case):
    """The join, the checks, the fold and the gauges. Also gives the issues that were found."""
    snapshot, times = case.snapshot(), []
    for _ in range(RUNS):
        monitor, started = Monitor("bench", "", case.at), time.process_time()
        registry.plan(snapshot)
        monitor.publish(snapshot, monitor.evaluate(snapshot)[0])
        times.append(time.process_time() - started)
    return min(times), {issue for finding in monitor.report.findings for issue in (finding.issue, *finding.symptoms)}


def measure(_):
    chosen = {}
    for case in map(any_case, ALL):
        olm = "v1" if case.every("ClusterExtension") or case.every("ClusterCatalog") else "v0"
        if len(case.expected) == 1:
            chosen.setdefault((case.expected[0][0], olm), case)
    for layout, one_namespace in (("spread", False), ("in one namespace", True)):
        results, lost = [], []
        for (issue, olm), case in chosen.items():
            (small, _), (large, found) = (seconds(many(case, count, one_namespace)) for count in (SMALL, LARGE))
            results.append((large / small, large, f"{issue} {olm}"))
            lost += [f"{issue} {olm}"] * (issue not in found)
        results.sort(reverse=True)
        yield f"{layout}: cases, and those that lose their issue", f"{len(results)}, {lost}"
        yield f"{layout}: median growth", f"{results[len(results) // 2][0]:.1f} times"
        yield f"{layout}: most growth", ", ".join(f"{name} {ratio:.1f}" for ratio, _, name in results[:6])
        yield f"{layout}: slowest", "{1:.2f} s, {2}".format(*max(results, key=lambda result: result[1]))
