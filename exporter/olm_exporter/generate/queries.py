"""The dashboards' queries, which Grafana and the OpenShift console share."""

from dataclasses import dataclass
from typing import NamedTuple

from olm_exporter.model.issue import Issue

_FINDING = "cluster, exported_namespace, package, issue, state, impact, kind, name"


class Chart(NamedTuple):
    title: str
    description: str
    expression: str
    unit: str = "short"
    legend: str = ""
    columns: tuple[str, ...] = ()


@dataclass(frozen=True)
class Queries:
    """`max by` folds replicas together."""

    cluster: str  # A label matcher, or nothing.
    namespace: str

    def _series(self, metric: str, *matchers: str, scoped: bool = True) -> str:
        return f"{metric}{{{','.join(filter(None, (self.cluster, self.namespace if scoped else '', *matchers)))}}}"

    def _by(self, labels: str, metric: str, *matchers: str) -> str:
        return f"max by (cluster, exported_namespace, {labels}) ({self._series(metric, *matchers)})"

    def _own(self, metric: str) -> str:
        return self._series(metric, scoped=False)

    def _findings(self, *matchers: str) -> str:
        return f"max by ({_FINDING}) ({self._series('olm_finding_duration_seconds', *matchers)})"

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
        unseen = f"count(max by (cluster, kind) ({self._own('olm_exporter_synced')}) == 0){zero}"
        return [
            *(
                Chart(title, f"Findings. {text}", f"count({self._findings(matcher)}){zero}")
                for title, text, matcher in levels
            ),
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
        ]

    def issue(self, issue: Issue) -> Chart:
        return Chart(
            issue.id,
            f"{issue.summary[0].upper()}{issue.summary[1:]}. {issue.first_step}.",
            self._findings(f'issue="{issue.id}"'),
            "s",
            "{{exported_namespace}}/{{name}} {{state}}",
            ("exported_namespace", "package", "state", "impact", "kind", "name"),
        )

    def health(self) -> list[Chart]:
        ours = f" and on (cluster, job, instance) {self._own('olm_exporter_build_info')}"
        return [
            Chart(
                "Kinds in sync",
                "1 while a kind is listed and watched.",
                f"min by (cluster, kind) ({self._own('olm_exporter_synced')})",
                legend="{{kind}}",
            ),
            Chart(
                "Objects held",
                "Slim objects in memory.",
                f"max by (cluster, kind) ({self._own('olm_exporter_objects')})",
                legend="{{kind}}",
            ),
            Chart(
                "Failed requests",
                "By kind, each second.",
                f"sum by (cluster, kind) (rate({self._own('olm_exporter_errors_total')}[5m]))",
                "ops",
                "{{kind}}",
            ),
            Chart(
                "Checks skipped",
                "These cannot see all that they need.",
                f"max by (cluster, check) ({self._own('olm_exporter_check_skipped')})",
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
