"""Plans that stop, or will stop, at a CRD."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import INSTALL, Area, Results, State, Step, known_issue
from olm_exporter.olm_v0 import fixes, plans
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot


def _detail(snapshot: Snapshot, name: str) -> o.CRDDetail | None:
    crd = snapshot.inventory.get(o.CRD, "", name)
    return crd.detail if crd else None


def _look_at(crd: str) -> str:
    return fixes.on("get", o.CRD, "", crd, "-o", "yaml") if crd else ""


def _migrate(crd: str, detail: o.CRDDetail | None, removed: list[str]) -> list[Step]:
    if not detail or not detail.storage or not removed:
        return [
            Step(
                "Find the CRD's storage version, migrate its objects to it and trim storedVersions, as the "
                "runbook shows.",
                _look_at(crd),
            )
        ]
    if detail.storage in removed:
        step = (
            f"Objects are still written as {detail.storage}, which the new CRD drops, so they cannot be migrated yet. "
            "Install a release of the operator that stores a newer version first."
        )
        return [Step(step, _look_at(crd))]
    if not set(removed) & set(detail.stored):
        return []
    return [
        Step(
            f"Rewrite every object, which stores it as {detail.storage}.",
            fixes.kubectl("annotate", crd, "--all", "--all-namespaces", "--overwrite", f"stored-as={detail.storage}"),
            "The operator reconciles each object once.",
        ),
        Step(
            f"Only if that ran without an error, take {', '.join(removed)} out of storedVersions.",
            fixes.patch(o.CRD, "", crd, {"status": {"storedVersions": [detail.storage]}}, status=True),
            "Data loss if an object was not rewritten: it cannot be read after the upgrade. Back them up first.",
        ),
    ]


@known_issue(
    "CRDStoredVersionRemoved",
    Area.PLANS,
    summary="the new CRD drops a version that the cluster still lists as stored",
    first_step="Migrate the custom resources, then trim the CRD's storedVersions",
    needs=(*INSTALL, o.CRD),
    reads=(o.Bundle,),
    states=(State.ACTIVE, State.LATENT),
)
def stored_version_removed(snapshot: Snapshot, now: float) -> Results:
    for plan in plans.failing(snapshot, "CRDStoredVersionRemoved"):
        detail = _detail(snapshot, plan.crd)
        # The oldest wording names no version. Whichever it is, it is one that is no longer written.
        old = [version for version in detail.stored if version != detail.storage] if detail else []
        removed = wordings.REMOVED_VERSION.findall(plan.error) or old
        yield plan.raised(
            f"The new CRD {plan.crd} drops {', '.join(removed) or 'a version'}, which is still a stored version",
            [*_migrate(plan.crd, detail, removed), *plan.then_rerun()],
            *([f"CRD {plan.crd} has storedVersions {', '.join(detail.stored)}"] if detail else []),
        )
    for waiting in plans.waiting(snapshot):
        for step in waiting.steps(o.CRD.kind.name):
            if snapshot.inventory.absent(o.CRD, "", step.name):
                continue
            detail, shipped = _detail(snapshot, step.name), waiting.shipped(snapshot, step)
            if not shipped:
                yield waiting.cannot_read(snapshot, step)
            elif not detail or not (kept := shipped.crd_versions.get(step.name)):
                yield waiting.cannot_predict(
                    f"CRD {step.name} was not seen in {'the bundle' if detail else 'the cluster'}"
                )
            elif removed := [version for version in detail.stored if version not in kept]:
                yield waiting.will_fail(
                    step,
                    f"If approved, {step.csv} will fail: its CRD {step.name} drops stored version {', '.join(removed)}",
                    [
                        f"CRD {step.name} has storedVersions {', '.join(detail.stored)}; the new one has "
                        f"{', '.join(kept)}"
                    ],
                    [*_migrate(step.name, detail, removed), Step("Approve the plan once this finding has cleared.")],
                )


@known_issue(
    "CRDSchemaIncompatible",
    Area.PLANS,
    summary="an existing custom resource fails the new CRD's schema",
    first_step="Correct the custom resource that the plan names, then rerun the plan",
    needs=INSTALL,
)
def schema_incompatible(snapshot: Snapshot, now: float) -> Results:
    for plan in plans.failing(snapshot, "CRDSchemaIncompatible"):
        which, scope = "An existing custom resource", ["--all-namespaces"]
        if match := wordings.INVALID_RESOURCE.search(plan.error):
            which = "Custom resource " + "/".join(filter(None, match.groups()))
            scope = [
                *(["-n", match["namespace"]] if match["namespace"] else []),
                f"--field-selector=metadata.name={match['name']}",
            ]
        look = fixes.kubectl("get", plan.crd, *scope, "-o", "yaml") if plan.crd else ""
        yield plan.raised(
            f"{which} fails the new schema of CRD {plan.crd}",
            [
                Step("Correct the field that the error names. OLM reports one object at a time.", look),
                *plan.then_rerun(),
            ],
        )


@known_issue(
    "ConversionWebhookDown",
    Area.PLANS,
    summary="the plan cannot list a CRD's objects, because its conversion webhook does not answer",
    first_step="Restore the conversion webhook, then rerun the plan",
    needs=INSTALL,
    reads=(o.CRD,),
)
def conversion_webhook_down(snapshot: Snapshot, now: float) -> Results:
    for plan in plans.failing(snapshot, "ConversionWebhookDown"):
        detail = _detail(snapshot, plan.crd)
        fix = [Step("Find the conversion webhook in the CRD, and restore it.", _look_at(plan.crd))]
        if detail and (service := detail.webhook):
            selector = f"kubernetes.io/service-name={service.name}"
            fix = [
                Step(
                    f"Restore Service {service} and the pod behind it.",
                    fixes.kubectl("get", "endpointslices.discovery.k8s.io", "-n", service.namespace, "-l", selector),
                ),
                Step(
                    "Or, only if all of the CRD's versions share one schema, turn conversion off.",
                    fixes.patch(o.CRD, "", plan.crd, {"spec": {"conversion": {"strategy": "None", "webhook": None}}}),
                    "Data loss if the schemas differ: fields that the other version lacks are dropped.",
                ),
            ]
        yield plan.raised(f"The conversion webhook of CRD {plan.crd} does not answer", [*fix, *plan.then_rerun()])
