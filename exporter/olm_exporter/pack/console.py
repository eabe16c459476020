"""The OpenShift console's dashboard. The console draws only `singlestat`, `graph` and the old `table`, in rows."""

from itertools import count
from typing import Any

from olm_exporter.checks.catalogue import CATALOGUE
from olm_exporter.checks.definition import Area
from olm_exporter.pack.grafana import COLUMN_TITLES, Panel
from olm_exporter.pack.queries import Chart, Queries

_QUERIES = Queries("", "")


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
    # The console keys a table's rows by their first label, so give each row a label that is its own.
    keyed = f'label_join({chart.expression}, "Finding", " ", "exported_namespace", "issue", "kind", "name")'
    labels = [
        {"pattern": name, "alias": name.capitalize(), "type": "string"}
        for name in ("Finding", *chart.columns)
        if name in ("Finding", "impact", "package")
    ]
    age = {"pattern": "Value #A", "alias": COLUMN_TITLES["Value"].capitalize(), "type": "number", "unit": chart.unit}
    return _panel(chart._replace(expression=keyed), "table", 12, instant=True, format="table") | {
        "styles": [*labels, age]
    }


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
        row("Findings", [*map(_stat, _QUERIES.counts()), *map(_table, _QUERIES.findings())]),
        row("Raw state", list(map(_graph, _QUERIES.gauges()))),
        *(
            row(
                f"Known issues: {area}", [_graph(_QUERIES.issue(i)) for i in CATALOGUE.values() if i.area is area], True
            )
            for area in Area
        ),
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
