"""The bindings that OLM makes for a webhook or an API service, and the rights that an account has."""

from itertools import product

from olm_exporter.cluster import objects as o
from olm_exporter.cluster.inventory import Inventory

AUTH_NAMESPACE = "kube-system"


def held_by_others(inventory: Inventory, csv: o.CSV) -> list[o.RoleBinding]:
    """Two installs of one operator share these names, and the subject shows which of them wrote last."""
    bindings = [
        binding
        for deployment in csv.serving
        for binding in (
            inventory.get(o.RoleBinding, AUTH_NAMESPACE, f"{deployment}-service-auth-reader"),
            inventory.get(o.ClusterRoleBinding, "", f"{deployment}-service-system:auth-delegator"),
        )
    ]
    return [b for b in bindings if b and b.accounts and all(ref.namespace != csv.namespace for ref in b.accounts)]


def ungranted(inventory: Inventory, csv: o.CSV) -> list[o.Permission]:
    """The CSV's rules that no role in the inventory gives to their account."""
    granted: dict[tuple[str, bool], list[o.Rule]] = {}
    for binding in [*inventory.within(o.RoleBinding, csv.namespace), *inventory.named(o.ClusterRoleBinding).values()]:
        for account in binding.accounts:
            if account.namespace != csv.namespace:
                continue
            kind, namespace = (o.ClusterRole, "") if binding.to_cluster_role else (o.Role, csv.namespace)
            if role := inventory.get(kind, namespace, binding.role):
                for cluster_wide in {False, not binding.namespace}:
                    granted.setdefault((account.name, cluster_wide), []).extend(role.rules)
    return [p for p in csv.permissions if not _covered(p.rule, granted.get((p.account, p.cluster_wide), []))]


def _covered(wanted: o.Rule, rules: list[o.Rule]) -> bool:
    def among(value: str, allowed: tuple[str, ...]) -> bool:
        return value in allowed or "*" in allowed

    return wanted in rules or (
        all(
            any(
                among(verb, r.verbs)
                and among(group, r.groups)
                and among(resource, r.resources)
                and (not r.names or name in r.names)
                for r in rules
            )
            for verb, group, resource, name in product(
                wanted.verbs, wanted.groups, wanted.resources, wanted.names or [""]
            )
        )
        and all(
            any(among(verb, r.verbs) and among(url, r.urls) for r in rules)
            for verb, url in product(wanted.verbs, wanted.urls)
        )
    )
