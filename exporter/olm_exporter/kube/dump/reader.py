"""Reads PATHs into one inventory, and works out what they have seen and when."""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import IO, NamedTuple, cast

from olm_exporter.kube.dump import layout
from olm_exporter.kube.dump.entries import READ_ERRORS, Entry, entries
from olm_exporter.kube.dump.files import Contents, Dropped, read_file
from olm_exporter.model import objects as o
from olm_exporter.model.inventory import EVERYWHERE, Inventory
from olm_exporter.olm_v0 import references
from olm_exporter.olm_v0.slim_bundle import slim_bundle
from olm_exporter.parsing import fields as f
from olm_exporter.parsing.documents import Unreadable, as_text
from olm_exporter.parsing.parts import MAX_OBJECT_CHARS, TOO_LARGE

MAX_HELD_BYTES = 1 << 30
_MANIFEST_SUFFIXES = (".yaml", ".yml", ".json")
_LOOKS_LIKE_KUBECTL = re.compile(r'(---\s*)?(\{\s*)?"?(apiVersion|kind)"?:')
Progress = Callable[[int, int], None]


class Dump(NamedTuple):
    inventory: Inventory
    at: float  # 0 if nothing in the dump tells the time.


def read_dump(paths: Iterable[str], complete: bool = False, progress: Progress = lambda files, size: None) -> Dump:
    reader = _Reader(progress)
    for path in paths:
        reader.walk(path)
    reader.finish()
    if complete and not reader.inventory.problems:
        for kind in o.STORED_TYPES:
            reader.inventory.cover(kind)
    return Dump(reader.inventory, reader.taken or reader.newest)


@dataclass
class _Tree:
    """One must-gather or inspect folder."""

    kinds: set[type[o.Object]] = field(default_factory=set)
    namespaces: set[str] = field(default_factory=set)
    damaged: set[type[o.Object]] = field(default_factory=set)


class _Reader:
    def __init__(self, progress: Progress) -> None:
        self.inventory = Inventory()
        self.taken = self.newest = 0.0
        self._progress = progress
        self._files = self._streamed = self._held = 0
        self._revisions: dict[tuple[type[o.Object], str, str], int] = {}
        self._bundles: dict[o.Ref, f.Raw] = {}
        self._later: list[tuple[Entry, layout.Place]] = []

    def walk(self, path: str) -> None:
        trees: dict[str, _Tree] = {}
        gathers: set[str] = set()
        loose: list[Entry] = []
        files_before = self._files
        try:
            for entry in entries(path, self._advance):
                self._files += 1
                self._advance()
                folder, _, name = entry.path.rpartition("/")
                if not entry.path:
                    self._read(entry, None)
                elif name.startswith("."):
                    continue
                elif place := layout.place_of(entry.path):
                    self._in_tree(entry, place, trees.setdefault(place.root, _Tree()))
                elif name == "timestamp":
                    self.taken = max(self.taken, layout.taken_at(_start_of(entry, 1 << 20)))
                elif name == "version":
                    gathers.add(folder)
                elif not name.startswith("secrets.") and not _inside(entry, trees):
                    loose.extend(self._hold_manifest(entry))
        except READ_ERRORS as error:
            self._refuse(path, error)
            return  # Nothing can be concluded from what a broken archive lacks.
        for entry in loose:
            if not _inside(entry, trees):
                self._read(entry, None)
        for root, tree in trees.items():
            self._cover_tree(tree, root in gathers)
        if self._files == files_before:
            self._refuse(path, Unreadable("it holds no file"))

    def finish(self) -> None:
        """Reads the files that matter only if OLM's objects lead to them."""
        inventory = self.inventory
        plans = references.open_plans(inventory)
        bundles, crds = references.bundles(plans), references.crds(inventory, plans)
        homes = {*inventory.namespaces(o.CSV), *inventory.namespaces(o.Subscription)}
        catalogs = {sub.catalog.namespace for sub in inventory.every(o.Subscription)}
        lacking = {csv.namespace for csv in inventory.every(o.CSV) if csv.lacks_requirements}
        wanted_in: dict[type[o.Object] | None, set[str]] = {
            o.Job: catalogs,
            o.Bundle: {ref.namespace for ref in bundles},
            o.RoleBinding: homes | {"kube-system"},
            o.ClusterRole: {""} if lacking else set(),
            o.ClusterRoleBinding: {""},
            o.ClusterVersion: {""},
            o.CRD: {""},
            o.Deployment: homes | set(o.OLM_NAMESPACES),
        }
        for entry, place in self._later:
            unwanted_crd = place.kind is o.CRD and place.name and place.name not in crds
            if place.namespace in wanted_in.get(place.kind, homes) and not unwanted_crd:
                self._read(entry, place)
        for ref, raw in self._bundles.items():
            inventory.add(slim_bundle(raw, read=ref in bundles))

    def _in_tree(self, entry: Entry, place: layout.Place, tree: _Tree) -> None:
        if place.kind in o.OLM_TYPES:
            assert place.kind
            tree.namespaces.add(place.namespace)
            (tree.kinds if self._read(entry, place) else tree.damaged).add(place.kind)
        elif place.kind:
            self._later.append((self._hold(entry), place))

    def _cover_tree(self, tree: _Tree, is_must_gather: bool) -> None:
        kinds = set(tree.kinds)
        # must-gather asks for all of OLM's kinds in all namespaces, and writes no folder for a kind with no object.
        # Every OpenShift cluster has a CSV and a group, so those two show that it did ask.
        if is_must_gather and kinds >= {o.CSV, o.OperatorGroup}:
            kinds |= {o.Subscription, o.InstallPlan}
        for kind in kinds - tree.damaged:
            for namespace in [EVERYWHERE] if is_must_gather else tree.namespaces:
                self.inventory.cover(kind, namespace)

    def _hold_manifest(self, entry: Entry) -> list[Entry]:
        """The entry, if its name or its first line says that it is kubectl's output and not a log."""
        if entry.path.lower().endswith(_MANIFEST_SUFFIXES):
            return [self._hold(entry)]
        if entry.path.lower().endswith((".txt", ".out")) or "." not in entry.path.rpartition("/")[2]:
            with io.BufferedReader(entry.open()) as source:  # type: ignore[type-var]
                head = source.peek()
                if _LOOKS_LIKE_KUBECTL.match(as_text(io.BytesIO(head))[1]):
                    return [self._hold(entry._replace(open=lambda: source) if entry.fleeting else entry)]
        return []

    def _hold(self, entry: Entry) -> Entry:
        """An archive passes only once, so a file that may be needed later waits in memory, compressed."""
        if not entry.fleeting:
            return entry
        packer, source = zlib.compressobj(1, wbits=31), entry.open()
        packed = b"".join(map(packer.compress, iter(partial(source.read, 1 << 20), b""))) + packer.flush()
        self._held += len(packed)
        if self._held > MAX_HELD_BYTES:
            raise Unreadable(f"its manifests, compressed, pass the limit of {MAX_HELD_BYTES >> 30} GiB")
        return Entry(entry.label, entry.path, lambda: _unpacked(packed))

    def _read(self, entry: Entry, place: layout.Place | None) -> bool:
        try:
            with entry.open() as opened:
                contents = self._parse(opened, place)
        except READ_ERRORS as error:
            self._refuse(entry.label, error)
            return False
        self.newest = max(self.newest, contents.newest)
        for revision, obj in contents.objects:
            self._keep(revision, obj)
        for revision, raw in contents.bundles:
            namespace, name, _ = f.identity(raw)
            if self._is_newest((o.Bundle, namespace, name), revision):
                self._bundles[o.Ref(namespace, name)] = raw
        if not place:
            for kind in contents.kinds:
                for namespace in contents.namespaces if kind.kind.namespaced else [EVERYWHERE]:
                    self.inventory.cover(kind, namespace)
        elif place.kind and not place.name:
            self.inventory.cover(place.kind, place.namespace)
        return True

    def _parse(self, source: IO[bytes], place: layout.Place | None) -> Contents:
        if place and (place.name or place.kind is o.TokenMountFailure):
            content = source.read(MAX_OBJECT_CHARS + 1)
            if len(content) > MAX_OBJECT_CHARS:
                raise Unreadable(TOO_LARGE)
            if layout.nothing_to_read(place, content):
                return Contents()
            source = io.BytesIO(content)
        return read_file(source, self._advance)

    def _keep(self, revision: int, obj: o.Object) -> None:
        kind = obj.was if isinstance(obj, Dropped) else type(obj)
        if not self._is_newest((kind, obj.namespace, obj.name), revision):
            return
        if isinstance(obj, Dropped):
            self.inventory.objects.get(kind, {}).get(obj.namespace, {}).pop(obj.name, None)
        else:
            self.inventory.add(obj)

    def _is_newest(self, key: tuple[type[o.Object], str, str], revision: int) -> bool:
        if revision < self._revisions.get(key, 0):
            return False
        self._revisions[key] = revision
        return True

    def _advance(self, streamed: int = 0) -> None:
        self._streamed = streamed or self._streamed
        self._progress(self._files, self._streamed)

    def _refuse(self, label: str, error: Exception) -> None:
        why = error.strerror if isinstance(error, OSError) and error.strerror else error
        self.inventory.problems.append(f"{label}: {why}")


def _unpacked(packed: bytes) -> IO[bytes]:
    return cast(IO[bytes], gzip.open(io.BytesIO(packed)))


def _start_of(entry: Entry, size: int) -> str:
    with entry.open() as source:
        return as_text(source)[0].read(size)


def _inside(entry: Entry, trees: Iterable[str]) -> bool:
    """Whether a file lies in a subfolder of a must-gather, which holds many that are not Kubernetes objects."""
    folder = entry.path.rpartition("/")[0]
    return any(folder.startswith(root + "/") for root in trees)
