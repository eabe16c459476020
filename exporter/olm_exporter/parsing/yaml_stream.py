"""Builds values from libyaml's events.

PyYAML's own loader holds a whole document, has no limits, and turns channel 4.10 into 4.1 and a timestamp into a
date. Here a scalar stays text unless it is null or a boolean.
"""

import re
from collections.abc import Iterator
from typing import IO, Any

import yaml

from olm_exporter.parsing.parts import MAX_DEPTH, MAX_OBJECT_CHARS, TOO_DEEP, TOO_LARGE, Number, Part, Unreadable

MAX_ALIASED_NODES = 1_000_000
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_PLAIN = {spell(word): value for word, value in _WORDS.items() for spell in (str.lower, str.title, str.upper)}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]{1,30})?(?:[eE][+-]?[0-9]{1,3})?").fullmatch


def yaml_parts(stream: IO[str]) -> Iterator[Part]:
    try:
        yield from _Builder(stream).documents()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Unreadable(f"the YAML is invalid or cut short: {error.problem}", line) from None
    except yaml.YAMLError as error:
        raise Unreadable(f"not YAML or JSON: {str(error).splitlines()[0]}", 1) from None


class _Builder:
    def __init__(self, stream: IO[str]) -> None:
        self._stream, self._read, self._line = stream, 0, 1
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._nodes = 0
        self._aliased = 0
        self._object_start = 0
        self._next: Any = yaml.CSafeLoader(self).get_event

    def read(self, size: int = -1) -> str:
        """libyaml holds a whole scalar before it gives an event, so the limit is applied to what it is fed."""
        if self._read - self._object_start > MAX_OBJECT_CHARS:
            raise Unreadable(TOO_LARGE, self._line)
        chunk = self._stream.read(size)
        self._read += len(chunk)
        return chunk

    def documents(self) -> Iterator[Part]:
        while type(event := self._next()) is not yaml.StreamEndEvent:
            if not isinstance(event, yaml.NodeEvent):
                continue
            line = self._begin(event)
            document: Any
            if type(event) is yaml.SequenceStartEvent:
                yield from self._items()
                document = []
            elif type(event) is yaml.MappingStartEvent:
                document = {}
                yield from self._members(document)
            else:
                document = self._value(event, 0)
            yield Part(document, line, False)

    def _begin(self, event: Any) -> int:
        self._object_start, self._line = int(event.start_mark.index), int(event.start_mark.line) + 1
        return self._line

    def _members(self, members: dict[str, Any]) -> Iterator[Part]:
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = str(self._value(event, 1))
            if key == "apiVersion" and key in members:
                # `kubectl get >> file` writes no `---` between one output and the next.
                yield Part(dict(members), self._begin(event), False)
                members.clear()
            event = self._next()
            if key == "items" and type(event) is yaml.SequenceStartEvent:
                yield from self._items()
                members[key] = []
            else:
                members[key] = self._value(event, 1)

    def _items(self) -> Iterator[Part]:
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            line = self._begin(event)
            yield Part(self._value(event, 1), line, True)
        self._begin(event)

    def _value(self, event: Any, depth: int) -> Any:
        before = self._nodes
        self._nodes += 1
        kind = type(event)
        value: Any
        if kind is yaml.ScalarEvent:
            value = event.value
            if not event.style:
                value = Number(value) if value < ":" and _NUMBER(value) else _PLAIN.get(value, value)
        elif kind is yaml.AliasEvent:
            return self._alias(event)
        elif depth > MAX_DEPTH:
            raise Unreadable(TOO_DEEP, event.start_mark.line + 1)
        elif kind is yaml.SequenceStartEvent:
            value = []
            while type(child := self._next()) is not yaml.SequenceEndEvent:
                value.append(self._value(child, depth + 1))
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._nodes - before)
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        value: dict[str, Any] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = (
                event.value if type(event) is yaml.ScalarEvent and not event.anchor else str(self._value(event, depth))
            )
            value[key] = self._value(self._next(), depth)
        if merged := value.pop("<<", None):
            for other in merged if type(merged) is list else [merged]:
                value = other | value if type(other) is dict else value
        return value

    def _alias(self, event: Any) -> Any:
        line = event.start_mark.line + 1
        if event.anchor not in self._anchors:
            raise Unreadable("a YAML alias names no finished anchor", line)
        value, nodes = self._anchors[event.anchor]
        self._nodes += nodes
        self._aliased += nodes
        if self._aliased > MAX_ALIASED_NODES:
            raise Unreadable(f"YAML aliases expand past the limit of {MAX_ALIASED_NODES:,} nodes", line)
        return value
