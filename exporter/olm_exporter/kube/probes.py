"""Asks the API server about an object that has just gone missing, before anything is concluded from its absence.

Each kind has its own watch. One that lags, or has died in silence, would otherwise read as a missing object.
"""

import asyncio
import re
from contextlib import suppress
from typing import NamedTuple

from olm_exporter.kube.api import FAULTS, Api, Query
from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory
from olm_exporter.parsing import fields as f

PROBE_SECONDS = 2
# Only such a name goes into a URL: text from a cluster must not be able to steer a request, to a Secret least of all.
SAFE_NAME = re.compile(r"[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?")


class Dangling(NamedTuple):
    kind: type[o.Object]
    namespace: str
    name: str  # Empty for any object of the kind.

    def is_in(self, inventory: Inventory) -> bool:
        named = inventory.named(self.kind, self.namespace)
        return self.name in named if self.name else bool(named)


def dangling(inventory: Inventory) -> set[Dangling]:
    references = {Dangling(o.ServiceAccount, c.namespace, name) for c in inventory.every(o.CSV) for name in c.accounts}
    for group in inventory.every(o.OperatorGroup):
        if group.account:
            references.add(Dangling(o.ServiceAccount, group.namespace, group.account))
    for sub in inventory.every(o.Subscription):
        references.add(Dangling(o.OperatorGroup, sub.namespace, ""))
        named = [
            Dangling(o.CatalogSource, *sub.catalog),
            Dangling(o.CSV, sub.namespace, sub.current_csv),
            Dangling(o.InstallPlan, sub.namespace, sub.plan),
        ]
        references.update(reference for reference in named if reference.name)
    return {reference for reference in references if not reference.is_in(inventory)}


async def exists(api: Api, query: Query, missing: Dangling) -> bool:
    found: list[f.Raw] = []
    if all(SAFE_NAME.fullmatch(name) for name in (missing.namespace, missing.name or "any")):
        fields = f"metadata.name={missing.name}" if missing.name else ""
        with suppress(*FAULTS):
            async with asyncio.timeout(PROBE_SECONDS):
                await api.list(
                    query._replace(namespace=missing.namespace, fields=fields, metadata_only=True),
                    "",
                    found.append,
                    PROBE_SECONDS,
                )
    return bool(found)
