"""The dashboards' queries, on a real Prometheus that scrapes the live exporter."""

import json

import pytest

from olm_exporter.engine.catalogue import CATALOGUE
from tests.support.cases import ROOT, broken_together
from tests.support.derived import any_case, live_names
from tests.support.monitoring import Prometheus
from tests.support.processes import eventually

GRAFANA, CONSOLE = (
    json.loads((ROOT / f"grafana/{name}.json").read_text()) for name in ("olm-exporter", "openshift-console")
)


def panels(parent):
    for panel in parent.get("panels", []) + parent.get("rows", []):
        yield from panels(panel) if "panels" in panel else [panel]


def queries(dashboard):
    return {
        p["title"]: p["targets"][0]["expr"].replace("$cluster", ".*").replace("$namespace", ".*")
        for p in panels(dashboard)
    }


@pytest.fixture(scope="module")
def prometheus(exporter, tmp_path_factory):
    with Prometheus(tmp_path_factory.mktemp("prometheus"), [exporter]) as prometheus:
        yield prometheus.scraping()


@pytest.mark.parametrize("dashboard", [GRAFANA, CONSOLE], ids=["grafana", "console"])
def test_every_other_panel_has_data(cluster, prometheus, dashboard):
    cluster.show(broken_together() + any_case("binding-contested/latent") + any_case("manual-approval/waiting"))
    for title, query in queries(dashboard).items():
        if title == "Checks skipped":
            eventually(lambda query=query: prometheus.query(query) == [])
        elif title not in CATALOGUE:
            eventually(lambda query=query: prometheus.query(query), 10)


@pytest.mark.parametrize("issue", CATALOGUE)
def test_an_issues_panel_has_data_only_with_its_case(cluster, prometheus, issue):
    cases = (any_case(name, live=True) for name in live_names())
    cluster.show(next(case for case in cases if [finding[0] for finding in case.expected] == [issue]))
    for dashboard in (GRAFANA, CONSOLE):
        asked = {title: query for title, query in queries(dashboard).items() if title in CATALOGUE}
        assert asked.keys() == CATALOGUE.keys()
        eventually(
            lambda asked=asked: [title for title, query in asked.items() if prometheus.query(query)] == [issue], 10, 0.2
        )


def test_shape():
    assert {panel["type"] for panel in panels(CONSOLE)} == {"singlestat", "graph", "table"}
    assert all(panel["description"] and panel["fieldConfig"]["defaults"]["unit"] for panel in panels(GRAFANA))
    assert len({panel["id"] for panel in panels(GRAFANA)}) == len(list(panels(GRAFANA)))
    boxes = [panel["gridPos"] for panel in GRAFANA["panels"]]
    cells = [(x, y) for b in boxes for x in range(b["x"], b["x"] + b["w"]) for y in range(b["y"], b["y"] + b["h"])]
    assert len(cells) == len(set(cells))
