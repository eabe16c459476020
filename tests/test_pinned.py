"""The whole JSON document of every case, so that moving code can be shown to change nothing."""

import json

import pytest

from tests.support.cases import EXPECTED, ROOT
from tests.support.derived import DERIVED, any_case

PINNED = json.loads((ROOT / "tests/pinned.json").read_text())


@pytest.mark.parametrize("name", [*EXPECTED, *DERIVED])
def test_the_document_is_unchanged(name):
    assert any_case(name).judge() == PINNED[name]
