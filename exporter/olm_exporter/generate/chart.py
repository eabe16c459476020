"""What the Helm chart takes from the catalogue: markers for its settings, and its values' schema."""

from dataclasses import replace
from typing import Any

from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.generate import settings

Schema = dict[str, Any]


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))


_TIME_MARKERS: dict[str, Any] = {name: f"@{_camel(name)}@" for name in settings.TIMES}
MARKERS = replace(
    settings.Settings(**_TIME_MARKERS),
    runbook_url="@runbookUrl@",
    ignore_namespaces=("@ignoreNamespaces@",),
    ignore_issues=("@ignoreIssues@",),
)


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "additionalProperties": False, "properties": properties}


def _array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _matching(pattern: str) -> Schema:
    return {"type": "string", "pattern": f"^({pattern})$"}


def values_schema() -> Schema:
    text, flag, anything = {"type": "string"}, {"type": "boolean"}, {"type": "object"}
    labels = {"type": "object", "additionalProperties": text}
    duration = _matching(settings.DURATION) | {"minLength": 2}
    alert_labels = {
        "type": "object",
        "additionalProperties": _matching("[^{}]+"),
        "propertyNames": _matching(settings.LABEL_NAME) | {"not": {"enum": list(settings.RESERVED_LABELS)}},
    }
    schema = _object(
        platform={"enum": ["openshift", "kubernetes"]},
        image=_object(
            repository=_matching(r"[\w./:-]+"),
            tag=_matching(r"[\w.@:-]*"),
            pullPolicy={"enum": ["Always", "IfNotPresent", "Never"]},
            pullSecrets=_array(_object(name=text)),
        ),
        replicas={"type": "integer", "minimum": 0},
        resources=anything,
        nodeSelector=labels,
        tolerations=_array(anything),
        affinity=anything,
        priorityClassName=text,
        prediction=_object(readConfigMaps=flag),
        tls=_object(enabled=flag, secretName=_matching("[a-z0-9.-]*")),
        auth=_object(enabled=flag, image=text),
        networkPolicy=_object(enabled=flag, fromNamespaces=_array(text)),
        serviceMonitor=_object(enabled=flag, interval=duration, labels=labels),
        rules=_object(
            enabled=flag,
            labels=labels,
            alertLabels=alert_labels,
            runbookUrl=_matching(f"{settings.URL}|"),
            ignoreNamespaces=_array(_matching(settings.NAMESPACE_PATTERN)),
            ignoreIssues=_array({"enum": list(CATALOGUE)}),
            **{_camel(name): duration for name in settings.TIMES},
        ),
        dashboards=_object(grafana=flag, console=flag),
        **{"global": anything},  # Helm adds it to a subchart's values.
    )
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema}
