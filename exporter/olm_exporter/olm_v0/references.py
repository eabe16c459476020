"""The objects that OLM's objects point at. Sources read these, and leave the rest of their kinds alone."""

from olm_exporter.model.inventory import Inventory
from olm_exporter.model.objects import CSV, Discovery, InstallPlan, Ref, Subscription


def open_plans(inventory: Inventory) -> list[InstallPlan]:
    """Unfinished plans, without the old ones that no Subscription names any more."""
    return [
        plan
        for plan in inventory.every(InstallPlan)
        if plan.steps
        and (
            not inventory.seen(Subscription, plan.namespace)
            or any(sub.plan == plan.name for sub in inventory.named(Subscription, plan.namespace).values())
        )
    ]


def bundles(plans: list[InstallPlan]) -> set[Ref]:
    return {step.bundle for plan in plans if plan.awaits_approval for step in plan.steps if step.bundle}


def crds(inventory: Inventory, plans: list[InstallPlan]) -> set[str]:
    planned = {step.name for plan in plans for step in plan.steps if step.kind == "CustomResourceDefinition"}
    lacking = (csv for csv in inventory.every(CSV) if csv.lacks_requirements)
    return planned | {api.name for csv in lacking for api in csv.owns + csv.requires if api.is_crd}


def discovery(inventory: Inventory, plans: list[InstallPlan]) -> set[str]:
    names = {step.api for plan in plans if plan.awaits_approval for step in plan.steps if step.version}
    if any(entry.kind == CSV.kind.name for csv in inventory.every(CSV) for entry in csv.unmet):
        names.add(Discovery.SERVER)
    return names
