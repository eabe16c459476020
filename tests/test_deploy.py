"""The chart and the manifests."""

import json
import sys

import pytest
import yaml

from olm_exporter import __version__
from tests.support.cases import ROOT, broken_together
from tests.support.cluster import minimal_crd
from tests.support.derived import any_case
from tests.support.processes import cli, eventually, run, tool

CHART = ROOT / "charts/olm-exporter"
VALUES = {
    "tls": {
        "tls": {"enabled": True},
        "replicas": 2,
        "nodeSelector": {"role": "infra"},
        "image": {"pullSecrets": [{"name": "pull"}]},
    },
    "auth": {
        "tls": {"enabled": True, "secretName": "serving"},
        "auth": {"enabled": True, "image": "proxy:1"},
        "platform": "kubernetes",
    },
    "no prediction": {"prediction": {"readConfigMaps": False}},
}


def helm(values, check=True):
    return run(
        tool("helm"),
        "template",
        "olm-exporter",
        CHART,
        "-n",
        "olm-exporter",
        "-f",
        "-",
        input=json.dumps(values),
        check=check,
    )


def rendered(name):
    text = helm(VALUES[name]).stdout if name in VALUES else (ROOT / f"deploy/{name}.yaml").read_text()
    return [obj for obj in yaml.safe_load_all(text) if obj]


def of_kind(objects, kind):
    return next(obj for obj in objects if obj["kind"] == kind)


@pytest.fixture(scope="module", autouse=True)
def platform(_cluster):
    group = "monitoring.coreos.com"
    _cluster.apply(
        minimal_crd("ServiceMonitor", group, "v1", "servicemonitors"),
        minimal_crd("PrometheusRule", group, "v1", "prometheusrules"),
        {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "openshift-config-managed"}},
        rendered("openshift")[0],
    )
    eventually(lambda: _cluster.kubectl("get", "servicemonitors,prometheusrules") is not None)


@pytest.mark.parametrize("name", ["openshift", "kube-prometheus-stack", *VALUES])
def test_manifests_apply_as_restricted_and_the_account_sees_everything(cluster, serve, name):
    objects = rendered(name)
    cluster.apply(*objects)
    spec = of_kind(objects, "Deployment")["spec"]["template"]["spec"]
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "trial", "namespace": "olm-exporter"}, "spec": spec}
    cluster.kubectl("create", "--dry-run=server", "-f", "-", input=json.dumps(pod))
    with pytest.raises(AssertionError, match="violates PodSecurity"):
        cluster.kubectl(
            "create", "--dry-run=server", "-f", "-", input=json.dumps(pod | {"spec": spec | {"securityContext": {}}})
        )
    assert "runAsUser" not in json.dumps(spec)

    rules = [rule for obj in objects if obj["kind"] == "ClusterRole" for rule in obj["rules"]]
    assert {verb for rule in rules for verb in rule["verbs"]} == {"get", "list", "watch"}
    resources = {resource for rule in rules for resource in rule.get("resources", ())}
    flags = [flag for flag in spec["containers"][0]["args"] if flag == "--no-configmaps"]
    assert not resources & {"secrets", "*"} and ("configmaps" in resources) != bool(flags)

    case = broken_together() + any_case("capped_at_the_clusters_version")
    if not flags:
        case += (
            any_case("removed-api/latent", live=True)
            .replaced("legacy-system", "second")
            .remove("CustomResourceDefinition")
        )
    cluster.show(case)
    with serve(
        *flags, token=cluster.kubectl("create", "token", "olm-exporter", "-n", "olm-exporter").strip()
    ) as exporter:
        exporter.ready().shows(case.expected)
        assert exporter.document()["skipped"] == []
        assert set(exporter.values("olm_exporter_synced")) == {1}


def test_the_charts_rules_are_the_generators():
    values = {
        "warnAfter": "20m",
        "pageAfter": "2h",
        "ignoreNamespaces": ["dev-.*", "test"],
        "alertLabels": {"team": "ops"},
        "ignoreIssues": ["OperatorNotUpgradeable", "Deprecated"],
        "runbookUrl": "https://wiki.example.com/olm/",
    }
    flags = (
        "--warn-after=20m --page-after=2h --ignore-namespace=dev-.* --ignore-namespace=test --label=team=ops "
        "--ignore-issue=OperatorNotUpgradeable --ignore-issue=Deprecated --runbook-url=https://wiki.example.com/olm/"
    )
    for settings, arguments in ((values, flags.split()), ({}, [])):
        from_chart = of_kind(filter(None, yaml.safe_load_all(helm({"rules": settings}).stdout)), "PrometheusRule")
        assert from_chart["spec"] == yaml.safe_load(cli("rules", "--format=prometheusrule", *arguments).stdout)["spec"]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"replica": 2}, "replica"),
        ({"rules": {"pageAfter": "soon"}}, "pageAfter"),
        ({"rules": {"ignoreIssues": ["Typo"]}}, "ignoreIssues"),
        ({"auth": {"enabled": True, "image": "proxy:1"}}, "needs tls.enabled"),
        ({"platform": "kubernetes", "tls": {"enabled": True}}, "tls.secretName"),
    ],
)
def test_wrong_values_are_refused(values, message):
    result = helm(values, check=False)
    assert result.returncode != 0 and message in result.stderr


def test_chart_lints_and_has_the_packages_version():
    run(tool("helm"), "lint", "--strict", CHART)
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == __version__


def test_generated_files_are_current():
    run(sys.executable, ROOT / "scripts/generate.py", "--check")
