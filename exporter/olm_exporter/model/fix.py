"""A fix is a list of options, least harmful first. Each is a list of steps that can be pasted in order."""

import shlex
from dataclasses import dataclass
from typing import NamedTuple

from olm_exporter.model.objects import Kinds, Object


class Syntax(NamedTuple):
    """Shell syntax of our own, which is printed as it is. Text from a cluster is never this."""

    text: str


class Output(NamedTuple):
    """A word that is `prefix`, then what a command prints."""

    prefix: str
    command: "Command"


Word = str | Syntax | Output
CONTEXT = Syntax("--context")  # Stands for the flag and its value, and is left out where there is no context.


@dataclass(frozen=True)
class Command:
    words: tuple[Word, ...]

    def __or__(self, reader: "Command") -> "Command":
        return Command((*self.words, Syntax("|"), *reader.words))

    def and_then(self, other: "Command") -> "Command":
        """A pasted script goes on after an error, so a step that must not is tied to the one before."""
        return Command((*self.words, Syntax("&&"), *other.words))

    def or_else(self, other: "Command") -> "Command":
        return Command((*self.words, Syntax("||"), *other.words))

    def into(self, file: str) -> "Command":
        return Command((*self.words, Syntax(">"), file))

    def render(self, context: str = "") -> str:
        def text(word: Word) -> str:
            if isinstance(word, str):
                return shlex.quote(word)
            if isinstance(word, Output):
                return f'{word.prefix and shlex.quote(word.prefix)}"$({word.command.render(context)})"'
            return context and f"{word.text} {shlex.quote(context)}" if word is CONTEXT else word.text

        return " ".join(filter(None, map(text, self.words)))


class Step(NamedTuple):
    text: str
    command: Command | None = None  # A step with none is a person's.
    risk: str = ""
    changes: Object | None = None  # So that the tool that manages it can be named first.


class Option(NamedTuple):
    title: str
    steps: list[Step]
    destructive: bool = False  # It can lose data or stop the operator, and is withheld unless all was seen.
    needs: Kinds = ()  # What must have been seen for that, beside what the issue needs.


Fix = list[Option]
