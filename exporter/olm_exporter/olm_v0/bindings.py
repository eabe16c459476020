"""The bindings that OLM makes for a webhook or an API service, and the rights that an account has."""

from itertools import chain, product

from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory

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
    if any(_grants(rule, wanted) for rule in rules):
        return True
    # Several rules may give it together.
    parts = chain(
        (
            o.Rule((verb,), (group,), (resource,), wanted.names, ())
            for verb, group, resource in product(wanted.verbs, wanted.groups, wanted.resources)
        ),
        (o.Rule((verb,), (), (), (), (url,)) for verb, url in product(wanted.verbs, wanted.urls)),
    )
    return all(any(_grants(rule, part) for rule in rules) for part in parts)


def _grants(rule: o.Rule, wanted: o.Rule) -> bool:
    lists = zip(wanted._replace(names=()), rule, strict=True)
    names_fit = not rule.names or (bool(wanted.names) and set(wanted.names) <= set(rule.names))
    return names_fit and all("*" in given or set(asked) <= set(given) for asked, given in lists)
