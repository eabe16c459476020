"""Recorded states, and ways to change and judge them."""

import copy
import json
import re
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from olm_exporter.app.diagnose import judge_dump
from olm_exporter.model.objects import STORED_TYPES
from olm_exporter.outputs.document import as_json
from olm_exporter.parsing.times import parse_time, rfc3339

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests/cases"
SHARED = ROOT.parent / "shared"
EXPECTED = yaml.safe_load((CASES / "expected.yaml").read_text())
KINDS = {kind.kind.name: kind.kind for kind in STORED_TYPES}
CSV = "ClusterServiceVersion"
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")


def labels(findings):
    return sorted((f["issue"], f["state"], f["impact"], f["namespace"], f["package"]) for f in findings)


def api_version(kind):
    return f"{KINDS[kind].group}/{KINDS[kind].version}".lstrip("/")


@dataclass
class Case:
    objects: list
    at: float
    expected: list = field(default_factory=list)
    unseen: set = field(default_factory=lambda: {"ClusterVersion"})

    def every(self, kind):
        return [o for o in self.objects if o["kind"] == kind]

    def one(self, kind, name=""):
        (found,) = [o for o in self.every(kind) if o["metadata"]["name"].startswith(name)]
        return found

    def remove(self, kind, name=""):
        """The objects no longer exist."""
        self.objects = [o for o in self.objects if not (o["kind"] == kind and o["metadata"]["name"].startswith(name))]
        return self

    def add(self, kind, name, namespace, **body):
        metadata = {
            "name": name,
            "creationTimestamp": self.ago(3600),
            **({"namespace": namespace} if namespace else {}),
        }
        self.objects.append({"apiVersion": api_version(kind), "kind": kind, "metadata": metadata, **body})
        self.unseen = self.unseen - {kind}
        return self.objects[-1]

    def ago(self, seconds):
        return rfc3339(self.at - seconds)

    def without(self, *kinds):
        """The kinds were not collected."""
        return Case(
            [o for o in self.objects if o["kind"] not in kinds], self.at, self.expected, self.unseen | set(kinds)
        )

    def only(self, *kinds):
        return self.without(*(KINDS.keys() - set(kinds)))

    def replaced(self, old, new):
        text = json.dumps(self.objects)
        assert old in text
        expected = [tuple(part.replace(old, new) for part in finding) for finding in self.expected]
        return Case(json.loads(text.replace(old, new)), self.at, expected, self.unseen)

    def moved_to(self, at):
        text = _TIME.sub(lambda m: rfc3339(parse_time(m.group()) + int(at - self.at)), json.dumps(self.objects))
        return Case(json.loads(text), at, self.expected, self.unseen)

    def __add__(self, other):
        other = other.moved_to(self.at)
        return Case(
            self.objects + other.objects, self.at, sorted(self.expected + other.expected), self.unseen & other.unseen
        )

    def documents(self):
        empty = KINDS.keys() - self.unseen - {o["kind"] for o in self.objects}
        lists = [{"apiVersion": api_version(kind), "items": [], "kind": f"{kind}List"} for kind in sorted(empty)]
        return [{"apiVersion": "v1", "items": self.objects, "kind": "List"}, *lists]

    def write(self, path):
        path.write_text("\n".join(map(json.dumps, self.documents())))
        return path

    def monitor(self):
        with tempfile.TemporaryDirectory() as folder:
            return judge_dump([str(self.write(Path(folder, "dump.json")))], self.at, complete=False)

    def judge(self):
        return document(self.monitor())

    def found(self):
        return labels(self.judge()["findings"])


def document(monitor):
    result = json.loads(as_json(monitor.report, monitor.now()))
    assert not [entry for entry in result["skipped"] if "the check failed" in entry["reason"]]
    return result


@cache
def _objects(name):
    return [o for part in yaml.load_all((CASES / f"{name}.yaml").read_text(), yaml.CSafeLoader) for o in part["items"]]


def recorded(name, live=False):
    entry = EXPECTED[name]
    findings = entry.get("live", entry["findings"]) if live else entry["findings"]
    return Case(copy.deepcopy(_objects(name)), parse_time(entry["at"]), labels(findings))


def broken_together():
    first, *rest = (recorded(name) for name in EXPECTED if name.endswith("/broken"))
    return sum(rest, first)


def commands(findings):
    return [step["command"] for finding in findings for step in finding["fix"] if step["command"]]


def write_tree(case, root):
    """As must-gather lays it out: one file for each of OLM's objects, and typed lists for a few core kinds."""
    files = {
        "version": "openshift/must-gather\n",
        "timestamp": case.ago(0).replace("T", " ").replace("Z", ".5 +0000 UTC m=+1\n"),
    }
    for namespace in {o["metadata"].get("namespace") for o in case.objects} - {None}:
        for kind in KINDS.values():
            items = [o for o in case.every(kind.name) if o["metadata"].get("namespace") == namespace]
            folder = f"namespaces/{namespace}/{kind.group or 'core'}/{kind.plural}"
            if kind.group == "operators.coreos.com":
                files |= {f"{folder}/{o['metadata']['name']}.yaml": o for o in items}
            elif kind.name in ("Pod", "Deployment", "Job", "Event", "ConfigMap"):
                bare = [{key: value for key, value in o.items() if key not in ("kind", "apiVersion")} for o in items]
                files[f"{folder}.yaml"] = {
                    "apiVersion": api_version(kind.name),
                    "items": bare or None,
                    "kind": f"{kind.name}List",
                }
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(
            content if isinstance(content, str) else "---\n" + yaml.dump(content, Dumper=yaml.CSafeDumper)
        )
    return root
