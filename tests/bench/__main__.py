"""`make bench`, or `make bench ARGS="usual must-gather"` for some of it."""

import compileall
import sys
import tempfile
from pathlib import Path

from tests.bench import live, must_gather
from tests.bench.profiles import PROFILES
from tests.support.cases import ROOT

compileall.compile_dir(ROOT / "exporter", quiet=1)  # As an install does.
for name in sys.argv[1:] or [*PROFILES, "must-gather"]:
    print(name)
    with tempfile.TemporaryDirectory() as folder:
        results = (
            must_gather.measure(Path(folder)) if name == "must-gather" else live.measure(Path(folder), PROFILES[name])
        )
        for what, figure in results:
            print(f"  {what:<52} {figure}", flush=True)
