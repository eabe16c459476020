"""What the checks of OperatorGroups share. A fault in one holds every operator of its namespace."""

from typing import NamedTuple

from olm_exporter.model.fix import Step
from olm_exporter.model.objects import Kinds, Subject
from olm_exporter.model.snapshot import Snapshot, joined
from olm_exporter.olm_v0 import fixes, joins
from olm_exporter.olm_v0 import objects as o
from olm_exporter.olm_v0.operator import Operator
from olm_exporter.parsing.words import listed
from olm_exporter.workloads import kubectl, platform
from olm_exporter.workloads import objects as k

NEEDS: Kinds = (o.OperatorGroup, o.CSV, o.Subscription)
READS: Kinds = (o.InstallPlan, k.Namespace)
ACCOUNT_CHECK = "OperatorGroup's account"


class Grouped(NamedTuple):
    namespace: str
    operators: list[Operator]
    groups: list[o.OperatorGroup]

    @property
    def subject(self) -> Subject:
        return Subject(k.Namespace.kind.name, self.namespace, self.namespace)

    def failed_with(self, reason: str) -> list[o.CSV]:
        return [op.csv for op in self.operators if op.csv and op.csv.status.reason == reason]

    def recovery(self) -> list[Step]:
        """No change of a group makes OLM resolve the namespace again."""
        woken = [fixes.resolve_again(op.sub) for op in self.operators if op.sub][:1]
        return [*woken, *fixes.all_run(self.operators)]


@joined
def by_namespace(cluster: Snapshot) -> list[Grouped]:
    """Groups matter where there are operators, or might be."""
    spaces, found = joins.operator_namespaces(cluster), []
    for name in sorted({*spaces, *cluster.namespaces(o.OperatorGroup)}):
        might = not (cluster.seen(o.CSV, name) or cluster.seen(o.Subscription, name))
        if name in spaces or (might and not platform.terminating(cluster, name)):
            operators = spaces[name].operators if name in spaces else []
            found.append(Grouped(name, operators, cluster.within(o.OperatorGroup, name)))
    return found


def show(namespace: str) -> Step:
    return Step("Look at the namespace's groups.", kubectl.on("get", o.OperatorGroup.kind, namespace, [], "-o", "yaml"))


def targets(group: o.OperatorGroup) -> str:
    return f"OperatorGroup {group.name} targets {listed(group.targets) or 'all namespaces'}"
