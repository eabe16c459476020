"""Splits JSON documents into their items as the text arrives."""

import json
import re
from collections.abc import Generator, Iterator
from typing import Any, TypeVar

from olm_exporter.parsing.parts import MAX_OBJECT_CHARS, TOO_DEEP, TOO_LARGE, Part, Unreadable

T = TypeVar("T")
# A step yields None when it needs more text.
_Step = Generator[Part | None, None, T]
_TOKEN = re.compile(r"\S")
_decode = json.JSONDecoder().raw_decode


class JSONStream:
    def __init__(self) -> None:
        self._text = ""
        self._at = 0
        self._line = 1
        self._counted = 0
        self._ended = False
        self._steps = self._documents()

    def feed(self, chunk: str) -> Iterator[Part]:
        """Yields the parts that `chunk` completes. An empty chunk ends the input."""
        self._here()
        self._text, self._at, self._counted = self._text[self._at :] + chunk, 0, 0
        self._ended = not chunk
        while (part := next(self._steps, None)) is not None:
            yield part

    def _here(self) -> int:
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def _documents(self) -> _Step[None]:
        while opening := (yield from self._peek()):
            line = self._here()
            document: Any
            if opening == "[":
                yield from self._items()
                document = []
            elif opening == "{":
                document = yield from self._members()
            else:
                raise Unreadable("not a JSON object", line)
            yield Part(document, line, False)

    def _members(self) -> _Step[dict[str, Any]]:
        members: dict[str, Any] = {}
        more = yield from self._open("}")
        while more:
            key = yield from self._value()
            yield from self._take(":")
            if key == "items" and (yield from self._peek()) == "[":
                yield from self._items()
                members[key] = []
            else:
                members[str(key)] = yield from self._value()
            more = (yield from self._take(",}")) == ","
        return members

    def _items(self) -> _Step[None]:
        more = yield from self._open("]")
        while more:
            yield from self._peek()
            line = self._here()
            yield Part((yield from self._value()), line, True)
            more = (yield from self._take(",]")) == ","

    def _open(self, closing: str) -> _Step[bool]:
        """Steps into a collection, and says whether it holds anything."""
        self._at += 1
        if (yield from self._peek()) != closing:
            return True
        self._at += 1
        return False

    def _peek(self) -> _Step[str]:
        while not (token := _TOKEN.search(self._text, self._at)):
            self._at = len(self._text)
            if self._ended:
                return ""
            yield None
        self._at = token.start()
        return token.group()

    def _take(self, allowed: str) -> _Step[str]:
        found = yield from self._peek()
        if not found or found not in allowed:
            raise Unreadable(f"invalid JSON: unexpected {found!r}" if found else "the JSON is cut short", self._here())
        self._at += 1
        return found

    def _value(self) -> _Step[Any]:
        yield from self._peek()
        while True:
            try:
                value, end = _decode(self._text, self._at)
                # A number at the end of the text so far may go on in the next chunk.
                if self._ended or self._text[end : end + 1] not in ("", ".", "e", "E"):
                    self._at = end
                    return value
            except RecursionError:
                raise Unreadable(TOO_DEEP, self._here()) from None
            except json.JSONDecodeError as error:
                may_go_on = error.msg.startswith("Unterminated") or len(self._text) - error.pos < 16
                if self._ended or not may_go_on:
                    self._at = error.pos
                    raise Unreadable(f"the JSON is invalid or cut short: {error.msg}", self._here()) from None
            except ValueError as error:
                raise Unreadable(f"invalid JSON: {error}", self._here()) from None
            held = len(self._text) - self._at
            if held > MAX_OBJECT_CHARS:
                raise Unreadable(TOO_LARGE, self._here())
            # Waiting for twice the text keeps the retries linear in the value's size.
            while not self._ended and len(self._text) - self._at < min(2 * held, MAX_OBJECT_CHARS + 1):
                yield None
