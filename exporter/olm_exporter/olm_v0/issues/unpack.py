"""Bundles that do not unpack.

The conditions land on every Subscription of a namespace, name no bundle and go stale. The Job confirms them, but it
lies in the catalog's namespace, which many share, and leads only to a catalog and an image.
"""

import re

from olm_exporter.model import objects as o
from olm_exporter.model.inventory import Inventory
from olm_exporter.model.issue import Area, Raised, Results, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes
from olm_exporter.olm_v0.build import Snapshot, Space


@known_issue(
    "BundleUnpackFailed",
    Area.PLANS,
    summary="OLM cannot unpack the operator's bundle image",
    first_step="Make the bundle image pullable, then delete the unpack Job and its ConfigMap",
    needs=(o.Subscription, o.InstallPlan),
    reads=(o.Job,),
)
def unpack_failed(snapshot: Snapshot, now: float) -> Results:
    inventory = snapshot.inventory
    claimants = [space for space in snapshot.spaces.values() if _failure(space) or _unpacking(space)]
    by_catalog: dict[str, list[Space]] = {}
    for space in claimants:
        for home in {sub.catalog.namespace for sub in space.subscriptions}:
            by_catalog.setdefault(home, []).append(space)
    jobs: dict[Space, list[o.Job]] = {}
    for job in inventory.every(o.Job):
        for space in _waiting_on(inventory, job, by_catalog.get(job.namespace, [])):
            jobs.setdefault(space, []).append(job)
    for space in claimants:
        stated = _failure(space)
        if space in jobs:
            fitting = [sub for sub in space.subscriptions if any(_fits(inventory, job, sub) for job in jobs[space])]
            yield _raised(space, fitting, stated, jobs[space])
        elif stated and (
            new := [sub for sub in space.subscriptions if stated.type in sub.conditions and not sub.current_csv]
        ):
            yield _raised(space, new, stated, [])  # Nothing has unpacked for these since, so the claim stands.
        elif stated and (blind := [s for s in space.subscriptions if not inventory.seen(o.Job, s.catalog.namespace)]):
            yield evidence.unconfirmed(blind[0], stated.message, o.Job)
    yield from _failed_lookups(snapshot)


def _failure(space: Space) -> o.Condition | None:
    stated = (sub.conditions.get("BundleUnpackFailed") for sub in space.subscriptions)
    return next((c for c in stated if c and c.reason != "EnsureInstallPlanFailed"), None)


def _unpacking(space: Space) -> bool:
    return any("BundleUnpacking" in sub.conditions for sub in space.subscriptions)


def _fits(inventory: Inventory, job: o.Job, sub: o.Subscription) -> bool:
    bundle = inventory.get(o.Bundle, job.namespace, job.bundle)
    return sub.catalog.namespace == job.namespace and (not bundle or bundle.catalog in ("", sub.catalog.name))


def _repository(image: str) -> str:
    return re.sub(r"(:[^/@:]*)?(@[^@]*)?$", "", image[:1024])


def _resembles(inventory: Inventory, job: o.Job, sub: o.Subscription) -> bool:
    """The image is from where the package's earlier bundles were, or is named after the package."""
    repository = _repository(job.image)
    lookups = (lookup for plan in inventory.named(o.InstallPlan, sub.namespace).values() for lookup in plan.lookups)
    named = repository.rpartition("/")[2].removesuffix("-bundle").removesuffix("-operator")
    return named == sub.package.removesuffix("-operator") or any(
        lookup.csv == sub.current_csv and _repository(lookup.image) == repository for lookup in lookups
    )


def _waiting_on(inventory: Inventory, job: o.Job, spaces: list[Space]) -> list[Space]:
    # OLM makes a plan only once all of a namespace's bundles have unpacked, so a later plan rules the Job out.
    spaces = [
        space
        for space in spaces
        if any(_fits(inventory, job, sub) for sub in space.subscriptions)
        and not any(plan.created > job.created for plan in inventory.named(o.InstallPlan, space.name).values())
    ]
    alike = [space for space in spaces if any(_resembles(inventory, job, sub) for sub in space.subscriptions)]
    if failed := [space for space in alike or spaces if _failure(space)]:
        return failed
    # BundleUnpacking alone is stale on most healthy Subscriptions, so it takes more to tie one to the Job.
    if any(_failure(space) for space in spaces) and job.failure:
        return []
    fresh = [space for space in spaces if not all(sub.current_csv for sub in space.subscriptions)]
    own = [space for space in spaces if space.name == job.namespace]
    return own or ([space for space in alike if space in fresh] if job.failure else alike or fresh)


def _retry(jobs: list[o.Job], home: str) -> list[Step]:
    images = evidence.listed(job.image for job in jobs if job.image) or "the bundle image"
    mend = f"Make {images} pullable: check the registry, its mirror rules and the catalog's pull secret."
    if not jobs:
        look = fixes.on("get", o.Job, home, [], "-l", "operatorframework.io/bundle-unpack-ref", "-o", "wide")
        return [Step(mend), Step("Find the failed Job. Delete it, and the ConfigMap of the same name.", look)]
    return [
        Step(mend, fixes.on("describe", o.Job, jobs[0].namespace, jobs[0].name)),
        *(
            step
            for job in jobs
            for step in (
                Step(
                    "Delete the Job. Before v0.43 OLM does not retry until then.",
                    fixes.on("delete", o.Job, job.namespace, job.name, "--ignore-not-found"),
                ),
                Step(
                    "Delete its ConfigMap.",
                    fixes.on("delete", o.Bundle, job.namespace, job.bundle, "--ignore-not-found"),
                ),
            )
        ),
    ]


def _raised(space: Space, subs: list[o.Subscription], stated: o.Condition | None, jobs: list[o.Job]) -> Raised:
    victims = list(dict.fromkeys(map(space.operator_of, subs)))
    inventory = victims[0].inventory
    sub = next((sub for sub in subs if any(_resembles(inventory, job, sub) for job in jobs)), subs[0])
    lines = [f"Subscription {sub.name} says: {stated.message}"] if stated else []
    for job in jobs:
        outcome = f"failed with {job.failure.reason}: {job.failure.message}" if job.failure else "has not finished"
        lines.append(f"Job {job.namespace}/{job.name}, for {job.image}, {outcome}")
    return Raised(
        Subject.of(sub),
        victims,
        min((job.created for job in jobs), default=sub.created),
        "OLM cannot unpack "
        f"{evidence.listed(job.image for job in jobs if job.image) or f'the bundle for {sub.package}'}",
        lines,
        _retry(jobs, sub.catalog.namespace),
        held=[op for op in space.operators if op.sub],
        grace=not stated and not any(job.failure for job in jobs),
        flaps=True,
        impact="" if len(victims) == 1 else "stuck",
    )


def _failed_lookups(snapshot: Snapshot) -> Results:
    """Before v0.25 the plan is made first, and the failure shows on it."""
    for op in snapshot.under_way:
        failed = (
            [lookup for lookup in op.plan.lookups if lookup.failure] if op.plan and op.plan.phase != "Complete" else []
        )
        for lookup in failed:
            if not op.plan or not lookup.failure or (lookup.csv != op.target and lookup.csv in op.plan.csvs):
                continue
            jobs = [
                job for job in snapshot.inventory.within(o.Job, lookup.catalog.namespace) if job.image == lookup.image
            ]
            yield Raised(
                Subject.of(op.sub or op.plan),
                [op],
                lookup.failure.since or op.plan.created,
                f"OLM cannot unpack {lookup.image}",
                [f"InstallPlan {op.plan.name} says {lookup.failure.reason}: {lookup.failure.message}"],
                [
                    *_retry(jobs, lookup.catalog.namespace),
                    *fixes.reinstall(op, "This version of OLM does not retry the plan, so reinstall"),
                ],
                held=[
                    other
                    for other in snapshot.spaces[op.namespace].operators
                    if other.plan is op.plan and not other.arrived
                ],
            )
