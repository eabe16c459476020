"""The objects that a source holds, and where it can vouch that there are no others."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from olm_exporter.model.objects import Object

T = TypeVar("T", bound=Object)
ByNamespace = dict[str, dict[str, Any]]
EVERYWHERE = "*"
_NONE: dict[str, Any] = {}
_BY_NAME, _BY_NAME_IN_NAMESPACE = attrgetter("name"), attrgetter("namespace", "name")


class KindHealth(NamedTuple):
    kind: str
    synced: bool
    objects: int
    last_contact: float
    errors: int


@dataclass
class Inventory:
    objects: dict[type[Object], ByNamespace] = field(default_factory=dict)
    # The namespaces in which each kind was seen in full.
    sight: dict[type[Object], set[str]] = field(default_factory=dict)
    # Why a live source cannot see a kind.
    blind: dict[type[Object], str] = field(default_factory=dict)
    # Kinds that were seen earlier and are not now. Their objects are left out.
    lost: set[type[Object]] = field(default_factory=set)
    # Input that could not be read, one line each.
    problems: list[str] = field(default_factory=list)
    live: bool = False

    def add(self, obj: Object) -> None:
        self.objects.setdefault(type(obj), {}).setdefault(obj.namespace, {})[obj.name] = obj

    def cover(self, kind: type[Object], namespace: str = EVERYWHERE) -> None:
        self.sight.setdefault(kind, set()).add(namespace if kind.kind.namespaced else EVERYWHERE)

    def seen(self, kind: type[Object], namespace: str = EVERYWHERE) -> bool:
        sight = self.sight.get(kind, ())
        return EVERYWHERE in sight or namespace in sight

    def named(self, kind: type[T], namespace: str = "") -> Mapping[str, T]:
        return self.objects.get(kind, _NONE).get(namespace, _NONE)

    def get(self, kind: type[T], namespace: str, name: str) -> T | None:
        found: T | None = self.objects.get(kind, _NONE).get(namespace, _NONE).get(name)
        return found

    def absent(self, kind: type[Object], namespace: str, name: str) -> bool:
        """True only if the object is known not to exist."""
        return name not in self.named(kind, namespace) and self.seen(kind, namespace)

    def within(self, kind: type[T], namespace: str = "") -> list[T]:
        """Sorted by name, so that no result depends on the order in which objects arrived."""
        return sorted(self.named(kind, namespace).values(), key=_BY_NAME)

    def namespaces(self, kind: type[Object]) -> list[str]:
        return sorted(self.objects.get(kind, ()))

    def every(self, kind: type[T]) -> list[T]:
        found = [obj for named in self.objects.get(kind, _NONE).values() for obj in named.values()]
        return sorted(found, key=_BY_NAME_IN_NAMESPACE)
