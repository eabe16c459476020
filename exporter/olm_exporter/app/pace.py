"""Limits evaluation to a share of the time, so that churn leaves the rest to scrapes and watches."""

SHARE = 0.25
SAVED_SECONDS = 10  # Of quiet, at most. They let a few changes in a row through without a pause.
LONGEST_PAUSE = 3


class Pace:
    def __init__(self) -> None:
        self._paid_until = 0.0

    def pause(self, cost: float, now: float) -> float:
        """How long to wait after an evaluation that took `cost` seconds of CPU."""
        self._paid_until = min(max(self._paid_until, now - SAVED_SECONDS) + cost / SHARE, now + LONGEST_PAUSE)
        return max(0, self._paid_until - now)
