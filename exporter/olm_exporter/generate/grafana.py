"""The Grafana dashboard."""

from typing import Any

from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.generate.queries import Chart, Queries
from olm_exporter.generate.settings import Settings
from olm_exporter.model.issue import Area

Panel = dict[str, Any]
COLUMN_TITLES = {"exported_namespace": "namespace", "Value": "for"}
_SOURCE = {"type": "prometheus", "uid": "${datasource}"}
_QUERIES = Queries('cluster=~"$cluster"', 'exported_namespace=~"$namespace"')
_NAMESPACED = "olm_(csv_info|subscription_info|finding_duration_seconds)"
_WIDTH = 24


def _panel(chart: Chart, type_: str, defaults: Panel, target: Panel) -> Panel:
    return {
        "type": type_,
        "title": chart.title,
        "description": chart.description,
        "datasource": _SOURCE,
        "targets": [{"refId": "A", "datasource": _SOURCE, "expr": chart.expression, **target}],
        "fieldConfig": {"defaults": {"unit": chart.unit, **defaults}, "overrides": []},
    }


def _stat(chart: Chart) -> Panel:
    colour = {"Down": "red", "Stuck": "red", "Notices": "blue"}.get(chart.title, "orange")
    steps = [{"color": "green", "value": None}, {"color": colour, "value": 1}]
    unknown = {"type": "special", "options": {"match": "null", "result": {"text": "No exporter", "color": "orange"}}}
    panel = _panel(
        chart, "stat", {"thresholds": {"mode": "absolute", "steps": steps}, "mappings": [unknown]}, {"instant": True}
    )
    return panel | {"options": {"colorMode": "value", "graphMode": "none", "reduceOptions": {"calcs": ["lastNotNull"]}}}


def _table(chart: Chart) -> Panel:
    panel = _panel(chart, "table", {"noValue": "None"}, {"instant": True, "format": "table"})
    columns = [*chart.columns, "cluster", "Value"]
    link = {"title": "Runbook", "url": "${runbooks:raw}/${__value.raw}", "targetBlank": True}
    if "issue" in columns:
        panel["fieldConfig"]["overrides"] = [
            {"matcher": {"id": "byName", "options": "issue"}, "properties": [{"id": "links", "value": [link]}]}
        ]
    return panel | {
        "options": {"showHeader": True, "sortBy": [{"displayName": COLUMN_TITLES["Value"], "desc": True}]},
        "transformations": [
            {"id": "filterFieldsByName", "options": {"include": {"names": columns}}},
            {
                "id": "organize",
                "options": {"indexByName": {name: i for i, name in enumerate(columns)}, "renameByName": COLUMN_TITLES},
            },
        ],
    }


def _graph(chart: Chart) -> Panel:
    return _panel(
        chart, "timeseries", {"min": 0, "noValue": "None"}, {"legendFormat": f"{chart.legend} {{{{cluster}}}}"}
    )


class _Layout:
    def __init__(self) -> None:
        self.panels: list[Panel] = []
        self._y = self._last_id = 0

    def _placed(self, panel: Panel, x: int, y: int, width: int, height: int) -> Panel:
        self._last_id += 1
        return {"id": self._last_id, **panel, "gridPos": {"x": x, "y": y, "w": width, "h": height}}

    def grid(self, panels: list[Panel], across: int, height: int) -> list[Panel]:
        width, top = _WIDTH // across, self._y
        self._y += -(-len(panels) // across) * height
        return [
            self._placed(p, i % across * width, top + i // across * height, width, height) for i, p in enumerate(panels)
        ]

    def row(self, title: str, panels: list[Panel], across: int, height: int, collapsed: bool) -> None:
        (row,) = self.grid([{"type": "row", "title": title, "collapsed": collapsed}], 1, 1)
        below = self._y
        inner = self.grid(panels, across, height)
        self.panels += [row | {"panels": inner}] if collapsed else [row | {"panels": []}, *inner]
        self._y = below if collapsed else self._y


def _label_variable(name: str, query: str) -> Panel:
    return {
        "name": name,
        "type": "query",
        "datasource": _SOURCE,
        "query": query,
        "refresh": 2,
        "sort": 1,
        "multi": True,
        "includeAll": True,
        "allValue": ".*",
        "current": {"text": "All", "value": "$__all"},
    }


def dashboard(settings: Settings) -> Panel:
    layout = _Layout()
    stuck, *rest = map(_table, _QUERIES.findings())
    layout.panels += layout.grid(list(map(_stat, _QUERIES.counts())), 6, 4)
    layout.panels += [*layout.grid([stuck], 1, 9), *layout.grid(rest, 2, 7)]
    layout.row("Raw state", list(map(_graph, _QUERIES.gauges())), 3, 8, collapsed=False)
    for area in Area:
        panels = [
            _table(_QUERIES.issue(issue))
            | {"links": [{"title": "Runbook", "url": f"${{runbooks:raw}}/{issue.id}", "targetBlank": True}]}
            for issue in CATALOGUE.values()
            if issue.area is area
        ]
        layout.row(f"Known issues: {area}", panels, 1, 4, collapsed=True)
    layout.row("The exporter", list(map(_graph, _QUERIES.health())), 3, 8, collapsed=True)
    variables = [
        {"name": "datasource", "type": "datasource", "query": "prometheus"},
        _label_variable("cluster", "label_values(olm_exporter_build_info, cluster)"),
        _label_variable(
            "namespace",
            f'label_values({{__name__=~"{_NAMESPACED}",cluster=~"$cluster"}}, exported_namespace)',
        ),
        {"name": "runbooks", "label": "runbook URL", "type": "textbox", "query": settings.runbook_url},
    ]
    return {
        "uid": "olm-exporter",
        "title": "OLM operators",
        "tags": ["olm", "olm-exporter"],
        "schemaVersion": 39,
        "time": {"from": "now-24h", "to": "now"},
        "refresh": "1m",
        "templating": {"list": variables},
        "panels": layout.panels,
    }
