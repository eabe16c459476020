"""The alert rules.

Every expression aggregates away the replica, and the `namespace` that a platform may have forced on the series. It
keeps the cluster's label, which is empty except where several clusters' series meet.
"""

from typing import Any

import yaml

from olm_exporter.generate import annotations as text
from olm_exporter.generate.settings import Settings
from olm_exporter.model.catalogue import Catalogue, KnownIssue
from olm_exporter.model.issue import State

Rule = dict[str, Any]
HEADER = "# Generated from the catalogue. `olm-exporter rules --help` shows how to change it.\n"
_ISSUE = "{{ $labels.issue }}"


def _by(settings: Settings, *more: str) -> str:
    return ", ".join((settings.cluster_label, "exported_namespace", "package", *more))


def _series(settings: Settings, matchers: str) -> str:
    if settings.ignore_namespaces:
        matchers += f',exported_namespace!~"{"|".join(settings.ignore_namespaces)}"'
    return f"olm_finding_duration_seconds{{{matchers}}}"


def _bridged(settings: Settings, by: str, matchers: str, offset: str = "") -> str:
    series = f"{_series(settings, matchers)}[{settings.bridge}]{offset and f' offset {offset}'}"
    return f"max by ({by}) (last_over_time({series}))"


def _lasted(settings: Settings, by: str, matchers: str, time: str) -> str:
    """It starts only while the finding is there, and then lasts through short gaps.

    `for` would count the gap after a finding's end as part of it.
    """
    window = f"[{time}:{settings.step}]"
    return (
        f"last_over_time((\n  max by ({by}) ({_series(settings, matchers)})\n"
        f"  and {_bridged(settings, by, matchers, time)}\n"
        f"  unless count_over_time({_bridged(settings, by, matchers)}{window})\n"
        f"    < scalar(count_over_time(vector(1){window}))\n)[{settings.bridge}:])"
    )


def _not_ignored(settings: Settings) -> str:
    return f',issue!~"{"|".join(settings.ignore_issues)}"' if settings.ignore_issues else ""


def _rule(settings: Settings, name: str, severity: str, expression: str, wait: str = "", **annotations: str) -> Rule:
    annotations["runbook_url"] = f"{settings.runbook_url}/{annotations.pop('runbook')}"
    labels = {**dict(settings.labels), "severity": severity}
    return {
        "alert": name,
        "expr": expression,
        **({"for": wait} if wait else {}),
        "labels": labels,
        "annotations": annotations,
    }


def _finding_rule(
    settings: Settings, name: str, severity: str, expression: str, wait: str = "", **annotations: str
) -> Rule:
    expression = f'label_replace({expression},\n"namespace", "$1", "exported_namespace", "(.*)")'
    return _rule(settings, name, severity, expression, wait, **annotations, finding_url=text.filter_url(settings))


def _issue_rule(settings: Settings, known: KnownIssue, state: State) -> Rule:
    issue, by, matchers = known.issue, _by(settings, "issue", "kind", "name"), f'issue="{known.id}",state="{state}"'
    if state is State.ACTIVE:
        severity, expression, wait = "warning", _lasted(settings, by, matchers, settings.warn_after), ""
    else:
        wait = settings.approval_after if issue.awaits_person else settings.notice_after
        severity, expression = settings.notice_severity, _bridged(settings, by, matchers)
    return _finding_rule(
        settings,
        known.alert(state),
        severity,
        expression,
        wait,
        summary=f"{text.who(settings)}: {issue.summary}.",
        description=f"{text.advice(issue)} {text.facts(settings, 'kind', 'name')}",
        runbook=issue.id,
    )


def _page(catalogue: Catalogue, settings: Settings) -> Rule:
    """The hour is counted by operator and the cause joined on, so that a new cause does not restart it."""
    stuck, operator = f'state="active",impact=~"down|stuck"{_not_ignored(settings)}', _by(settings)
    fallbacks = "|".join(known.id for known in catalogue.values() if known.issue.fallback)
    named, unnamed = (
        _bridged(settings, _by(settings, "issue"), f'{stuck},issue{op}"{fallbacks}"') for op in ("!~", "=~")
    )
    return _finding_rule(
        settings,
        "OLMOperatorStuck",
        "critical",
        # An operator that recovers passes through a fallback for a moment, which is no new cause.
        f"({named}\n  or on ({operator}) {unnamed})\n"
        f"and on ({operator}) {_lasted(settings, operator, stuck, settings.page_after)}",
        summary=f"{text.who(settings)} is down or stuck: {_ISSUE}.",
        description=f"Cause: {_ISSUE}. {text.facts(settings, 'package')}",
        runbook=_ISSUE,
    )


def _at_risk(settings: Settings) -> Rule:
    by = _by(settings, "issue", "kind", "name")
    return _finding_rule(
        settings,
        "OLMUpgradeAtRisk",
        "warning",
        _lasted(settings, by, f'state="latent"{_not_ignored(settings)}', settings.warn_after),
        summary=f"{text.who(settings)} will fail or miss its next upgrade or restart: {_ISSUE}.",
        description=f"It works now. Cause: {_ISSUE}. {text.facts(settings, 'kind', 'name')}",
        runbook=_ISSUE,
    )


def _exporter_rules(settings: Settings) -> list[Rule]:
    cluster, where = settings.cluster_label, text.on_cluster(settings)

    def seen(window: str) -> str:
        return f"max by ({cluster}) (last_over_time(olm_exporter_build_info[{window}]))"

    # `up` adds the targets that have never answered.
    target = f'up{{job=~"{settings.job}"}}'
    down = (
        f"({seen(settings.forget_after)}\n  or max by ({cluster}) ({target})\n"
        f"  or absent_over_time(olm_exporter_build_info[{settings.forget_after}]))\n"
        f"unless on ({cluster}) ({seen(settings.bridge)} or {target} == 1)"
    )
    return [
        _rule(
            settings,
            "OLMExporterDown",
            "warning",
            down,
            settings.exporter_after,
            summary=f"No replica of olm-exporter is up{where}.",
            description="No stuck operator alerts meanwhile. First: look at the exporter's pods and its scrape target.",
            runbook="ExporterDown",
        ),
        _rule(
            settings,
            "OLMExporterBlind",
            "warning",
            f"max by ({cluster}, kind) (last_over_time(olm_exporter_synced[{settings.bridge}])) == 0",
            settings.exporter_after,
            summary=f"olm-exporter cannot see {{{{ $labels.kind }}}} objects{where}.",
            description="Findings that need them are stale or skipped. First: read the exporter's log, which quotes "
            "the API server's answer.",
            runbook="ExporterBlind",
        ),
    ]


def groups(catalogue: Catalogue, settings: Settings) -> list[Rule]:
    wanted = [known for known in catalogue.values() if known.id not in settings.ignore_issues]
    by_issue = [
        _issue_rule(settings, known, s) for s in (State.ACTIVE, State.NOTICE) for known in wanted if s in known.states
    ]
    # The page comes first, so that Alertmanager has it before the warnings that it inhibits.
    return [
        {"name": "olm-exporter.operators", "rules": [_page(catalogue, settings), _at_risk(settings), *by_issue]},
        {"name": "olm-exporter.self", "rules": _exporter_rules(settings)},
    ]


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _dump(document: object) -> str:
    return HEADER + yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=1 << 20)


def plain(catalogue: Catalogue, settings: Settings) -> str:
    return _dump({"groups": groups(catalogue, settings)})


def prometheus_rule(catalogue: Catalogue, settings: Settings) -> str:
    metadata = {"name": "olm-exporter", "labels": {"app.kubernetes.io/name": "olm-exporter"}}
    head = {"apiVersion": "monitoring.coreos.com/v1", "kind": "PrometheusRule", "metadata": metadata}
    return _dump({**head, "spec": {"groups": groups(catalogue, settings)}})
