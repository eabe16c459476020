"""CRDs: asking for one's body, and migrating its objects."""

from collections.abc import Iterable, Iterator

from olm_exporter.model.fix import Fix, Option, Step
from olm_exporter.model.kinds import Request
from olm_exporter.model.snapshot import Snapshot
from olm_exporter.workloads import kubectl
from olm_exporter.workloads.objects import CRD, CRDBody


def requests(cluster: Snapshot, names: Iterable[str]) -> Iterator[Request]:
    """A body is large, so it is fetched only when needed, and again when the metadata shows a new revision."""
    for name in names:
        listed = cluster.get(CRD, "", name)
        if listed or not cluster.certain(CRD):
            yield Request(CRDBody, name=name, revision=frozenset([listed.revision] if listed else []))


def body(cluster: Snapshot, name: str) -> CRDBody | None:
    return cluster.get(CRDBody, "", name)


def show(name: str, text: str) -> Step:
    return Step(text, kubectl.on("get", CRD.kind, "", name, "-o", "yaml") if name else None)


def migrate(cluster: Snapshot, name: str, removed: list[str], then: list[Step]) -> Fix:
    """Takes versions out of a CRD's storedVersions. `then` finishes the update."""
    crd = body(cluster, name)
    if not crd or not crd.storage or not removed:
        text = (
            "Find the CRD's storage version, migrate its objects to it and trim storedVersions, as the runbook shows."
        )
        return [Option("Migrate the objects", [show(name, text)])]
    if crd.storage in removed:
        text = (
            f"Objects are still written as {crd.storage}, which the new CRD drops, so they cannot be migrated yet. "
            "Install a release of the operator that stores a newer version first."
        )
        return [Option("Install a release in between", [show(name, text)])]
    if not set(removed) & set(crd.stored):
        return [Option("Finish the update", then)]
    file = kubectl.backup_file("objects", "", name)
    rewrite = kubectl.command("annotate", name, "--all", "--all-namespaces", "--overwrite", f"stored-as={crd.storage}")
    trim = kubectl.patch(CRD.kind, "", name, {"status": {"storedVersions": [crd.storage]}}, status=True)
    steps = [
        Step(
            f"Save every object of {name}.", kubectl.command("get", name, "--all-namespaces", "-o", "yaml").into(file)
        ),
        Step(
            f"Rewrite each, which stores it as {crd.storage}. Only if all were, take {', '.join(removed)} out of "
            "storedVersions.",
            kubectl.if_saved(file, rewrite.and_then(trim)),
            "Data loss if an object was not rewritten: it cannot be read after the update. The operator reconciles "
            "each object once.",
        ),
    ]
    return [Option("Migrate the objects", [*steps, *then], destructive=True)]
