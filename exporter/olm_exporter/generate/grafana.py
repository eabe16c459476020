"""The Grafana dashboard."""

import re
from functools import partial
from typing import Any

from olm_exporter.generate.queries import Chart, Queries
from olm_exporter.generate.settings import LABEL_REFERENCE, Settings
from olm_exporter.model.catalogue import Catalogue
from olm_exporter.model.issue import Area

Panel = dict[str, Any]
COLUMN_TITLES = {"exported_namespace": "namespace", "status": "update"}
_SOURCE = {"type": "prometheus", "uid": "${datasource}"}
_NAMESPACED = "olm_(operator_info|finding_duration_seconds)"
_COLOURS = {
    "red": ("SILENT", "broken", "down", "stuck", "will_fail"),
    "orange": ("cannot see", "at risk", "at_risk", "unknown", "blocked", "stranded"),
    "green": ("healthy", "current"),
}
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
    colour = {"Down": "red", "Stuck": "red", "Silent clusters": "red", "Notices": "blue"}.get(chart.title, "orange")
    steps = [{"color": "green", "value": None}, {"color": colour, "value": 1}]
    unknown = {"type": "special", "options": {"match": "null", "result": {"text": "No exporter", "color": "orange"}}}
    panel = _panel(
        chart, "stat", {"thresholds": {"mode": "absolute", "steps": steps}, "mappings": [unknown]}, {"instant": True}
    )
    return panel | {"options": {"colorMode": "value", "graphMode": "none", "reduceOptions": {"calcs": ["lastNotNull"]}}}


def _link_base(url: str, variable: str) -> str:
    """A URL that holds a label is filled in from the row. Any other can be changed on the dashboard."""
    by_row = re.sub(LABEL_REFERENCE, r"${__data.fields.\2}", url)
    return by_row if by_row != url else f"${{{variable}:raw}}"


def _by_variable(url: str) -> str:
    """Outside a table there is no row, so the cluster that is chosen on the dashboard stands in."""
    return re.sub(LABEL_REFERENCE, "${cluster}", url)


def _override(column: str, key: str, value: object) -> Panel:
    return {"matcher": {"id": "byName", "options": column}, "properties": [{"id": key, "value": value}]}


def _table(settings: Settings, links: tuple[str, str], chart: Chart) -> Panel:
    panel = _panel(chart, "table", {"noValue": "None"}, {"instant": True, "format": "table"})
    columns = [settings.cluster_label, *chart.columns, *(["Value"] if chart.value else [])]
    exporter, runbooks = links
    operator = "namespace=${__data.fields.namespace:percentencode}&package=${__data.fields.package:percentencode}"
    urls = {
        "issue": ("Runbook", f"{runbooks}/${{__value.raw}}"),
        "package": ("Findings and commands", f"{exporter}/?{operator}"),
        "state": ("Findings", f"{exporter}/"),
        "status": ("Checks", f"{exporter}/updates?{operator}"),
    }
    colours = {state: {"color": colour} for colour, states in _COLOURS.items() for state in states}
    overrides = panel["fieldConfig"]["overrides"]
    for name in chart.columns:
        title = COLUMN_TITLES.get(name, name)
        if name in urls:
            overrides.append(
                _override(title, "links", [{"title": urls[name][0], "url": urls[name][1], "targetBlank": True}])
            )
        if name in ("state", "health", "status", "impact"):
            overrides.append(_override(title, "mappings", [{"type": "value", "options": colours}]))
            overrides.append(_override(title, "custom.cellOptions", {"type": "color-text"}))
    order = {
        "indexByName": {name: i for i, name in enumerate(columns)},
        "renameByName": COLUMN_TITLES | {"Value": chart.value},
    }
    return panel | {
        "options": {"showHeader": True, "sortBy": [{"displayName": chart.value, "desc": True}] if chart.value else []},
        "transformations": [
            {"id": "filterFieldsByName", "options": {"include": {"names": columns}}},
            {"id": "organize", "options": order},
        ],
    }


def _graph(settings: Settings, chart: Chart) -> Panel:
    legend = f"{chart.legend} {{{{{settings.cluster_label}}}}}"
    return _panel(chart, "timeseries", {"min": 0, "noValue": "None"}, {"legendFormat": legend})


def _index(catalogue: Catalogue, runbooks: str, area: Area) -> Panel:
    lines = (
        f"- [{known.id}]({runbooks}/{known.id}): {known.issue.summary}"
        for known in catalogue.values()
        if known.issue.area is area
    )
    options = {"mode": "markdown", "content": "\n".join(lines)}
    return {"type": "text", "title": area.value, "description": "Each name links to its runbook.", "options": options}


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


def dashboard(catalogue: Catalogue, settings: Settings) -> Panel:
    label, layout = settings.cluster_label, _Layout()
    queries = Queries(settings, f'{label}=~"$cluster"', 'exported_namespace=~"$namespace"')
    links = (_link_base(settings.external_url, "exporter"), _link_base(settings.runbook_url, "runbooks"))
    table, graph = partial(_table, settings, links), partial(_graph, settings)
    stuck, *rest = map(table, queries.findings())
    layout.panels += layout.grid([table(queries.clusters())], 1, 6)
    layout.panels += layout.grid([table(queries.operators())], 1, 10)
    layout.row("Findings", list(map(_stat, queries.counts())), 8, 4, collapsed=False)
    layout.panels += [*layout.grid([stuck], 1, 9), *layout.grid(rest, 2, 7)]
    layout.row("Updates", list(map(table, queries.updates())), 2, 8, collapsed=False)
    runbooks = _by_variable(settings.runbook_url) if "__data" in links[1] else links[1]
    index = [graph(queries.issues()), *(_index(catalogue, runbooks, area) for area in Area)]
    layout.row("Known issues", index, 2, 12, collapsed=True)
    layout.row("Raw state", list(map(graph, queries.gauges())), 3, 8, collapsed=True)
    layout.row("The exporter", list(map(graph, queries.health())), 3, 8, collapsed=True)
    variables = [
        {"name": "datasource", "type": "datasource", "query": "prometheus"},
        _label_variable("cluster", f"label_values(olm_exporter_build_info, {label})"),
        _label_variable(
            "namespace", f'label_values({{__name__=~"{_NAMESPACED}",{label}=~"$cluster"}}, exported_namespace)'
        ),
        {"name": "exporter", "label": "exporter URL", "type": "textbox", "query": _by_variable(settings.external_url)},
        {"name": "runbooks", "label": "runbook URL", "type": "textbox", "query": _by_variable(settings.runbook_url)},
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
