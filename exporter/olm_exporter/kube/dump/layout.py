"""The folder layout that must-gather and `oc adm inspect` write."""

import re
from typing import NamedTuple

from olm_exporter.parsing.times import parse_time

_GROUP = r"(?P<group>core|apps|batch|pods|policy|autoscaling|[^/.]+\.[^/]+)"
_PLACE = re.compile(rf"/(?:namespaces/(?P<namespace>[^/]+)|cluster-scoped-resources)/{_GROUP}/(?P<rest>.+)")
_NAMESPACE = re.compile(r"/namespaces/(?P<name>[^/]+)/(?P=name)\.yaml$")
_GO_TIME = re.compile(r"^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)(?:\.\d+)? ([+-]\d{4})", re.MULTILINE)


class Place(NamedTuple):
    root: str
    namespace: str
    resource: str  # Empty for a file that is no manifest, such as a log.
    name: str  # Empty for a file that lists the whole kind.


def place_of(path: str) -> Place | None:
    if match := _PLACE.search(path):
        stem, _, suffix = match["rest"].rpartition(".")
        plural, _, name = stem.partition("/")
        resource = f"{plural}.{match['group']}".removesuffix(".core") if suffix in ("yaml", "json") else ""
        return Place(path[: match.start()], match["namespace"] or "", resource, name)
    return None


def namespace_file(path: str) -> Place | None:
    """Any folder may have a path like this, so it is one only beside other files of the layout."""
    match = _NAMESPACE.search(path)
    return Place(path[: match.start()], "", "namespaces", match["name"]) if match else None


def taken_at(timestamp_file: str) -> float:
    times = _GO_TIME.findall(timestamp_file)
    return parse_time("".join(times[-1])) if times else 0
