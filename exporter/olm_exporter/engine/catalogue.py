"""Loads the catalogue from the providers' modules."""

import importlib
import pkgutil
from collections.abc import Iterable
from importlib.resources import files

from olm_exporter.model.catalogue import Catalogue, KnownIssue
from olm_exporter.model.issue import Area
from olm_exporter.model.provider import Provider


def load(providers: Iterable[Provider]) -> Catalogue:
    modules = [
        (provider, entry.name, importlib.import_module(f"{provider.issues}.{entry.name}"))
        for provider in providers
        for entry in pkgutil.iter_modules(importlib.import_module(provider.issues).__path__)
    ]
    catalogue: Catalogue = {}
    for provider, name, module in sorted(modules, key=lambda entry: not hasattr(entry[2], "ISSUE")):
        if hasattr(module, "ISSUE"):
            catalogue[module.ISSUE.id] = KnownIssue(module.ISSUE, {}, {})
        known = catalogue[module.CHECK.issue]
        known.checks[provider.olm] = module.CHECK
        known.runbooks[provider.olm] = files(provider.issues) / f"{name}.md"
    return dict(sorted(catalogue.items(), key=lambda entry: (list(Area).index(entry[1].issue.area), entry[0])))
