"""What the resolver cannot satisfy. Each of these blocks every update in its namespace."""

from olm_exporter.model import objects as o
from olm_exporter.model.issue import Area, Kinds, Raised, Results, Step, Subject, known_issue
from olm_exporter.olm_v0 import evidence, fixes, resolver
from olm_exporter.olm_v0 import messages as wordings
from olm_exporter.olm_v0.build import Snapshot, package_from_name

_NEEDS: Kinds = (o.Subscription, o.CSV)


@known_issue(
    "SubscriptionTargetNotFound",
    Area.RESOLUTION,
    summary="the Subscription names a package, channel or startingCSV that its catalog lacks",
    first_step="Correct the Subscription; until then nothing in its namespace updates",
    needs=_NEEDS,
    reads=(o.CatalogSource,),
)
def target_not_found(snapshot: Snapshot, now: float) -> Results:
    for reading in resolver.readings(snapshot):
        namespace = reading.space.name
        for part, name, package in reading.missing_targets:
            sub = snapshot.inventory.get(o.Subscription, namespace, name)
            summary = f"Subscription {name} names a {part} that its catalog does not have"
            fix = [
                Step(
                    "Read the Subscription. For what the catalog offers, list "
                    "packagemanifests.packages.operators.coreos.com.",
                    fixes.on("get", o.Subscription, namespace, name, "-o", "jsonpath={.spec}"),
                ),
                Step(
                    "Correct spec.name, spec.channel or spec.startingCSV. If the catalog is a mirror, it may "
                    "lack the package."
                ),
            ]
            if sub and part == "reach":
                summary = f"Subscription {name} names catalog {sub.catalog}, which its namespace cannot use"
                fix = [
                    Step(
                        f"Create the CatalogSource in {namespace} or in the global catalog namespace, and set "
                        "spec.sourceNamespace."
                    )
                ]
            elif sub:
                wanted = {"package": sub.package, "channel": sub.channel, "startingCSV": sub.starting_csv}.get(part)
                summary = (
                    f"Catalog {sub.catalog} has no {part} {wanted or 'that fits'}, which Subscription {name} asks for"
                )
            if part == "startingCSV":
                drop = fixes.patch(o.Subscription, namespace, name, {"spec": {"startingCSV": None}})
                fix.append(Step("Or drop startingCSV.", drop, "OLM then installs the newest version in the channel."))
            culprit = reading.space.operator_of(sub) if sub else None
            yield reading.raised(Subject(o.Subscription.kind.name, namespace, name), culprit, summary, fix, package)


@known_issue(
    "DependencyUnsatisfied",
    Area.RESOLUTION,
    summary="a package or API that the operator requires is in no catalog",
    first_step="Add a catalog that has the dependency, or add the dependency to the mirror",
    needs=_NEEDS,
    reads=(o.CatalogSource,),
)
def dependency_unsatisfied(snapshot: Snapshot, now: float) -> Results:
    for reading in resolver.readings(snapshot):
        for match in reading.requirements:
            owner = next(
                (op for op in reading.space.operators if any(c.name == match["bundle"] for c in op.csvs)), None
            )
            named = reading.named
            sub = next(
                (s for s in named if s.package == package_from_name(match["bundle"])), named[0] if named else None
            )
            culprit = reading.space.operator_of(sub) if sub else owner
            subject = sub or (owner and (owner.sub or owner.csv)) or reading.carriers[0]
            yield reading.raised(
                Subject.of(subject),
                culprit,
                f"{match['bundle']} requires an operator {match['what']}, which no catalog offers",
                [
                    Step("See which catalogs there are.", fixes.on("get", o.CatalogSource, "", [], "--all-namespaces")),
                    Step(
                        f"Add the dependency to a catalog in {reading.space.name} or in the global catalog namespace."
                    ),
                ],
                package_from_name(match["bundle"]),
            )


@known_issue(
    "OrphanedCSV",
    Area.RESOLUTION,
    summary="a CSV that no Subscription references blocks a Subscription",
    first_step=(
        "Confirm that no upgrade is under way, then delete that CSV; the operator is down until OLM reinstalls it"
    ),
    needs=_NEEDS,
)
def orphaned_csv(snapshot: Snapshot, now: float) -> Results:
    for reading in resolver.readings(snapshot):
        if reading.unconfirmed:
            yield evidence.unconfirmed(reading.carriers[0], reading.message, o.CSV)
        for name in reading.orphans:
            namespace, clash = reading.space.name, wordings.SAME_PACKAGE.search(reading.message)
            package = clash["package"] if clash else package_from_name(name)
            csv = snapshot.inventory.get(o.CSV, namespace, name)
            op = next(
                (op for op in reading.space.operators if (csv in op.csvs if csv else op.package == package)), None
            )
            fix = [
                Step("Check that the CSV exists, and is not being replaced.", fixes.on("get", o.CSV, namespace, name))
            ]
            if op and csv and op.arrived:
                fix.append(fixes.delete_csvs(op, [csv], f"Delete the leftover CSV. {op.target} stays."))
            elif op and csv and op.sub:
                fix.append(
                    fixes.delete_csvs(op, [csv], "Delete the CSV. The Subscription then installs the operator again.")
                )
            elif op and csv:
                step = fixes.delete_csvs(op, [csv], "If this operator is no longer wanted, delete its CSV.")
                fix.append(step._replace(risk=f"No Subscription will install it again. {step.risk}"))
            summary = f"CSV {name} belongs to no Subscription, and blocks the one that would install it"
            yield reading.raised(Subject(o.CSV.kind.name, namespace, name), op, summary, fix, package)


@known_issue(
    "DuplicateSubscription",
    Area.RESOLUTION,
    summary="two Subscriptions in one namespace name the same package",
    first_step="Delete the Subscription that installed nothing",
    needs=(o.Subscription,),
)
def duplicate_subscription(snapshot: Snapshot, now: float) -> Results:
    for op in snapshot.operators:
        if len(op.subscriptions) > 1:
            kept, *extra = op.subscriptions
            yield Raised(
                Subject.of(extra[0]),
                [op],
                sorted(sub.created for sub in op.subscriptions)[1],
                f"Subscriptions {evidence.listed(sub.name for sub in op.subscriptions)} all name package {op.package}",
                [evidence.subscription_status(sub) for sub in op.subscriptions],
                [
                    Step(
                        f"Keep {kept.name}, and delete the rest, in Git too if they come from there. The "
                        "operator keeps running.",
                        fixes.on("delete", o.Subscription, op.namespace, [sub.name for sub in extra]),
                        "Their channel and spec.config go with them.",
                        destructive=True,
                    )
                ],
                held=resolver.blocked(snapshot.spaces[op.namespace]),
            )


@known_issue(
    "ResolutionFailed",
    Area.RESOLUTION,
    summary="OLM's resolver fails for the namespace, so nothing in it updates",
    first_step=(
        "Read the ResolutionFailed condition; if its cause is gone, edit any Subscription there to resolve again"
    ),
    needs=(*_NEEDS, o.CatalogSource, o.OperatorGroup),
    fallback=True,
)
def resolution_failed(snapshot: Snapshot, now: float) -> Results:
    for reading in resolver.readings(snapshot):
        # A message that no longer holds still matters to a Subscription that OLM has not looked at since.
        waiting = [sub for sub in reading.carriers if not sub.state]
        if not (reading.unexplained or (reading.stale and waiting)):
            continue
        subs = waiting if reading.stale else reading.named or reading.carriers
        culprits = {reading.space.operator_of(sub) for sub in subs}
        refs = wordings.failing_catalogs(reading.message)
        gone = [str(ref) for ref in refs if snapshot.inventory.absent(o.CatalogSource, *ref)]
        summary = f"OLM cannot resolve namespace {reading.space.name}"
        if gone:
            summary = (
                f"OLM has not resolved {reading.space.name} again since catalog {evidence.listed(gone)} was deleted"
            )
        first = [] if gone or reading.stale else [Step("Remove the cause that the resolver names.")]
        raised = reading.raised(
            Subject.of(subs[0]),
            culprits.pop() if len(culprits) == 1 else None,
            summary,
            [*first, fixes.resolve_again(subs[0])],
        )
        raised.grace = reading.stale
        yield raised
