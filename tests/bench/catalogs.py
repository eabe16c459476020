"""What large catalogs and many custom resources add to the exporter's peak memory."""

import itertools
import json
import random
import time

from tests.bench import profiles
from tests.bench.measure import peak_mib
from tests.bench.scaling import many
from tests.support.cases import recorded
from tests.support.cluster import Cluster, certificate
from tests.support.processes import Exporter, eventually
from tests.support.servers import catalogd

OPERATORS, PACKAGES, MANIFEST_BYTES, RESOURCES = 100, 600, 40 * 10**6, 10_000
EXTENSIONS, CATALOG_BYTES, BUNDLE_BYTES = 100, 100 * 10**6, 20_000


def peak(cluster, folder, statuses, *flags):
    """Once every operator's update has the status that it should."""
    with Exporter(folder, "serve", *flags, program=cluster.as_pod(folder)) as exporter:
        exporter.ready()
        eventually(
            lambda: all(sum(exporter.values("olm_operator_update", status=s)) == n for s, n in statuses.items()), 180, 1
        )
        return peak_mib(exporter.process)


def subscribed_to_four_catalogs():
    case = many(recorded("updates/at-channel-head/current").moved_to(time.time()), OPERATORS, one_namespace=False)
    source, model = case.every("CatalogSource")[0], case.every("PackageManifest")[0]
    case.remove("CatalogSource").remove("PackageManifest")
    case.objects += [profiles.placed(source, f"catalog-{n}", "olm") for n in range(4)]
    for number, sub in enumerate(case.every("Subscription")):
        sub["spec"] |= {"source": f"catalog-{number % 4}", "sourceNamespace": "olm"}
        del sub["status"]["catalogHealth"]
    manifests = []
    for number in range(PACKAGES):
        manifest = json.loads(json.dumps(model).replace("wiki0x", f"wiki{number}x"))
        manifest["metadata"] |= {"namespace": "olm", "labels": {}}
        manifest["status"] |= {"catalogSource": f"catalog-{number % 4}", "catalogSourceNamespace": "olm"}
        prose = random.Random(number).randbytes(MANIFEST_BYTES // PACKAGES // 2).hex()
        manifest["status"]["channels"][0]["currentCSVDesc"]["description"] = prose
        manifests.append(manifest)
    return case, manifests


def waiting_plan():
    case = recorded("updates/plan-requires-field/waiting").moved_to(time.time())
    good, bad = case.one("Instance", "main"), case.one("Instance", "spare")
    case.objects += [
        profiles.placed(bad if n % 10 == 0 else good, f"i-{n}", "tickets-system") for n in range(RESOURCES)
    ]
    return case


def extensions():
    case = many(recorded("v1/v1-dead-end/silent").moved_to(time.time()), EXTENSIONS, one_namespace=False)
    catalog = case.every("ClusterCatalog")[0]
    case.remove("ClusterCatalog").objects.append(catalog)
    catalog["status"]["urls"]["base"] = "https://catalogd.test/catalogs/all"
    for extension in case.every("ClusterExtension"):
        del extension["spec"]["source"]["catalog"]["selector"]
    return case


def catalog_lines():
    """Packages of ten bundles, each of which replaces the one before."""
    for package in (f"compactor{number}x" for number in range(CATALOG_BYTES // BUNDLE_BYTES // 10)):
        names = [f"{package}.v1.{minor}.0" for minor in range(10)]
        entries = [{"name": names[0]}, *({"name": b, "replaces": a} for a, b in itertools.pairwise(names))]
        yield {"schema": "olm.package", "name": package}
        yield {"schema": "olm.channel", "package": package, "name": "stable", "entries": entries}
        for name in names:
            version = {"type": "olm.package", "value": {"packageName": package, "version": name.partition(".v")[2]}}
            metadata = {"type": "olm.csv.metadata", "value": {"description": "x" * BUNDLE_BYTES}}
            yield {"schema": "olm.bundle", "package": package, "name": name, "properties": [version, metadata]}


def measure(folder):
    with Cluster(folder) as cluster:
        cluster.install_olm()
        cluster.install_olm_v1()
        case, manifests = subscribed_to_four_catalogs()
        cluster.put(*case.objects)
        base = peak(cluster, folder, {"unknown": OPERATORS})
        yield f"{OPERATORS} operators", f"{base:.1f} MiB"

        added = [*manifests, *waiting_plan().objects]
        cluster.put(*added)
        grown = peak(cluster, folder, {"current": OPERATORS, "will_fail": 1})
        size = sum(len(json.dumps(manifest)) for manifest in manifests) / 10**6
        yield f"with {size:.0f} MB of packages and {RESOURCES} resources", f"{grown - base:+.1f} MiB"

        cluster.delete(*added)
        cluster.put(*extensions().objects)
        body = "".join(f"{json.dumps(line)}\n" for line in catalog_lines()).encode()
        cert, key = certificate(folder, "catalogd", valid_for="DNS:catalogd.test")
        with catalogd(cert, key, lambda: (body, 0), []) as address:
            flags = (f"--catalogd-address={address}", f"--catalogd-ca-file={cert}")
            grown = peak(cluster, folder, {"installing": EXTENSIONS}, *flags)
        yield f"with {EXTENSIONS} extensions and a catalog of {len(body) / 10**6:.0f} MB", f"{grown - base:+.1f} MiB"
