"""An alert's text.

What can change while a fault lasts, such as its impact or the image at fault, is looked up when the text is written.
As a label it would end the alert and start another.
"""

from olm_exporter.generate.settings import Settings
from olm_exporter.model.issue import Issue


def on_cluster(settings: Settings) -> str:
    name = settings.cluster_label
    return f"{{{{ with or $labels.{name} $externalLabels.{name} }}}} on {{{{ . }}}}{{{{ end }}}}"


def who(settings: Settings) -> str:
    return (
        "{{ if $labels.package }}Operator {{ $labels.package }} in {{ $labels.exported_namespace }}"
        "{{ else if $labels.exported_namespace }}Namespace {{ $labels.exported_namespace }}{{ else }}OLM{{ end }}"
    ) + on_cluster(settings)


def advice(issue: Issue) -> str:
    return f"Cause: {issue.summary}. First: {issue.first_step[0].lower()}{issue.first_step[1:]}."


def _first(settings: Settings, query: str, labels: dict[str, str]) -> str:
    """Opens a block whose dot is the query's first sample. `%q` keeps a label's value text."""
    matchers = ",".join(f"{name}=%q" for name in labels)
    pattern = query.format(f"{{{matchers}}}[{settings.bridge}]")
    return f"{{{{ with printf `{pattern}` {' '.join(labels.values())} | query }}}}{{{{ with first . }}}}"


def _own(settings: Settings, *names: str) -> dict[str, str]:
    return {name: f"$labels.{name}" for name in (settings.cluster_label, "exported_namespace", "issue", *names)}


def filter_url(settings: Settings) -> str:
    labels = {"namespace": "exported_namespace", "package": "package", "issue": "issue"}
    return f"{settings.external_url}/?" + "&".join(
        f"{key}={{{{ urlquery $labels.{name} }}}}" for key, name in labels.items()
    )


def facts(settings: Settings, *identity: str) -> str:
    """The impact, the age, the thing at fault and the link. `identity` is the labels that pick the finding out."""
    finding = _first(settings, "topk(1,last_over_time(olm_finding_duration_seconds{}))", _own(settings, *identity))
    named = _own(settings) | {name: f'(label "{name}" .)' for name in ("kind", "name")}
    return (
        f'{finding}It has been {{{{ or (label "impact" .) (label "state" .) }}}} '
        "for {{ value . | humanizeDuration }}. "
        f"{_first(settings, 'last_over_time(olm_finding_info{})', named)}"
        f'At fault: {{{{ label "subject" . }}}} ({{{{ label "kind" . }}}} {{{{ label "name" . }}}}). '
        f'Evidence and commands: {settings.external_url}/findings/{{{{ label "id" . }}}}' + "{{ end }}" * 4
    )
