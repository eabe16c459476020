"""promtool runs every rule against series of one sample a minute, or an hour."""

import json
import re

import pytest
import yaml

from olm_exporter.app.registry import CATALOGUE
from tests.support.cases import ROOT
from tests.support.processes import call, run, tool

RULES = ROOT / "alerts/olm-exporter.rules.yaml"
PAGE = "OLMOperatorStuck"
_ISSUE = re.compile(r'\bissue="(\w+)"')


def selector(name, /, **labels):
    return name + "{" + ",".join(f"{key}={json.dumps(value)}" for key, value in labels.items()) + "}"


def minutes(*spans):
    """Present in each (first, last) minute."""
    end = max(last for _, last in spans)
    present = [any(first <= minute <= last for first, last in spans) for minute in range(end + 2)]
    return " ".join(
        "1" if now else "stale" if before else "_" for before, now in zip([False, *present], present, strict=False)
    )


def finding(issue, *spans, state="active", impact="stuck", **labels):
    fixed = {"exported_namespace": "shop", "package": "cart", "kind": "Subscription", "name": "cart", "instance": "a"}
    series = selector("olm_finding_duration_seconds", issue=issue, state=state, impact=impact, **fixed | labels)
    return {"series": series, "values": minutes(*spans)}


def own(name, /, *spans, **labels):
    return {"series": selector(name, **labels), "values": minutes(*spans)}


def firing(minute, *expected, alert=".+", by="alertname"):
    return {
        "expr": f'count by ({by}) (ALERTS{{alertstate="firing",alertname=~"{alert}"}})',
        "eval_time": f"{minute}m",
        "exp_samples": [
            {"labels": selector("", **dict(zip(by.split(","), e.split(), strict=True))), "value": 1} for e in expected
        ],
    }


def reading(series, rules):
    """A copy without the rules whose every selector asks for an issue that none of the series has."""
    present = set(_ISSUE.findall(" ".join(each["series"] for each in series)))
    document = yaml.load(rules.read_text(), yaml.CSafeLoader)
    for group in document["groups"]:
        for rule in list(group["rules"]):
            asked = [_ISSUE.search(matchers) for matchers in re.findall(r"\b(?:olm_\w+|up)\b({.*?})?", rule["expr"])]
            if asked and all(issue and issue[1] not in present for issue in asked):
                group["rules"].remove(rule)
    return yaml.dump(document, Dumper=yaml.CSafeDumper)


@pytest.fixture
def promtool(tmp_path):
    def check(series, checks, rules=RULES, every="1m", exporter_up=True, alerts=(), whole=False):
        (tmp_path / "tested.yaml").write_text(rules.read_text() if whole else reading(series, rules))
        up = [{"series": "olm_exporter_build_info", "values": "1x5000"}] if exporter_up else []
        test = {
            "interval": every,
            "input_series": [*series, *up],
            "promql_expr_test": checks,
            "alert_rule_test": list(alerts),
        }
        (tmp_path / "test.yaml").write_text(
            yaml.safe_dump({"rule_files": ["tested.yaml"], "evaluation_interval": every, "tests": [test]})
        )
        run(tool("promtool"), "test", "rules", tmp_path / "test.yaml")

    return check


def due_after(known, state):
    return 15 if state != "notice" else 3 * 1440 if known.issue.awaits_person else 60


@pytest.mark.parametrize("due", [15, 60, 3 * 1440])
def test_each_alert_is_silent_just_before_its_time_and_firing_after(promtool, due):
    pairs = [(known, state) for known in CATALOGUE.values() for state in known.states if due_after(known, state) == due]
    step = 60 if due > 60 else 1
    series = [
        finding(known.id, (0, due // step + 1), state=state.value, impact="blocked" if state == "active" else "")
        for known, state in pairs
    ]
    expected = (f"{known.alert(state)} {known.id} shop shop" for known, state in pairs)
    checks = [firing(due - step), firing(due, *expected, by="alertname,issue,namespace,exported_namespace")]
    assert pairs
    promtool(series, checks, every=f"{step}m", whole=True)


def test_every_rule_is_tested_and_complete():
    rules = [rule for group in yaml.safe_load(RULES.read_text())["groups"] for rule in group["rules"]]
    by_issue = {known.alert(state) for known in CATALOGUE.values() for state in known.states}
    assert sorted(rule["alert"] for rule in rules) == sorted({*by_issue, PAGE, "OLMExporterDown", "OLMExporterBlind"})
    assert all(rule["annotations"].keys() >= {"summary", "description", "runbook_url"} for rule in rules)
    assert max(len(rule["annotations"]["description"]) for rule in rules) < 1300


def test_a_fault_that_has_ended_starts_no_alert(promtool):
    series = [finding("RBACMissing", (0, 11)), finding("RBACMissing", (0, 56), package="longer")]
    checks = [firing(minute, *(["longer"] if 15 <= minute <= 60 else []), by="package") for minute in (*range(58), 70)]
    promtool(series, [*checks, *(firing(minute, alert=PAGE) for minute in range(55, 70))])


def test_the_text_follows_the_fault_without_restarting_the_alert(promtool, tmp_path):
    flags = ["--external-url=https://olm.{{ $labels.site }}.example.com", "--cluster-label=site"]
    (tmp_path / "rules.yaml").write_text(call("rules", *flags).stdout)
    who = {
        "exported_namespace": "shop",
        "issue": "ImagePullFailed",
        "kind": "Subscription",
        "name": "cart",
        "site": "east",
    }
    series = [
        finding("ImagePullFailed", (0, 30), site="east"),
        finding("ImagePullFailed", (31, 70), impact="down", site="east") | {"values": "_x31 7200x40"},
        own("olm_finding_info", (0, 30), id="abc", subject="registry.example.com/a:1", **who),
        own("olm_finding_info", (31, 70), id="abc", subject='registry.example.com/"b":2', **who),
    ]
    labels = {
        "exported_namespace": "shop",
        "namespace": "shop",
        "package": "cart",
        "issue": "ImagePullFailed",
        "site": "east",
    }
    expected = {
        "summary": "Operator cart in shop on east is down or stuck: ImagePullFailed.",
        "description": 'Cause: ImagePullFailed. It has been down for 2h 0m 0s. At fault: registry.example.com/"b":2 '
        "(Subscription cart). Evidence and commands: https://olm.east.example.com/findings/abc",
        "runbook_url": "https://olm.east.example.com/runbooks/ImagePullFailed",
        "finding_url": "https://olm.east.example.com/?namespace=shop&package=cart&issue=ImagePullFailed",
    }
    alerts = [{"exp_labels": labels | {"severity": "critical"}, "exp_annotations": expected}]
    once = [firing(minute, "OLMImagePullFailed") for minute in range(15, 60)]
    promtool(
        series, once, tmp_path / "rules.yaml", alerts=[{"eval_time": "60m", "alertname": PAGE, "exp_alerts": alerts}]
    )


@pytest.mark.parametrize("impact", ["down", "stuck"])
def test_the_page_comes_after_an_hour(promtool, impact):
    series = [finding("RBACMissing", (10, 80), impact=impact, package="")]
    promtool(series, [firing(69, alert=PAGE), firing(70, PAGE, alert=PAGE), firing(87, alert=PAGE)])


def test_blocked_never_pages(promtool):
    promtool([finding("CatalogUnhealthy", (0, 200), impact="blocked")], [firing(200, "OLMCatalogUnhealthy")])


def test_a_four_minute_blip_never_alerts(promtool):
    promtool([finding("OperatorCrashLoop", (5, 9), (65, 69))], [firing(minute) for minute in range(90)])


def test_a_flapping_csv_alerts_once(promtool):
    series = [
        finding("SelectorImmutable", *((m, m + 1) for m in range(0, 90, 10))),
        finding("SelectorImmutable", *((m, m + 1) for m in range(5, 90, 10)), impact="down"),
    ]
    warned = [firing(minute, "OLMSelectorImmutable") for minute in range(15, 60)]
    promtool(series, [firing(14), *warned, *(firing(minute, "OLMSelectorImmutable", PAGE) for minute in range(60, 85))])


def test_a_long_gap_restarts_the_hour(promtool):
    promtool([finding("RBACMissing", (0, 30), (40, 120))], [firing(99, alert=PAGE), firing(100, PAGE, alert=PAGE)])


def test_a_new_cause_updates_the_page_without_restarting_the_hour(promtool):
    series = [
        finding("ImagePullFailed", (0, 40)),
        finding("OperatorCrashLoop", (41, 70)),
        finding("CSVStuck", (71, 72)),
    ]
    promtool(
        series,
        [
            *(firing(minute, "OperatorCrashLoop", alert=PAGE, by="issue") for minute in range(60, 75)),
            firing(59, alert=PAGE),
        ],
    )


def test_replicas_and_restarts_neither_reset_nor_double(promtool):
    series = [
        finding("RBACMissing", (0, 10), namespace="monitoring"),
        finding("RBACMissing", (13, 70), instance="b", namespace="monitoring"),
        finding("RBACMissing", (30, 70), instance="c", namespace="monitoring"),
    ]
    promtool(series, [firing(15, "OLMRBACMissing"), firing(60, "OLMRBACMissing", PAGE)])


def test_clusters_stay_apart(promtool):
    series = [finding("RBACMissing", (0, 70), cluster="east"), finding("RBACMissing", (30, 70), cluster="west")]
    promtool(
        series,
        [
            firing(65, "east", alert=PAGE, by="cluster"),
            firing(65, "east", "west", alert="OLMRBACMissing", by="cluster"),
        ],
    )


@pytest.fixture
def own_rules(tmp_path):
    """A day of every rule would take half a minute."""
    groups = [group for group in yaml.safe_load(RULES.read_text())["groups"] if group["name"] == "olm-exporter.self"]
    (tmp_path / "own.yaml").write_text(yaml.safe_dump({"groups": groups}))
    return tmp_path / "own.yaml"


def test_exporter_down(promtool, own_rules):
    series = [
        own("olm_exporter_build_info", (0, 5), instance="a"),
        own("olm_exporter_build_info", (8, 20), instance="b"),
    ]
    promtool(
        series,
        [firing(20), firing(34), firing(36, "OLMExporterDown"), firing(1600, "OLMExporterDown")],
        own_rules,
        exporter_up=False,
    )
    promtool([], [firing(9), firing(10, "OLMExporterDown")], exporter_up=False)


def test_exporter_down_in_a_fleet(promtool, own_rules):
    series = [
        own("olm_exporter_build_info", (0, 1500), cluster="east"),
        own("olm_exporter_build_info", (0, 20), cluster="west"),
    ]
    promtool(series, [firing(34), firing(36, "west", by="cluster"), firing(1500)], own_rules, exporter_up=False)


def test_exporter_blind_only_if_every_replica_is(promtool):
    series = [
        {"series": selector("olm_exporter_synced", kind="Pod", instance="a"), "values": "0x60"},
        {"series": selector("olm_exporter_synced", kind="Pod", instance="b"), "values": "1x19 0x40"},
    ]
    promtool(series, [firing(29), firing(30, "OLMExporterBlind Pod", by="alertname,kind")])


def test_settings(promtool, tmp_path):
    flags = [
        "--warn-after=6m",
        "--page-after=20m",
        "--ignore-namespace=dev-.*",
        "--ignore-issue=PodRejected",
        "--label=team=ops",
    ]
    (tmp_path / "rules.yaml").write_text(call("rules", *flags).stdout)
    series = [
        finding("RBACMissing", (0, 30)),
        finding("RBACMissing", (0, 30), exported_namespace="dev-1"),
        finding("PodRejected", (0, 30), package="other"),
    ]
    checks = [firing(5), firing(6, "OLMRBACMissing ops", by="alertname,team"), firing(20, "OLMRBACMissing", PAGE)]
    promtool(series, checks, tmp_path / "rules.yaml")
    assert {
        call("rules", flag).returncode
        for flag in ('--ignore-namespace=a"', "--warn-after=soon", "--label=severity=x", "--ignore-issue=No")
    } == {2}


def test_the_job_and_a_notices_severity_are_settings(promtool, tmp_path):
    (tmp_path / "rules.yaml").write_text(
        call("rules", "--job=olm", "--notice-severity=notice", "--notice-after=5m").stdout
    )
    series = [
        {"series": selector("up", job="olm", cluster="west"), "values": "0x20"},
        finding("Deprecated", (0, 20), state="notice", impact=""),
    ]
    checks = [firing(10, "OLMExporterDown warning", "OLMDeprecated notice", by="alertname,severity")]
    promtool(series, checks, tmp_path / "rules.yaml")
