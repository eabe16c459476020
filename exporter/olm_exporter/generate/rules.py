"""The alert rules.

Every expression aggregates away the replica, and the `namespace` that a platform may have forced on the series. It
keeps `cluster`, which is empty except at a hub.
"""

from collections.abc import Iterable
from typing import Any

import yaml

from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.generate.settings import Settings
from olm_exporter.model.issue import Issue, State

Rule = dict[str, Any]
HEADER = "# Generated from the catalogue. `olm-exporter rules --help` shows how to change it.\n"
_OPERATOR = "cluster, exported_namespace, package"
_FINDING = f"{_OPERATOR}, issue, kind, name"
_WHO = (
    "{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} "
    "{{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}"
)
_OBJECT = "The object to mend is {{ $labels.kind }} {{ $labels.name }}."
_ON_CLUSTER = "{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}"
_MORE = "`olm-exporter diagnose` prints the evidence and the commands."


def alert_name(issue: Issue, state: State) -> str:
    """An alert name has one severity, so an issue that is both active and a notice needs two."""
    return f"OLM{issue.id}{'Notice' if state is State.NOTICE and State.ACTIVE in issue.states else ''}"


def _present(settings: Settings, by: str, matchers: str, offset: str = "") -> str:
    """Findings, with short gaps bridged."""
    if settings.ignore_namespaces:
        matchers += f',exported_namespace!~"{"|".join(settings.ignore_namespaces)}"'
    series = f"olm_finding_duration_seconds{{{matchers}}}[{settings.bridge}]{offset and f' offset {offset}'}"
    return f"max by ({by}) (last_over_time({series}))"


def _not_ignored(settings: Settings) -> str:
    return f',issue!~"{"|".join(settings.ignore_issues)}"' if settings.ignore_issues else ""


def _with_namespace(expression: str) -> str:
    return f'label_replace(\n{expression},\n"namespace", "$1", "exported_namespace", "(.*)")'


def _by_issue(issues: Iterable[Issue]) -> str:
    return "".join(f'{{{{ if eq $labels.issue "{issue.id}" }}}}{_advice(issue)}{{{{ end }}}}' for issue in issues)


def _advice(issue: Issue) -> str:
    return f"Cause: {issue.summary}. First: {issue.first_step[0].lower()}{issue.first_step[1:]}."


def _rule(
    settings: Settings,
    name: str,
    severity: str,
    expression: str,
    wait: str,
    *,
    summary: str,
    description: str,
    runbook: str,
) -> Rule:
    return {
        "alert": name,
        "expr": expression,
        **({"for": wait} if wait else {}),
        "labels": {**dict(settings.labels), "severity": severity},
        "annotations": {
            "summary": summary,
            "description": description,
            "runbook_url": f"{settings.runbook_url}/{runbook}",
        },
    }


def _issue_rule(settings: Settings, issue: Issue, state: State) -> Rule:
    notice_wait = settings.approval_after if issue.awaits_person else settings.notice_after
    severity, wait = ("warning", settings.warn_after) if state is State.ACTIVE else ("info", notice_wait)
    return _rule(
        settings,
        alert_name(issue, state),
        severity,
        _with_namespace(_present(settings, _FINDING, f'issue="{issue.id}",state="{state}"')),
        wait,
        summary=f"{_WHO}: {issue.summary}.",
        description=f"{_WHO}. {_advice(issue)} {_OBJECT} {_MORE}",
        runbook=issue.id,
    )


def _page(settings: Settings) -> Rule:
    """`for` would restart with each new `issue`, so the hour is counted by operator, and the cause joined on."""
    stuck = f'state="active",impact=~"down|stuck"{_not_ignored(settings)}'
    fallbacks = "|".join(issue.id for issue in CATALOGUE.values() if issue.fallback)
    cause, window = f"{_OPERATOR}, issue", f"[{settings.page_after}:{settings.step}]"
    named, unnamed = (_present(settings, cause, f'{stuck},issue{op}"{fallbacks}"') for op in ("!~", "=~"))
    expression = (
        # An operator that recovers passes through a fallback for a moment, which is no new cause.
        f"({named}\n  or on ({_OPERATOR}) {unnamed})\n"
        f"and on ({_OPERATOR}) {_present(settings, _OPERATOR, stuck, settings.page_after)}\n"
        f"and on ({_OPERATOR}) count_over_time({_present(settings, _OPERATOR, stuck)}{window})\n"
        f"  >= scalar(count_over_time(vector(1){window}))"
    )
    active = [issue for issue in CATALOGUE.values() if State.ACTIVE in issue.states]
    return _rule(
        settings,
        "OLMOperatorStuck",
        "critical",
        _with_namespace(expression),
        "",
        summary=f"{_WHO} is down or stuck: {{{{ $labels.issue }}}}.",
        description=f"{_WHO} has been down or stuck for over {settings.page_after}. {_by_issue(active)} {_MORE}",
        runbook="{{ $labels.issue }}",
    )


def _at_risk(settings: Settings) -> Rule:
    latent = [issue for issue in CATALOGUE.values() if State.LATENT in issue.states]
    advice = _by_issue(latent)
    return _rule(
        settings,
        "OLMUpgradeAtRisk",
        "warning",
        _with_namespace(_present(settings, _FINDING, f'state="latent"{_not_ignored(settings)}')),
        settings.warn_after,
        summary=f"{_WHO} will fail its next upgrade or restart: {{{{ $labels.issue }}}}.",
        description=(
            f"{_WHO} works now, but its next upgrade, restart or approval will fail. {advice} {_OBJECT} {_MORE}"
        ),
        runbook="{{ $labels.issue }}",
    )


def _exporter_rules(settings: Settings) -> list[Rule]:
    def seen(window: str) -> str:
        return f"max by (cluster) (last_over_time(olm_exporter_build_info[{window}]))"

    # The job's name is the user's choice, so `up` only adds targets that have never answered.
    target = 'up{job=~".*olm-exporter.*"}'
    down = (
        f"({seen(settings.forget_after)}\n  or max by (cluster) ({target})\n"
        f"  or absent_over_time(olm_exporter_build_info[{settings.forget_after}]))\n"
        f"unless on (cluster) ({seen(settings.bridge)} or {target} == 1)"
    )
    return [
        _rule(
            settings,
            "OLMExporterDown",
            "warning",
            down,
            settings.exporter_after,
            summary=f"No replica of olm-exporter is up{_ON_CLUSTER}.",
            description=(
                f"No replica of olm-exporter is up{_ON_CLUSTER}, so no stuck operator alerts. First: look at its "
                "pods and its scrape target."
            ),
            runbook="ExporterDown",
        ),
        _rule(
            settings,
            "OLMExporterBlind",
            "warning",
            f"max by (cluster, kind) (last_over_time(olm_exporter_synced[{settings.bridge}])) == 0",
            settings.exporter_after,
            summary=f"olm-exporter cannot see {{{{ $labels.kind }}}} objects{_ON_CLUSTER}.",
            description=(
                f"olm-exporter cannot list or watch {{{{ $labels.kind }}}} objects{_ON_CLUSTER}, so findings "
                "that need them are "
                "stale or skipped. First: read its log, which quotes the API server's answer."
            ),
            runbook="ExporterBlind",
        ),
    ]


def groups(settings: Settings) -> list[Rule]:
    def for_each(state: State) -> list[Rule]:
        issues = (
            issue for issue in CATALOGUE.values() if state in issue.states and issue.id not in settings.ignore_issues
        )
        return [_issue_rule(settings, issue, state) for issue in issues]

    # The page comes first, so that Alertmanager has it before the warnings that it inhibits.
    return [
        {
            "name": "olm-exporter.operators",
            "rules": [_page(settings), _at_risk(settings), *for_each(State.ACTIVE), *for_each(State.NOTICE)],
        },
        {"name": "olm-exporter.self", "rules": _exporter_rules(settings)},
    ]


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _dump(document: object) -> str:
    return HEADER + yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=1 << 20)


def plain(settings: Settings) -> str:
    return _dump({"groups": groups(settings)})


def prometheus_rule(settings: Settings) -> str:
    metadata = {"name": "olm-exporter", "labels": {"app.kubernetes.io/name": "olm-exporter"}}
    head = {"apiVersion": "monitoring.coreos.com/v1", "kind": "PrometheusRule", "metadata": metadata}
    return _dump({**head, "spec": {"groups": groups(settings)}})
