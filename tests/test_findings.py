"""Recorded and derived states, and the findings that they give."""

import dataclasses
import json
import random
import re

import pytest

from olm_exporter.app.diagnose import judge_dump
from olm_exporter.app.monitor import Monitor
from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.kube.dump.reader import read_dump
from olm_exporter.model.issue import runbooks
from olm_exporter.model.objects import STORED_TYPES
from olm_exporter.parsing.times import parse_time
from tests.support.cases import (
    CASES,
    CSV,
    EXPECTED,
    KINDS,
    SHARED,
    Case,
    broken_together,
    commands,
    document,
    labels,
    recorded,
)
from tests.support.derived import DERIVED, any_case

ALL = [*EXPECTED, *DERIVED]
FALLBACKS = {issue.id for issue in CATALOGUE.values() if issue.fallback}
FOLDERS = [folder for folder in (CASES, SHARED / "cases") if folder.is_dir()]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
@pytest.mark.parametrize("name", EXPECTED)
def test_recording(folder, name):
    result = document(judge_dump([str(folder / f"{name}.yaml")], parse_time(EXPECTED[name]["at"]), False))
    assert labels(result["findings"]) == labels(EXPECTED[name]["findings"])
    assert bool(result["in_progress"]) == EXPECTED[name].get("transient", False)
    assert not result["problems"]


@pytest.mark.parametrize("name", DERIVED)
def test_derived(name):
    case = any_case(name)
    assert case.found() == case.expected


def test_every_issue_has_a_case_in_each_state_and_a_runbook():
    covered = {finding[:2] for name in ALL for finding in any_case(name, live=True).expected}
    assert covered == {(issue.id, state) for issue in CATALOGUE.values() for state in issue.states}
    assert runbooks().keys() == {*CATALOGUE, "ExporterDown", "ExporterBlind"}
    for text in runbooks().values():
        assert re.findall("^## (.*)", text, re.MULTILINE) == ["Meaning", "Impact", "Diagnosis", "Mitigation"]


def test_all_broken_recordings_give_their_union():
    case = broken_together()
    assert len(case.expected) > 30
    assert case.found() == case.expected


@pytest.mark.parametrize(
    ("name", "subject", "affects"),
    [
        ("failed_upgrade_blocks_a_neighbour", "InstallPlan install-c4fwk", "backup broker"),
        ("bad-subscription-blocks-namespace/broken", "Subscription mesh", "cache gateway mesh"),
        ("deleted_crd_holds_a_dependent", f"{CSV} certs.v1.0.0", "certs ledger"),
        ("controller_down", "Deployment catalog-operator", "certs ledger"),
        ("global-catalog-down/broken", "CatalogSource retired-mirror", "portal"),
        ("two-operatorgroups/broken", "Namespace billing-system", "billing"),
        ("unhealthy_old_version_blocks_the_new", f"{CSV} router.v1.0.0", "router"),
        ("upgrade-old-pod-serves/broken", f"{CSV} router.v1.1.0", "router"),
        ("duplicate-subscription/broken", "Subscription logging-gitops", "logging"),
    ],
)
def test_object_and_affected(name, subject, affects):
    (finding,) = any_case(name).judge()["findings"]
    assert " ".join(finding["object"].values()) == subject
    assert " ".join(entry["package"] for entry in finding["affects"]) == affects


@pytest.mark.parametrize("name", ALL)
def test_order_and_names_do_not_matter(name):
    case = any_case(name)
    before = case.judge()
    assert all(finding["evidence"] and finding["fix"] and finding["summary"] for finding in before["findings"])
    random.Random(name).shuffle(case.objects)
    assert case.judge() == before
    word = (case.every("Subscription") or case.every(CSV))[0]["metadata"]["namespace"]
    # A bundle's compressed manifests would keep the old package name, so a waiting plan renames only its namespace.
    if all(plan["spec"]["approved"] for plan in case.every("InstallPlan")):
        word = word.removesuffix("-system")
    renamed = Case(json.loads(re.sub(rf"\b{word}\b", "zq9", json.dumps(case.objects))), case.at, [], case.unseen)
    renamed.expected = [tuple(re.sub(rf"\b{word}\b", "zq9", part) for part in finding) for finding in case.expected]
    assert renamed.found() == sorted(renamed.expected)


@pytest.mark.parametrize("name", ALL)
def test_a_kind_that_was_not_collected_invents_nothing(name):
    case = any_case(name)
    true = {finding[0] for finding in case.expected}
    for kind in KINDS:
        result = case.without(kind).judge()
        for issue, state, impact, *_ in labels(result["findings"]):
            # With the cause out of sight, what OLM or the pod itself states is still true.
            assert (
                issue in true
                or (true and issue in FALLBACKS | {"OperatorCrashLoop", "ApprovalPending"})
                or name in UNREFUTED.get(kind, ())
            ), kind
            assert kind != "Pod" or impact != "down"
            assert state != "active" or impact


# Claims of OLM's that only the dropped kind could refute.
UNREFUTED = {
    "CatalogSource": ["stale_catalog", "stale_connection"],
    CSV: ["stale_neighbour", "behind_with_its_plan_pruned"],
    "CustomResourceDefinition": ["frozen_crd_is_back"],
    **{kind: ["frozen_rule_is_granted"] for kind in ("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")},
}


@pytest.mark.parametrize("name", ALL)
def test_a_lost_kind_changes_no_label(name, tmp_path):
    case = any_case(name)
    inventory = read_dump([str(case.write(tmp_path / "dump.json"))]).inventory
    for kind in STORED_TYPES:
        monitor = Monitor("test", case.at)
        monitor.judge(inventory)
        before = monitor.gauges
        objects, sight = (
            {k: v for k, v in table.items() if k is not kind} for table in (inventory.objects, inventory.sight)
        )
        monitor.judge(dataclasses.replace(inventory, objects=objects, sight=sight, lost={kind}))
        assert monitor.gauges == before, kind


@pytest.mark.parametrize(
    ("name", "kind", "expected"),
    [
        ("crd-version-removed/broken", "Subscription", "CRDStoredVersionRemoved stuck broker"),
        ("crd-version-removed/broken", "InstallPlan", "CRDStoredVersionRemoved stuck broker"),
        ("crd-version-removed/fixed", "InstallPlan", ""),
        ("old_failed_plan_lingers", "InstallPlan", ""),
        ("scoped-account-forbidden/broken", "InstallPlan", "InstallPlanForbidden stuck tenant"),
        ("manual-approval/waiting", "Subscription", "ApprovalPending  mailer"),
        ("package-not-found/broken", "Subscription", "SubscriptionTargetNotFound blocked audit-operator"),
        ("orphaned-csv/broken", "Subscription", "OrphanedCSV blocked tracing"),
        ("catalog-missing/broken", "Subscription", "CatalogMissing blocked "),
        ("bundle-unpack-failed/fixed", "Subscription", ""),
        ("immutable-selector/fixed", "Subscription", ""),
        ("installplan-deleted/broken", "Subscription", "InstallPlanMissing stuck queue"),
        ("serviceaccount-missing/broken", CSV, "ServiceAccountMissing stuck backup"),
        ("bundled-serviceaccount/broken", CSV, "CSVStuck stuck scanner"),
        ("immutable-selector/broken", CSV, "SelectorImmutable stuck console"),
        ("two-operatorgroups/broken", "OperatorGroup", "OperatorGroupMultiple blocked "),
    ],
)
def test_one_kind_pasted_alone(name, kind, expected):
    result = any_case(name).only(kind).judge()
    assert "".join(f"{f['issue']} {f['impact']} {f['package']}" for f in result["findings"]) == expected
    assert not [command for command in commands(result["findings"]) if re.search("kubectl (delete|replace)", command)]
    assert result["skipped"] and result["collect"].startswith("kubectl get ")


@pytest.mark.parametrize(
    ("name", "kind", "claim"),
    [
        ("bundled-serviceaccount/broken", "ServiceAccount", "owned by another"),
        ("bundle-unpack-failed/broken", "Job", "Bundle unpacking failed"),
        ("immutable-selector/fixed", CSV, "is not referenced"),
        ("crd-version-removed/latent", "ConfigMap", "no prediction"),
    ],
)
def test_an_unconfirmed_claim_is_quoted_under_skipped(name, kind, claim):
    assert any(claim in entry["reason"] for entry in recorded(name).without(kind).judge()["skipped"])


def test_no_fix_does_known_harm():
    for name in ALL:
        for finding in any_case(name).judge()["findings"]:
            for step in finding["fix"]:
                assert not re.search(r"delete (customresourcedefinitions|installplans|crd)", step["command"])
                assert step["risk"] or not re.search(
                    r"delete (cluster|deploy|pods|sub|cat|op)|replace", step["command"]
                )


def test_rerunning_a_shared_plan_leaves_a_neighbours_steps_alone():
    case = any_case("deleted_crd_holds_a_dependent")
    steps = case.one("InstallPlan", "install-6mnl6")["status"]["plan"]
    reset = [
        steps[int(index)]["resolving"] for index in re.findall(r"/plan/(\d+)/", commands(case.judge()["findings"])[0])
    ]
    assert reset == [step["resolving"] for step in steps if step["resolving"] == "certs.v1.0.0"]
    assert len(reset) < len(steps)


def test_deleting_a_csv_warns_of_its_conversion_webhook():
    case = recorded("orphaned-csv/broken")
    case.one(CSV)["spec"]["webhookdefinitions"] = [
        {"type": "ConversionWebhook", "deploymentName": "tracing-controller"}
    ]
    assert "conversion webhook" in case.judge()["findings"][0]["fix"][-1]["risk"]


def test_stored_versions_are_not_trimmed_while_the_dropped_one_is_still_written():
    case = recorded("crd-version-removed/broken")
    for version in case.one("CustomResourceDefinition")["spec"]["versions"]:
        version["storage"] = version["name"] == "v1alpha1"
    assert not [command for command in commands(case.judge()["findings"]) if "storedVersions" in command]


def test_a_plan_with_inline_manifests_is_predicted():
    case = recorded("crd-version-removed/latent").remove("ConfigMap")
    for step in case.one("InstallPlan", "install-c4fwk")["status"]["plan"]:
        manifest = {"metadata": {"name": step["resource"]["name"]}, "spec": {"versions": [{"name": "v1"}]}}
        step["resource"]["manifest"] = json.dumps(manifest)
    assert case.found() == case.expected


def test_one_failing_check_leaves_the_others(monkeypatch):
    monkeypatch.setitem(CATALOGUE, "RBACMissing", dataclasses.replace(CATALOGUE["RBACMissing"], check=lambda *_: 1 / 0))
    report = recorded("serviceaccount-missing/broken").monitor().report
    assert [finding.issue for finding in report.findings] == ["ServiceAccountMissing"]
    assert ("RBACMissing", "the check failed: ZeroDivisionError('division by zero')") in report.skipped


@pytest.mark.parametrize("seed", range(20))
def test_null_missing_and_mistyped_fields_stop_nothing(seed):
    rng = random.Random(seed)

    def mangle(value):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            if rng.random() < 0.03:
                value[key] = rng.choice([None, [], {}, "", 7, [None], {"unknown": None}, True])
            elif isinstance(value[key], dict | list):
                mangle(value[key])

    for name in rng.sample(ALL, 15):
        case = any_case(name)
        for obj in case.objects:
            kept = {"name": obj["metadata"]["name"]}
            for part in obj.values():
                if isinstance(part, dict):
                    mangle(part)
            obj["metadata"] |= kept
            if rng.random() < 0.1:
                obj.pop("status", None)
        assert case.judge()["at"]


def test_a_flapping_fault_keeps_its_start_and_its_grace_period(tmp_path):
    def connecting(ago):
        case = recorded("catalog-unreachable/broken").moved_to(monitor.now())
        case.one("CatalogSource")["status"]["connectionState"] |= {
            "lastObservedState": "CONNECTING",
            "lastConnect": case.ago(ago),
        }
        return read_dump([str(case.write(tmp_path / "dump.json"))]).inventory

    monitor = Monitor("test", 1_800_000_000)
    for minute in range(11):
        monitor.now = lambda minute=minute: 1_800_000_000 + 60 * minute
        monitor.judge(connecting(5))
        assert bool(monitor.report.findings) == (minute == 10)
    assert monitor.report.findings[0].since == 1_800_000_000 - 5
