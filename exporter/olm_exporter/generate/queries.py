"""The dashboards' queries, which Grafana and the OpenShift console share."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from olm_exporter.generate.settings import Settings

_FINDING = "package, issue, state, impact, kind, name"
_NOT_SUCCEEDED = 'type="Progressing",reason!="Succeeded"'
_OTHER_HEALTH = ("at_risk", "unknown", "in_progress", "healthy")


class Chart(NamedTuple):
    title: str
    description: str
    expression: str
    unit: str = "short"
    legend: str = ""
    columns: tuple[str, ...] = ()
    value: str = "for"  # The heading of the value's column. Empty for none.


@dataclass(frozen=True)
class Queries:
    """`max by` folds replicas together."""

    settings: Settings
    cluster: str  # A label matcher, or nothing.
    namespace: str

    @property
    def _label(self) -> str:
        return self.settings.cluster_label

    def _series(self, metric: str, *matchers: str, scoped: bool = True) -> str:
        return f"{metric}{{{','.join(filter(None, (self.cluster, self.namespace if scoped else '', *matchers)))}}}"

    def _by(self, labels: str, metric: str, *matchers: str) -> str:
        return f"max by ({self._label}, exported_namespace, {labels}) ({self._series(metric, *matchers)})"

    def _own(self, metric: str) -> str:
        return self._series(metric, scoped=False)

    def _findings(self, *matchers: str) -> str:
        return self._by(_FINDING, "olm_finding_duration_seconds", *matchers)

    def _reporting(self) -> str:
        return f"max by ({self._label}) ({self._own('olm_exporter_build_info')})"

    def _silent(self) -> str:
        """Clusters that have reported lately, or have a target, and do not report now."""
        lately = f"last_over_time({self._own('olm_exporter_build_info')}[{self.settings.forget_after}])"
        target = self._series("up", f'job=~"{self.settings.job}"', scoped=False)
        return f"(max by ({self._label}) ({lately} or {target}) unless {self._reporting()})"

    def clusters(self) -> Chart:
        """One row for each cluster, named after the worst that holds for it."""
        by = f"count by ({self._label})"
        health = partial(self._by, "package", "olm_operator_health")
        states = {
            "SILENT": f"0 * {self._silent()}",
            "broken": f"""{by} ({health('health="broken"')})""",
            "cannot see": f"{by} (max by ({self._label}, kind) ({self._own('olm_exporter_synced')}) == 0)",
            **{name.replace("_", " "): f"""{by} ({health(f'health="{name}"')})""" for name in _OTHER_HEALTH},
            "no operators": f"0 * {self._reporting()}",
        }
        rows = (f'label_replace({query}, "state", "{state}", "", "")' for state, query in states.items())
        about = "The worst state of each cluster, and how many operators are in it. SILENT: its exporter has stopped."
        return Chart("Clusters", about, f" or on ({self._label}) ".join(rows), columns=("state",), value="count")

    def _joined(self, metric: str, labels: str, *matchers: str) -> str:
        on = f"{self._label}, exported_namespace, package"
        other = self._by(f"package, {labels}", metric, *matchers)
        return f" * on ({on}) group_left ({labels}) topk by ({on}) (1, {other})"

    def operators(self) -> Chart:
        installed = self._by("package, olm, version, channel", "olm_operator_info")
        query = (
            installed + self._joined("olm_operator_health", "health") + self._joined("olm_operator_update", "status")
        )
        columns = ("exported_namespace", "package", "version", "channel", "olm", "health", "status")
        return Chart("Operators", "Each operator's version, health and update.", query, columns=columns, value="")

    def updates(self) -> list[Chart]:
        installed = self._by("package, version", "olm_operator_info")
        pending = self._joined("olm_operator_update", "status, next, latest", 'status!="current"')
        return [
            Chart(
                "Updates",
                "Operators that are not known to be at the head of their channel.",
                installed + pending,
                columns=("exported_namespace", "package", "status", "version", "next", "latest"),
                value="",
            ),
            Chart(
                "OpenShift version caps",
                "The cluster cannot be updated past these versions.",
                self._by("package, version", "olm_operator_max_openshift_version"),
                columns=("exported_namespace", "package", "version"),
                value="",
            ),
        ]

    def counts(self) -> list[Chart]:
        # Zero only where an exporter answers: no data must not read as no findings.
        zero = f" or 0 * count({self._own('olm_exporter_build_info')})"
        levels = [
            ("Down", "No pod of the operator is ready.", 'impact="down"'),
            ("Stuck", "An install or upgrade does not finish.", 'impact="stuck"'),
            ("Blocked", "Updates cannot arrive.", 'impact="blocked"'),
            ("At risk", "The next upgrade, restart or approval will fail.", 'state="latent"'),
            ("Notices", "A person has something to decide.", 'state="notice"'),
        ]
        unseen = f"count(max by ({self._label}, kind) ({self._own('olm_exporter_synced')}) == 0){zero}"
        return [
            *(
                Chart(title, f"Findings. {text}", f"count({self._findings(matcher)}){zero}")
                for title, text, matcher in levels
            ),
            Chart("Silent clusters", "The other counts leave these out.", f"count({self._silent()}){zero}"),
            Chart("Kinds not seen", "Above zero, the other counts may be incomplete or stale.", unseen),
        ]

    def findings(self) -> list[Chart]:
        columns = ("exported_namespace", "package", "issue", "kind", "name")
        return [
            Chart(
                "Stuck now, and why",
                "One row for each root cause.",
                self._findings('state="active"'),
                "s",
                columns=("impact", *columns),
            ),
            Chart(
                "Upgrades at risk",
                "These work now, and will fail.",
                self._findings('state="latent"'),
                "s",
                columns=columns,
            ),
            Chart("To decide", "Nothing is broken.", self._findings('state="notice"'), "s", columns=columns),
        ]

    def gauges(self) -> list[Chart]:
        where = "{{exported_namespace}}/"
        catalogs = self._series("olm_clustercatalog_condition", _NOT_SUCCEEDED, scoped=False)
        return [
            Chart(
                "CSVs outside Succeeded: time in phase",
                "A flapping CSV resets this with each change of phase.",
                self._by("csv, phase", "olm_csv_phase_duration_seconds", 'phase!="Succeeded"'),
                "s",
                where + "{{csv}} {{phase}}",
            ),
            Chart(
                "CSVs outside Succeeded: time unhealthy",
                "Time since the CSV left Succeeded, across flapping.",
                self._by("csv", "olm_csv_unhealthy_duration_seconds") + " > 0",
                "s",
                where + "{{csv}}",
            ),
            Chart(
                "Age of unfinished InstallPlans",
                "This includes old plans that no Subscription names.",
                self._by("installplan, phase", "olm_installplan_age_seconds", 'phase!="Complete"'),
                "s",
                where + "{{installplan}} {{phase}}",
            ),
            Chart(
                "Missing ServiceAccounts",
                "An account that a CSV names does not exist.",
                self._by("csv, serviceaccount", "olm_csv_serviceaccount_missing") + " > 0",
                legend=where + "{{serviceaccount}}",
            ),
            Chart(
                "RoleBinding conflicts",
                "OLM fails to create a binding, or another install holds it.",
                self._by("csv, reason", "olm_csv_rolebinding_conflicts") + " > 0",
                legend=where + "{{csv}} {{reason}}",
            ),
            Chart(
                "Subscription drift",
                "currentCSV and installedCSV differ, or name a CSV that is gone. Normal during an upgrade.",
                self._by("subscription", "olm_subscription_csv_drift") + " > 0",
                legend=where + "{{subscription}}",
            ),
            Chart(
                "ClusterExtensions outside Succeeded",
                "The reason of each one's Progressing condition.",
                self._by("extension, reason", "olm_clusterextension_condition", _NOT_SUCCEEDED),
                legend="{{extension}} {{reason}}",
            ),
            Chart(
                "ClusterCatalogs outside Succeeded",
                "The reason of each one's Progressing condition.",
                f"max by ({self._label}, catalog, reason) ({catalogs})",
                legend="{{catalog}} {{reason}}",
            ),
        ]

    def issues(self) -> Chart:
        return Chart(
            "Findings by issue",
            "When each issue was present, and how many findings it had.",
            f"count by (issue) ({self._findings()})",
            legend="{{issue}}",
        )

    def health(self) -> list[Chart]:
        ours = f" and on ({self._label}, job, instance) {self._own('olm_exporter_build_info')}"
        return [
            Chart(
                "Kinds in sync",
                "1 while a kind is listed and watched.",
                f"min by ({self._label}, kind) ({self._own('olm_exporter_synced')})",
                legend="{{kind}}",
            ),
            Chart(
                "Objects in memory",
                "Slim objects in memory.",
                f"max by ({self._label}, kind) ({self._own('olm_exporter_objects')})",
                legend="{{kind}}",
            ),
            Chart(
                "Failed requests",
                "By kind, each second.",
                f"sum by ({self._label}, kind) (rate({self._own('olm_exporter_errors_total')}[5m]))",
                "ops",
                "{{kind}}",
            ),
            Chart(
                "Checks skipped",
                "These cannot see all that they need.",
                f"max by ({self._label}, check) ({self._own('olm_exporter_check_skipped')})",
                legend="{{check}}",
            ),
            Chart(
                "Memory",
                "Resident memory of each replica.",
                self._own("process_resident_memory_bytes") + ours,
                "bytes",
                "{{instance}}",
            ),
            Chart(
                "CPU",
                "Share of one core.",
                f"rate({self._own('process_cpu_seconds_total')}[5m]){ours}",
                "percentunit",
                "{{instance}}",
            ),
        ]
