import os

import pytest

from tests.support.cluster import Cluster
from tests.support.processes import Exporter
from tests.support.proxy import Proxy

for variable in ("KUBERNETES_SERVICE_HOST", "KUBERNETES_SERVICE_PORT", "KUBECONFIG"):
    os.environ.pop(variable, None)


@pytest.fixture(scope="session")
def _cluster(tmp_path_factory):
    # With no cache for accounts, their lists are paged and their watches expire when etcd is compacted.
    with Cluster(tmp_path_factory.mktemp("cluster"), "--watch-cache-sizes=serviceaccounts#0") as cluster:
        cluster.install_olm()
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
    return lambda *flags, **kubeconfig: Exporter(
        tmp_path, "serve", f"--kubeconfig={cluster.kubeconfig(**kubeconfig)}", *flags
    )


@pytest.fixture(scope="module")
def exporter(_cluster, tmp_path_factory):
    with Exporter(tmp_path_factory.mktemp("exporter"), "serve", f"--kubeconfig={_cluster.admin}") as exporter:
        yield exporter.ready()
