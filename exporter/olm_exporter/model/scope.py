"""The part of a cluster that the user asks about."""

from collections.abc import Iterable
from typing import NamedTuple


class Scope(NamedTuple):
    """An empty set stands for all."""

    namespaces: frozenset[str] = frozenset()
    packages: frozenset[str] = frozenset()

    def has_namespace(self, namespace: str) -> bool:
        return not self.namespaces or namespace in self.namespaces

    def unmatched(self, operators: Iterable[tuple[str, str]]) -> str:
        """The names that were asked for and that none of these namespaces and packages has."""
        found = list(operators)
        namespaces = self.namespaces.difference(namespace for namespace, _ in found) if not self.packages else ()
        packages = self.packages.difference(package for _, package in found)
        return ", ".join(
            [*(f"namespace {name}" for name in sorted(namespaces)), *(f"package {name}" for name in sorted(packages))]
        )

    def has(self, namespace: str, package: str) -> bool:
        return self.has_namespace(namespace) and (not self.packages or package in self.packages)
