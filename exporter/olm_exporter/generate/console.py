"""The OpenShift console's dashboard. The console draws only `singlestat`, `graph` and the old `table`, in rows."""

from itertools import count
from typing import Any

from olm_exporter.generate.grafana import COLUMN_TITLES, Panel
from olm_exporter.generate.queries import Chart, Queries
from olm_exporter.generate.settings import Settings

_QUERIES = Queries(Settings(), "", "")


def _panel(chart: Chart, type_: str, span: int, **target: Any) -> Panel:
    return {
        "type": type_,
        "title": chart.title,
        "description": chart.description,
        "span": span,
        "datasource": "$datasource",
        "targets": [{"refId": "A", "expr": chart.expression, **target}],
    }


def _stat(chart: Chart) -> Panel:
    return _panel(chart, "singlestat", 2, instant=True) | {"format": "none", "decimals": 0}


def _table(chart: Chart) -> Panel:
    def style(name: str) -> Panel:
        return {"pattern": name, "alias": COLUMN_TITLES.get(name, name).capitalize(), "type": "string"}

    value = {"pattern": "Value", "alias": chart.value.capitalize(), "type": "number", "unit": chart.unit}
    styles = [*map(style, chart.columns), *([value] if chart.value else [])]
    return _panel(chart, "table", 12, instant=True, format="table") | {"styles": styles}


def _graph(chart: Chart) -> Panel:
    axes = [{"format": chart.unit, "min": 0, "show": True}, {"format": "short", "show": False}]
    return _panel(chart, "graph", 6, legendFormat=chart.legend) | {"yaxes": axes, "legend": {"show": True}}


def dashboard() -> Panel:
    ids = count(1)

    def row(title: str, panels: list[Panel], collapse: bool = False) -> Panel:
        return {
            "title": title,
            "showTitle": True,
            "collapse": collapse,
            "panels": [{"id": next(ids), **p} for p in panels],
        }

    rows = [
        row("Cluster", [_table(_QUERIES.clusters()), _table(_QUERIES.operators())]),
        row("Findings", [*map(_stat, _QUERIES.counts()), *map(_table, _QUERIES.findings()), _graph(_QUERIES.issues())]),
        row("Updates", list(map(_table, _QUERIES.updates()))),
        row("Raw state", list(map(_graph, _QUERIES.gauges())), True),
        row("The exporter", list(map(_graph, _QUERIES.health())), True),
    ]
    return {
        "uid": "olm-exporter-console",
        "title": "OLM operators",
        "tags": ["olm-exporter"],
        "schemaVersion": 14,
        "time": {"from": "now-24h", "to": "now"},
        "rows": rows,
        "templating": {"list": [{"name": "datasource", "type": "datasource", "query": "prometheus"}]},
    }
