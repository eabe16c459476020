"""Reads one file: the objects in it, and what it shows was asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO, Any

from olm_exporter.model import objects as o
from olm_exporter.olm_v0 import slim_bundle as bundle
from olm_exporter.olm_v0.kinds import SLIM
from olm_exporter.parsing import fields as f
from olm_exporter.parsing.documents import Part, Unreadable, read_documents
from olm_exporter.parsing.times import parse_time

_TYPES = {kind.kind.name: kind for kind in o.STORED_TYPES}
# Fields that record the past. Others, such as certsRotateAt and a pod's deletionTimestamp, can lie ahead.
_PAST = frozenset(
    {
        "creationTimestamp",
        "lastTransitionTime",
        "lastUpdateTime",
        "lastUpdated",
        "lastConnect",
        "lastProbeTime",
        "startTime",
        "startedAt",
        "finishedAt",
        "completionTime",
        "createdAt",
        "latestImageRegistryPoll",
        "lastTimestamp",
        "eventTime",
        "certsLastUpdated",
        "time",
    }
)
_NOT_STATUS = frozenset({"spec", "data", "annotations", "labels", "fieldsV1"})


@dataclass
class Contents:
    objects: list[tuple[int, o.Object]] = field(default_factory=list)  # Each with its resourceVersion.
    # Reading a bundle is slow and few are needed, so each waits until the plans are known.
    bundles: list[tuple[int, f.Raw]] = field(default_factory=list)
    kinds: set[type[o.Object]] = field(default_factory=set)
    namespaces: set[str] = field(default_factory=set)
    newest: float = 0


def read_file(source: IO[bytes], progress: Callable[[], None]) -> Contents:
    """Raises Unreadable, and keeps nothing, if any part of the file is broken."""
    contents = Contents()
    kindless: list[Part] = []
    last_item = 0
    any_document = False
    for part in read_documents(source):
        progress()
        if part.is_item:
            last_item = part.line
            if f.text(part.value, "kind"):
                _take(contents, part.value, part.value, part.line)
            else:
                kindless.append(part)
        elif part.value is not None:
            _end_document(contents, part, kindless, last_item)
            kindless, last_item, any_document = [], 0, True
    if not any_document:
        raise Unreadable("the file is empty", 1)
    return contents


def _end_document(contents: Contents, document: Part, kindless: list[Part], last_item: int) -> None:
    raw, kind = document.value, f.text(document.value, "kind")
    if not (type(raw) is list or "items" in f.mapping(raw) or kind.endswith("List")):
        _take(contents, raw, raw, document.line)
        return
    if type(raw) is dict and not kind.endswith("List"):
        # kubectl writes `kind` after `items`, so a list that was cut anywhere in them lacks it.
        raise Unreadable("the list ends without its `kind`: the file is cut short", last_item or document.line)
    item_type = {"kind": kind.removesuffix("List"), "apiVersion": f.text(raw, "apiVersion")}
    if known := _type_of(item_type):
        contents.kinds.add(known)
    for item in kindless:
        _take(contents, item.value, item_type, item.line)


def _type_of(typed: Any) -> type[o.Object] | None:
    """The group matters: ACM and Knative have a Subscription of their own."""
    known = _TYPES.get(f.text(typed, "kind"))
    api = f.text(typed, "apiVersion")
    group = api.rpartition("/")[0].removesuffix("events.k8s.io")
    return known if known and (not api or group == known.kind.group) else None


def _take(contents: Contents, raw: Any, typed: Any, line: int) -> None:
    kind = _type_of(typed)
    if not f.text(typed, "kind") or not (f.text(raw, "metadata", "name") or (f.text(typed, "apiVersion") and not kind)):
        raise Unreadable("not a Kubernetes object: it needs `kind` and `metadata.name`", line)
    if namespace := f.text(raw, "metadata", "namespace"):
        contents.namespaces.add(namespace)
    contents.newest = max(contents.newest, _newest(raw, 0))
    if not kind:
        return
    if _cut_short(kind, raw):
        raise Unreadable(f"the {kind.kind.name} that starts here is cut short", line)
    contents.kinds.add(kind)
    revision = f.number(raw, "metadata", "resourceVersion")
    if kind is o.Bundle:
        if bundle.is_bundle(raw):
            contents.bundles.append((revision, raw))
    else:
        kept = SLIM[kind](raw)
        if kept or kind in (o.Pod, o.Job):
            contents.objects.append((revision, kept or Dropped(*f.identity(raw), kind)))


@dataclass(slots=True)
class Dropped(o.Object):
    """A pod or Job that has finished. It outranks an older copy that shows it failing."""

    was: type[o.Object]


def _cut_short(kind: type[o.Object], raw: f.Raw) -> bool:
    """YAML that is cut at the end of a line still parses, but lacks fields that OLM always writes."""
    if kind not in (o.CSV, o.Subscription, o.InstallPlan):
        return False
    status = f.mapping(raw, "status")
    begun = "conditions" in status or "bundleLookups" in status
    return not ("spec" in raw or status) or (kind is not o.Subscription and begun and "phase" not in status)


def _newest(value: Any, depth: int) -> float:
    newest = 0.0
    for key, child in value.items() if type(value) is dict else enumerate(value):
        if type(child) is str:
            if key in _PAST:
                newest = max(newest, parse_time(child))
        elif type(child) in (dict, list) and depth < 6 and key not in _NOT_STATUS:
            newest = max(newest, _newest(child, depth + 1))
    return newest
