import gc
import os
import signal
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.derived.edits import fail_plan
from tests.support.cases import recorded
from tests.support.cluster import Cluster
from tests.support.processes import ENV, Exporter, tool
from tests.support.proxy import Proxy

HOSTILE = "<img src=x onerror=alert(1)> \x1b]0;title\x07 \u202e [link](http://x.example) ```\n# heading"

for variable in ("KUBERNETES_SERVICE_HOST", "KUBERNETES_SERVICE_PORT", "KUBECONFIG"):
    os.environ.pop(variable, None)
_servers = []


def pytest_sessionstart():
    """The tests are short of CPU, and their many processes would spend it on waking and interrupting each other."""
    ENV["GOMAXPROCS"] = "1"
    with suppress(AttributeError, OSError):  # Only Linux has these two.
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
        Path("/proc/self/timerslack_ns").write_text("2000000")
    gc.set_threshold(50_000)  # Before collection, which loads every recording.


def pytest_collection_modifyitems(items):
    """Marks the tests that need a server, and runs them first. The many short ones keep the cores busy to the end."""
    for item in items:
        if {"_cluster", "browser", "promtool"} & set(item.fixturenames):
            item.add_marker(pytest.mark.server)
    items.sort(key=lambda item: (not item.get_closest_marker("server"), item.originalname == "test_case"))


def pytest_runtest_setup(item):
    """Even an idle API server takes CPU, so it is paused for the tests that need none."""
    for server in _servers:
        server.process.send_signal(signal.SIGCONT if item.get_closest_marker("server") else signal.SIGSTOP)


@pytest.fixture(scope="module")
def browser():
    quiet = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=tool("chromium"), args=quiet)


@pytest.fixture(scope="session")
def _cluster(tmp_path_factory):
    # With no cache for accounts, their lists are paged and their watches expire when etcd is compacted.
    with Cluster(tmp_path_factory.mktemp("cluster"), "--watch-cache-sizes=serviceaccounts#0") as cluster:
        _servers.extend((cluster.etcd, cluster.server))
        cluster.install_olm()
        cluster.install_olm_v1()
        yield cluster


@pytest.fixture
def cluster(_cluster):
    _cluster.show()
    return _cluster


@pytest.fixture
def proxy(cluster):
    with Proxy(cluster) as proxy:
        yield proxy


@pytest.fixture
def serve(cluster, tmp_path):
    """Starts an exporter on the cluster, by default as an administrator. Use the result in a `with`."""
    return lambda *flags, program=(), **kubeconfig: Exporter(
        tmp_path, "serve", f"--kubeconfig={cluster.kubeconfig(**kubeconfig)}", *flags, program=program
    )


@pytest.fixture(scope="module")
def exporter(_cluster, tmp_path_factory):
    with Exporter(tmp_path_factory.mktemp("exporter"), "serve", f"--kubeconfig={_cluster.admin}") as exporter:
        yield exporter.ready()


@pytest.fixture
def hostile(tmp_path):
    case = recorded("crd-version-removed/broken")
    fail_plan(case, HOSTILE)
    return case.replaced("install-c4fwk", "a'; touch pwned; $(id) ``` <b>").write(tmp_path / "dump.json")


def pytest_collection_finish():
    """The recordings stay loaded, and the collector would walk them again and again."""
    gc.freeze()
