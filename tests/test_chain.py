"""kube-apiserver → exporter → Prometheus → Alertmanager → a webhook."""

import json
import time
from contextlib import ExitStack

import pytest
import yaml

from tests.support.cases import recorded
from tests.support.monitoring import Prometheus, alertmanager
from tests.support.processes import cli, eventually, fetch

SCALED = ["--warn-after=9s", "--page-after=16s", "--bridge=8s", "--step=1s", "--exporter-after=30s"]


def as_openshift_rewrites(rules):
    """User-workload monitoring confines each selector to the rule's namespace, and forces that label on the alert."""
    document = yaml.safe_load(
        rules.replace("olm_finding_duration_seconds{", 'olm_finding_duration_seconds{namespace="own",')
    )
    for group in document["groups"]:
        for rule in group["rules"]:
            rule["labels"]["namespace"] = "own"
    return yaml.safe_dump(document)


@pytest.mark.parametrize(
    ("name", "operators", "replicas", "restart", "openshift"),
    [
        pytest.param("serviceaccount-missing", 1, 1, True, False, id="down, across a restart"),
        pytest.param("crd-version-removed", 1, 2, True, True, id="stuck, with two replicas, as on OpenShift"),
        pytest.param("operator-oom", 50, 1, False, False, id="fifty at once"),
    ],
)
def test_pages_once_and_resolves(cluster, serve, tmp_path, name, operators, replicas, restart, openshift):
    def state(which):
        case = recorded(f"{name}/{which}")
        namespace = case.one("Subscription")["metadata"]["namespace"]
        return sum((case.replaced(namespace, f"team-{number}") for number in range(1, operators)), case)

    def sent(receiver, status):
        return [n for n in notifications if (n["receiver"], n["status"]) == (receiver, status)]

    rules = cli("rules", *SCALED).stdout
    with ExitStack() as stack:
        exporters = [stack.enter_context(serve()).ready() for _ in range(replicas)]
        address, notifications = stack.enter_context(alertmanager(tmp_path))
        rules, labels = (as_openshift_rewrites(rules), {"namespace": "own"}) if openshift else (rules, {})
        prometheus = stack.enter_context(Prometheus(tmp_path, exporters, rules, address, labels)).scraping()

        broken = cluster.show(state("broken"))
        issue = broken.expected[0][0]
        eventually(lambda: sent("olm-page", "firing"), 60)
        if restart:
            exporters[0].kill()
            eventually(lambda: prometheus.query("up == 0"))
            exporters[0].start()
            exporters[0].ready()
            time.sleep(10)

        (warning,), (page,) = sent("olm-ticket", "firing"), sent("olm-page", "firing")
        assert not sent("olm-page", "resolved")
        assert [alert["labels"]["alertname"] for alert in warning["alerts"]] == [f"OLM{issue}"] * operators
        paged = [
            tuple(alert["labels"][key] for key in ("issue", "exported_namespace", "package"))
            for alert in page["alerts"]
        ]
        assert sorted(paged) == [(issue, namespace, package) for issue, _, _, namespace, package in broken.expected]
        alert = page["alerts"][0]
        namespace, package = alert["labels"]["exported_namespace"], alert["labels"]["package"]
        assert alert["labels"]["namespace"] == ("own" if openshift else namespace)
        description = alert["annotations"]["description"]
        assert (
            description.startswith(f"Operator {package} in {namespace} has been") and description.count("First: ") == 1
        )
        assert alert["annotations"]["runbook_url"].endswith(f"/runbooks/{issue}")
        held = json.loads(fetch(f"http://{address}/api/v2/alerts")[1])
        assert {(a["labels"]["severity"], a["status"]["state"]) for a in held} == {
            ("critical", "active"),
            ("warning", "suppressed"),
        }

        cluster.show(state("fixed"))
        eventually(lambda: sent("olm-page", "resolved"), 60)
        assert len(sent("olm-page", "firing")) == 1
        assert {notification["receiver"] for notification in notifications} == {"olm-page", "olm-ticket"}
