"""The folder layout that must-gather and `oc adm inspect` write."""

import re
from typing import NamedTuple

from olm_exporter.model.objects import CSV, STORED_TYPES, Object, TokenMountFailure
from olm_exporter.parsing.times import parse_time

_GROUP = r"(?P<group>core|apps|batch|pods|policy|autoscaling|[^/.]+\.[^/]+)"
_PLACE = re.compile(rf"/(?:namespaces/(?P<namespace>[^/]+)|cluster-scoped-resources)/{_GROUP}/(?P<rest>.+)")
_TYPES = {(kind.kind.group or "core", kind.kind.plural): kind for kind in STORED_TYPES}
_GO_TIME = re.compile(r"^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)(?:\.\d+)? ([+-]\d{4})", re.MULTILINE)
_COPIED = re.compile(rb"\nmetadata:\r?\n(?: [^\n]*\n|\r?\n)*?    olm\.copiedFrom: ")


class Place(NamedTuple):
    root: str
    namespace: str
    kind: type[Object] | None  # None for a file that is never opened: logs, Secrets and all else.
    name: str  # Empty for a file that lists the whole kind.


def place_of(path: str) -> Place | None:
    if not (match := _PLACE.search(path)):
        return None
    stem, _, suffix = match["rest"].rpartition(".")
    plural, _, name = stem.partition("/")
    kind = _TYPES.get((match["group"], plural)) if suffix in ("yaml", "json") else None
    return Place(path[: match.start()], match["namespace"] or "", kind, name)


def taken_at(timestamp_file: str) -> float:
    times = _GO_TIME.findall(timestamp_file)
    return parse_time("".join(times[-1])) if times else 0


def nothing_to_read(place: Place, content: bytes) -> bool:
    """Spares the parser copied CSVs and ordinary events, which can be nine tenths of a must-gather's YAML."""
    if place.kind is TokenMountFailure:
        return b"FailedMount" not in content
    return place.kind is CSV and bool(place.name) and _is_copy(content)


def _is_copy(content: bytes) -> bool:
    label = content.find(b"\n    olm.copiedFrom: ")
    return label >= 0 and _COPIED.search(content, 0, label + 32) is not None
