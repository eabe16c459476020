"""Cases with no recording of their own, each made from the nearest recording. Their labels are model-labelled."""

from tests.derived import causality, field, olm_v0, olm_v1, updates  # noqa: F401 - importing registers the cases
from tests.derived.edits import DERIVED
from tests.support.cases import EXPECTED, recorded

ENTRIES = EXPECTED | {name: build.entry for name, build in DERIVED.items()}
ALL = list(ENTRIES)
LIVE = [name for name, entry in ENTRIES.items() if not entry.get("transient")]


def any_case(name, live=False):
    return DERIVED[name]() if name in DERIVED else recorded(name, live)
