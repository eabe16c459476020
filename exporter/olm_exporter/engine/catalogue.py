"""Every issue that a module under `issues` defines."""

import importlib
import pkgutil

from olm_exporter.model.issue import Area, Issue
from olm_exporter.olm_v0 import issues


def _load() -> dict[str, Issue]:
    modules = [importlib.import_module(f"{issues.__name__}.{m.name}") for m in pkgutil.iter_modules(issues.__path__)]
    found = [value for module in modules for value in vars(module).values() if isinstance(value, Issue)]
    return {issue.id: issue for issue in sorted(found, key=lambda issue: (list(Area).index(issue.area), issue.id))}


CATALOGUE = _load()
