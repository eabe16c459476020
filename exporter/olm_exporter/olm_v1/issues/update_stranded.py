from functools import partial

from olm_exporter.model.fix import Fix, Option, Step
from olm_exporter.model.install import UpdateStatus
from olm_exporter.model.issue import Candidate, Check, Results, State
from olm_exporter.model.snapshot import Snapshot
from olm_exporter.olm_v1 import errors, fixes, joins, updates
from olm_exporter.olm_v1 import objects as o
from olm_exporter.olm_v1.extension import Extension
from olm_exporter.workloads import kubectl


def check(cluster: Snapshot, now: float) -> Results:
    for ext in joins.extensions(cluster):
        if ext.obj.succeeded and (package := updates.chosen(ext)):
            update = updates.update(ext)
            if update.status is UpdateStatus.STRANDED:
                yield Candidate(
                    ext.subject,
                    [ext],
                    0,
                    f"Catalog {package.catalog.name} has {update.latest}, "
                    f"and OLM leaves {ext.package} at {ext.version}: {update.detail}",
                    [ext.status, *updates.what_exists(ext)],
                    partial(_fix, ext, update.latest),
                    ext.package,
                    State.LATENT,
                )


def _fix(ext: Extension, latest: str) -> Fix:
    arrived = kubectl.wait_until(ext.obj.kind, "", ext.obj.name, ".status.install.bundle.version", latest)
    steps = [Step(f"Mirror the versions from {ext.version} to {latest}, and let the version range admit them.")]
    proof = [Step(f"Wait until {latest} is installed.", arrived)] if updates.allows(ext, latest) else []
    jump = [fixes.self_certify(ext, latest)] if proof else []
    return [Option("Open the way to it", [*steps, fixes.retry(ext.obj), *proof, *fixes.runs(ext)[:2]]), *jump]


CHECK = Check("UpdateStranded", check, errors.NEEDS, (*o.INSTALL, *updates.READS), states=(State.LATENT,))
