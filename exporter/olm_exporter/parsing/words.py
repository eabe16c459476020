"""Lists and counts in prose."""

import heapq
from collections.abc import Iterable


def listed(names: Iterable[str], most: int = 5) -> str:
    distinct = set(names)
    more = len(distinct) - most
    return ", ".join(heapq.nsmallest(most, distinct)) + (f" and {more} more" if more > 0 else "")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
