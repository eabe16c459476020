"""Reads fields out of decoded JSON. A field that is absent, null or of the wrong type reads as empty."""

import json
import sys
from typing import Any

from olm_exporter.model.objects import Condition, Labels, Rule
from olm_exporter.parsing.times import parse_time

Raw = dict[str, Any]
MAX_TEXT = 32768  # Kubernetes' own cap on a condition's message.


def at(value: Any, *path: str) -> Any:
    for key in path:
        if type(value) is not dict:
            return None
        value = value.get(key)
    return value


def text(value: Any, *path: str) -> str:
    value = at(value, *path)
    if type(value) is str:
        # JSON can spell half of a surrogate pair, which no output could encode.
        return value[:MAX_TEXT] if value.isascii() else value[:MAX_TEXT].encode(errors="replace").decode()
    return str(value) if isinstance(value, int | float) else ""


def word(value: Any, *path: str) -> str:
    """Text that many objects repeat, stored once."""
    return sys.intern(text(value, *path))


def number(value: Any, *path: str) -> int:
    digits = text(value, *path)
    return int(digits) if digits.isdecimal() and len(digits) < 30 else 0


def when(value: Any, *path: str) -> float:
    found = at(value, *path)
    return parse_time(found) if type(found) is str else 0


def mapping(value: Any, *path: str) -> Raw:
    found = at(value, *path)
    return found if type(found) is dict else {}


def entries(value: Any, *path: str) -> list[Any]:
    found = at(value, *path)
    return found if type(found) is list else []


def words(value: Any, *path: str) -> tuple[str, ...]:
    return tuple([word(entry) for entry in entries(value, *path)])


def pairs(value: Any, *path: str) -> Labels:
    return tuple(sorted((word(key), word(entry)) for key, entry in mapping(value, *path).items()))


def embedded(value: Any, *path: str) -> Any:
    """JSON that a string field holds. Numbers stay text: version 4.10 is not 4.1."""
    try:
        return json.loads(at(value, *path), parse_float=str)
    except (TypeError, ValueError, RecursionError):
        return None


def identity(raw: Raw) -> tuple[str, str, float]:
    meta = raw.get("metadata")
    return word(meta, "namespace"), text(meta, "name"), when(meta, "creationTimestamp")


def owners(raw: Raw, kind: str) -> list[Raw]:
    return [owner for owner in entries(raw, "metadata", "ownerReferences") if at(owner, "kind") == kind]


def condition(raw: Any) -> Condition:
    return Condition(
        word(raw, "type"),
        word(raw, "status"),
        word(raw, "reason"),
        text(raw, "message"),
        when(raw, "lastTransitionTime"),
    )


def find_condition(conditions: list[Any], type_: str, status: str) -> Condition | None:
    for entry in conditions:
        if at(entry, "type") == type_ and text(entry, "status") == status:
            return condition(entry)
    return None


def true_conditions(raw: Raw) -> dict[str, Condition]:
    found = (condition(entry) for entry in entries(raw, "status", "conditions") if text(entry, "status") == "True")
    return {entry.type: entry for entry in found}


def rule(raw: Any) -> Rule:
    return Rule(*(words(raw, key) for key in ("verbs", "apiGroups", "resources", "resourceNames", "nonResourceURLs")))


def bundle_property(properties: Any, type_: str) -> Any:
    return next((at(entry, "value") for entry in entries(properties) if at(entry, "type") == type_), None)
