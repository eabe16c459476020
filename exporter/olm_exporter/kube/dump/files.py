"""Reads one file: the objects in it, and what it shows was asked for."""

import json
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple

from olm_exporter.kube.dump.clock import Clock
from olm_exporter.model.coverage import Seen
from olm_exporter.model.kinds import KindSpec
from olm_exporter.model.objects import Object, Ref
from olm_exporter.parsing import fields as f
from olm_exporter.parsing.documents import read_documents
from olm_exporter.parsing.managers import managed_by
from olm_exporter.parsing.parts import Part, Unreadable


class Read(NamedTuple):
    """An object as one kind keeps it. With no `kept` it has finished, and outranks an older copy that is failing."""

    kind: type[Object]
    ref: Ref
    revision: int
    kept: Object | None


class Held(NamedTuple):
    """An object that waits, compressed, for a request to read it."""

    kind: str
    ref: Ref
    revision: int
    packed: bytes


@dataclass
class Listing:
    kinds: set[str] = field(default_factory=set)  # Each as `Kind.group`.
    namespaces: set[str] = field(default_factory=set)
    seen: Seen = Seen.PRESUMED


@dataclass
class Contents:
    objects: list[Read] = field(default_factory=list)
    held: list[Held] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)
    by_kind: bool = False
    clock: Clock = field(default_factory=Clock)


class FileReader:
    def __init__(self, specs: Iterable[KindSpec], progress: Callable[[], None]) -> None:
        self.specs: dict[str, list[KindSpec]] = {}
        self._groups: dict[str, str] = {}
        for spec in specs:
            if (kind := spec.type.kind).plural:
                self.specs.setdefault(f"{kind.name}.{kind.group}", []).append(spec)
                self._groups[kind.name] = kind.group
        self._progress = progress

    def read(self, source: IO[bytes]) -> Contents:
        """Raises Unreadable, and keeps nothing, if any part of the file is broken."""
        contents, listing, lone = Contents(), Listing(), Listing(seen=Seen.PARTIAL)
        kindless: list[Part] = []
        empty: set[str] = set()
        last_item, any_document = 0, False
        for part in read_documents(source):
            self._progress()
            if part.is_item:
                last_item = part.line
                if f.text(part.value, "kind"):
                    self._take(contents, listing, part.value, part)
                else:
                    kindless.append(part)
            elif part.value is not None:
                if _is_list(part.value):
                    empty |= self._end_list(contents, listing, part, kindless, last_item)
                else:
                    self._take(contents, lone, part.value, part)
                listing, kindless, last_item, any_document = Listing(), [], 0, True
        if not any_document:
            raise Unreadable("the file is empty", 1)
        # Objects that were split out of a list bring signs of it: an empty list, or an account that nobody would name.
        has_default = any(
            read.ref.name == "default" and read.kind.kind.name == "ServiceAccount" for read in contents.objects
        )
        lone.seen = Seen.PRESUMED if empty or has_default else Seen.PARTIAL
        namespaces = {name for each in (*contents.listings, lone) for name in each.namespaces}
        contents.listings += [lone, Listing(empty, namespaces, Seen.FULL)]
        contents.by_kind = bool(empty)
        return contents

    def _end_list(self, contents: Contents, listing: Listing, part: Part, kindless: list[Part], line: int) -> set[str]:
        """Returns the kind of a typed list that is empty, and so names no namespace of its own."""
        if type(part.value) is dict and not f.text(part.value, "kind").endswith("List"):
            # kubectl writes `kind` after `items`, so a list that was cut anywhere in them lacks it.
            raise Unreadable("the list ends without its `kind`: the file is cut short", line or part.line)
        typed = {
            "kind": f.text(part.value, "kind").removesuffix("List"),
            "apiVersion": f.text(part.value, "apiVersion"),
        }
        for item in kindless:
            self._take(contents, listing, typed, item)
        if typed["kind"] and not f.text(part.value, "metadata", "continue"):
            listing.seen = Seen.FULL
        contents.listings.append(listing)
        return {self._kind_of(typed)} if typed["kind"] and not line else set()

    def _kind_of(self, typed: Any) -> str:
        """The group matters: ACM and Knative have a Subscription of their own."""
        name, api = f.text(typed, "kind"), f.text(typed, "apiVersion")
        group = api.rpartition("/")[0].removesuffix("events.k8s.io") if api else self._groups.get(name, "")
        return f"{name}.{group}"

    def _take(self, contents: Contents, listing: Listing, typed: Any, part: Part) -> None:
        raw, kind = part.value, self._kind_of(typed)
        specs = self.specs.get(kind, [])
        namespace, name, created = f.identity(f.mapping(raw))
        if not f.text(typed, "kind") or not (name or (f.text(typed, "apiVersion") and not specs)):
            raise Unreadable("not a Kubernetes object: it needs `kind` and `metadata.name`", part.line)
        ref, revision = Ref(namespace, name), f.number(raw, "metadata", "resourceVersion")
        # A manifest that was never applied, as from `helm template`, says nothing of what else a cluster has.
        if created or revision or raw.get("status") or f.text(raw, "metadata", "uid"):
            listing.kinds.add(kind)
            # A cluster-scoped object may stand for an install in a namespace.
            listing.namespaces.add(namespace or f.text(raw, "spec", "namespace"))
        contents.clock.see(raw, any(spec.primary for spec in specs))
        for spec in specs:
            if spec.cut_short and spec.cut_short(raw):
                raise Unreadable(f"the {spec.type.kind.name} that starts here is cut short", part.line)
            if spec.slim:
                if kept := spec.slim(raw):
                    kept.managed_by = managed_by(raw)
                if kept or spec.type.kind.name in ("Pod", "Job"):
                    contents.objects.append(Read(spec.type, kept.ref if kept else ref, revision, kept))
        group = kind.partition(".")[2]
        is_custom = not specs and "." in group and not group.endswith(".k8s.io")
        if is_custom or any(spec.hold and spec.hold(raw) for spec in specs):
            whole = f.typed({"apiVersion": f.text(typed, "apiVersion"), **raw}) if is_custom else raw
            contents.held.append(Held(kind, ref, revision, zlib.compress(json.dumps(whole).encode(), 1)))


def _is_list(document: Any) -> bool:
    """The name of a kind may end in List too, and its objects have names."""
    named = f.text(document, "metadata", "name")
    typed = f.text(document, "kind").endswith("List")
    return type(document) is list or "items" in f.mapping(document) or (typed and not named)
