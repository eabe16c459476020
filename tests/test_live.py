"""The running exporter, on a real API server."""

import json
import shlex
import socket
import sys
import time

import pytest

from olm_exporter.app.live import Connection, look_once
from tests.support.cases import CSV, broken_together, commands, labels, recorded
from tests.support.cluster import ADMIN
from tests.support.derived import any_case, live_names
from tests.support.processes import Exporter, cli, eventually, free_port, run, tool

SEVEN = [
    "serviceaccount-missing",
    "serviceaccount-recreated",
    "auth-reader-exists",
    "stale-current-csv",
    "bundled-serviceaccount",
    "crd-version-removed",
    "rbac-missing",
]


def emptied(exporter):
    eventually(lambda: not exporter.values("olm_subscription_info") and not exporter.values("olm_csv_info"))


def loaded(cluster, exporter, case):
    """Waits until the exporter holds the case, so that "no findings" cannot be an answer about an earlier state."""
    case = cluster.show(case)
    wanted = {o["metadata"]["name"] for o in case.every("Subscription") or case.every(CSV)}
    eventually(lambda: all(f'="{name}"' in exporter.metrics() for name in wanted), 5)
    exporter.shows(case.expected)
    return case


@pytest.mark.parametrize("name", live_names())
def test_case(cluster, exporter, name):
    emptied(exporter)
    case = loaded(cluster, exporter, any_case(name, live=True))
    time.sleep(0.25)
    assert labels(exporter.findings()) == case.expected
    assert exporter.document()["skipped"] == []


@pytest.mark.parametrize("name", SEVEN)
def test_the_fixed_recording_clears_the_finding(cluster, exporter, name):
    loaded(cluster, exporter, recorded(f"{name}/broken"))
    cluster.show(recorded(f"{name}/fixed"))
    exporter.shows([], seconds=5)
    assert not exporter.values("olm_finding_duration_seconds")


def test_all_broken_recordings_at_once(cluster, exporter, tmp_path):
    case = loaded(cluster, exporter, broken_together())
    run(tool("promtool"), "check", "metrics", input=exporter.metrics())
    live = cli("diagnose", f"--kubeconfig={cluster.admin}", "-o", "json")
    assert (live.returncode, labels(json.loads(live.stdout)["findings"])) == (1, case.expected)

    collect = case.only("Subscription").judge()["collect"]
    dump = cluster.kubectl(*shlex.split(collect)[1:])
    result = json.loads(cli("diagnose", "-", "--complete", f"--at={case.ago(0)}", "-o", "json", input=dump).stdout)
    assert (labels(result["findings"]), result["skipped"]) == (case.expected, [])


@pytest.mark.parametrize(
    ("name", "metric", "match", "value"),
    [
        ("serviceaccount-missing/broken", "olm_csv_serviceaccount_missing", {"serviceaccount": "backup-operator"}, 1),
        ("serviceaccount-missing/fixed", "olm_csv_serviceaccount_missing", {"serviceaccount": "backup-operator"}, 0),
        ("serviceaccount-missing/broken", "olm_csv_phase_duration_seconds", {"phase": "Pending"}, 1827),
        (
            "serviceaccount-missing/broken",
            "olm_installplan_age_seconds",
            {"phase": "Complete", "approval": "Automatic"},
            1846,
        ),
        ("serviceaccount-missing/fixed", "olm_csv_unhealthy_duration_seconds", {}, 0),
        ("crd-version-removed/broken", "olm_installplan_age_seconds", {"phase": "Failed", "approval": "Manual"}, 1859),
        ("immutable-selector/broken", "olm_csv_unhealthy_duration_seconds", {"csv": "console.v1.1.0"}, 1834),
        ("auth-reader-exists/broken-later", "olm_csv_rolebinding_conflicts", {"reason": "already_exists"}, 1),
        ("auth-reader-exists/fixed", "olm_csv_rolebinding_conflicts", {"reason": "already_exists"}, 0),
        (
            "binding-contested/latent",
            "olm_csv_rolebinding_conflicts",
            {"reason": "other_subject", "exported_namespace": "kafka-system"},
            2,
        ),
        (
            "binding-contested/latent",
            "olm_csv_rolebinding_conflicts",
            {"reason": "other_subject", "exported_namespace": "kafka-team"},
            0,
        ),
        ("stale-current-csv/broken", "olm_subscription_csv_drift", {"current_csv": "certman.v1.1.0"}, 1),
        ("stale-current-csv/fixed", "olm_subscription_csv_drift", {"installed_csv": "certman.v1.3.0"}, 0),
        ("manual-approval/waiting", "olm_subscription_csv_drift", {"package": "mailer"}, 1),
        ("healthy-upgrade/healthy", "olm_csv_info", {"package": "ledger", "version": "1.1.0"}, 1),
        ("bad-subscription-blocks-namespace/broken", "olm_finding_affected_operators", {"name": "mesh"}, 3),
    ],
)
def test_gauge(cluster, exporter, name, metric, match, value):
    emptied(exporter)
    started = time.time()
    loaded(cluster, exporter, recorded(name))
    (found,) = exporter.values(metric, **match)
    assert value <= found <= value + (time.time() - started + 2 if metric.endswith("seconds") and value else 0)


@pytest.mark.parametrize("name", [name for name in live_names() if any_case(name).expected])
def test_kubectl_and_the_api_server_accept_each_fix(cluster, exporter, name):
    emptied(exporter)
    case = loaded(cluster, exporter, any_case(name, live=True))
    made = []
    for command in commands(exporter.findings()):
        run("bash", "-o", "pipefail", "-c", command, env=cluster.env)
        made += [command] if "kubectl create" in command else []
    if made:
        kinds = "operatorgroups.operators.coreos.com,serviceaccounts,roles,rolebindings"
        cluster.kubectl("delete", kinds, "--all", "--wait=false", "-n", case.expected[0][3])


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("serviceaccount-missing/broken", 2),
        ("serviceaccount-recreated-idle/latent", 1),
        ("stale-current-csv/broken", 1),
        ("bundled-serviceaccount/broken", 1),
        ("bundled-serviceaccount/latent", 1),
        ("crd-version-removed/latent", 2),
        ("installplan-deleted/broken", 1),
        ("operator-not-upgradeable/notice", 2),
    ],
)
def test_a_fix_ends_its_finding(cluster, exporter, name, steps):
    case = loaded(cluster, exporter, recorded(name))
    for command in commands(exporter.findings())[:steps]:
        run("bash", "-c", command, env=cluster.env)
    eventually(lambda: case.expected[0][0] not in [finding["issue"] for finding in exporter.findings()], 5)
    cluster.kubectl("delete", "serviceaccounts", "--all", "-n", case.expected[0][3])


def test_it_only_reads_and_a_scrape_asks_nothing(cluster, proxy, serve):
    case = recorded("crd-version-removed/latent")
    hostile = case.one("InstallPlan", "install-c4fwk")["status"]["plan"][-1]["resource"]
    hostile |= {
        "group": "",
        "version": "v1/secrets",
        "manifest": '{"kind":"ConfigMap","namespace":"x","name":"../secrets/y"}',
    }
    cluster.show(case + recorded("healthy-upgrade/healthy"))
    with serve(server=proxy.url) as exporter:
        exporter.ready().shows(case.expected)
        before = len(proxy.requests)
        assert all(exporter.metrics() and exporter.document() for _ in range(20))
        assert len(proxy.requests) == before
    assert {method for _, method, _, _ in proxy.requests} == {"GET"}
    paths = [(path, query) for _, _, path, query in proxy.requests]
    assert not [path for path, _ in paths if path.startswith("/api/") and "secrets" in path]
    assert len({path for path, _ in paths if "configmaps" in path}) == 1
    assert {q["labelSelector"] for path, q in paths if path.endswith("/clusterserviceversions")} == {"!olm.copiedFrom"}
    assert {q["labelSelector"] for path, q in paths if path.endswith("/pods")} == {"app in (broker,certs,ledger)"}


def test_prediction_can_be_turned_off(cluster, proxy, serve):
    cluster.show(recorded("crd-version-removed/latent"))
    with serve("--no-configmaps", server=proxy.url) as exporter:
        exporter.ready().shows([("ApprovalPending", "notice", "", "broker-system", "broker")])
        assert exporter.values("olm_exporter_check_skipped", check="CRDStoredVersionRemoved") == [1]
        assert 0 not in exporter.values("olm_exporter_synced")
    assert not [path for _, _, path, _ in proxy.requests if "configmaps" in path]


def test_lists_are_paged(cluster, proxy, serve):
    case = recorded("serviceaccount-missing/fixed")
    for number in range(1200):
        case.add("ServiceAccount", f"app-{number}", "apps")
    cluster.show(case)
    with serve(server=proxy.url) as exporter:
        assert exporter.ready().values("olm_exporter_objects", kind="ServiceAccount")[0] > 1200
        assert exporter.findings() == []
    assert len([path for _, _, path, query in proxy.requests if "continue" in query]) == 2


@pytest.mark.parametrize("keys", [12, 30])
def test_operators_with_many_different_selectors(cluster, serve, keys):
    with serve() as exporter:
        exporter.ready()
        expected = []
        for number in range(keys):
            case = (
                recorded("image-pull-failure/broken")
                .replaced("stream", f"op{number}")
                .replaced('"app"', f'"key{number}"')
            )
            cluster.put(*case.moved_to(time.time()).objects)
            expected += case.expected
            exporter.shows(sorted(expected))


def test_client_certificate_and_exec_plugin(cluster, serve):
    case = cluster.show(recorded("rbac-missing/broken"))
    version = "client.authentication.k8s.io/v1"
    answer = json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": {"token": ADMIN}})
    for user in (
        {"client-certificate": str(cluster.client_cert), "client-key": str(cluster.client_key)},
        {"exec": {"apiVersion": version, "command": sys.executable, "args": ["-c", f"print({answer!r})"]}},
    ):
        with serve(**user) as exporter:
            exporter.ready().shows(case.expected)


def test_in_cluster_credentials(cluster, tmp_path, monkeypatch):
    cluster.show(recorded("rbac-missing/broken"))
    (tmp_path / "token").write_text(ADMIN)
    monkeypatch.setattr("kubernetes.aio.config.incluster_config.SERVICE_TOKEN_FILENAME", str(tmp_path / "token"))
    monkeypatch.setattr("kubernetes.aio.config.incluster_config.SERVICE_CERT_FILENAME", str(cluster.cert))
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", str(cluster.port))

    eventually(
        lambda: [f.issue for f in look_once(Connection(None, None, True), None).report.findings] == ["RBACMissing"]
    )


@pytest.mark.parametrize("command", ["serve", "diagnose"])
@pytest.mark.parametrize("content", [None, "", "just text", "a: [", "kind: Config\ncontexts: []\n", "plugin"])
def test_a_bad_kubeconfig_is_one_line(cluster, tmp_path, command, content):
    path = tmp_path / "config"
    if content == "plugin":
        path = cluster.kubeconfig(exec={"apiVersion": "client.authentication.k8s.io/v1", "command": "false"})
    elif content is not None:
        path.write_text(content)
    result = cli(command, f"--kubeconfig={path}")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert str(path) in result.stderr


def test_a_port_in_use_is_one_line(cluster):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        result = cli("serve", f"--kubeconfig={cluster.admin}", "--web.listen-address", address)
    assert (result.returncode, result.stderr) == (
        2,
        f"olm-exporter: cannot listen on {address}: Address already in use\n",
    )


def test_an_unreachable_cluster_is_never_healthy(cluster, tmp_path):
    nowhere = f"--kubeconfig={cluster.kubeconfig(f'https://127.0.0.1:{free_port()}')}"
    result = cli("diagnose", nowhere)
    assert result.returncode == 2
    assert "No verdict" in result.stdout and "Cannot connect" in result.stderr
    with Exporter(tmp_path, "serve", nowhere) as exporter:
        eventually(lambda: exporter.values("olm_exporter_errors_total", kind=CSV)[0] > 0)
        assert (exporter.status("/healthz"), exporter.status("/readyz")) == (200, 503)
        assert set(exporter.values("olm_exporter_synced")) == {0}
