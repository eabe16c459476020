"""Timestamps and durations as text."""

from datetime import UTC, datetime

_LAST = 253402300799  # The end of year 9999, the last time that `rfc3339` can write.


def parse_time(text: str) -> float:
    """Unix seconds, or 0 if `text` is no time. A time without a zone is UTC."""
    try:
        moment = datetime.fromisoformat(text.upper())
    except ValueError:
        return 0
    seconds = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    return seconds if 0 < seconds <= _LAST else 0


def rfc3339(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def age(seconds: float) -> str:
    """A duration to its two largest units: `3d 4h`, `12m`."""
    minutes = int(max(seconds, 0)) // 60
    if minutes >= 1440:
        return f"{minutes // 1440}d {minutes % 1440 // 60}h"
    if minutes >= 60:
        return f"{minutes // 60}h {minutes % 60}m"
    return f"{minutes}m" if minutes else f"{int(max(seconds, 0))}s"
