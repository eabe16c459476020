"""promtool runs every rule against series of one sample a minute."""

import pytest
import yaml

from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.generate.rules import alert_name
from tests.support.cases import ROOT
from tests.support.processes import cli, run, tool

RULES = ROOT / "alerts/olm-exporter.rules.yaml"
PAGE = "OLMOperatorStuck"


def selector(name, /, **labels):
    return name + "{" + ",".join(f'{key}="{value}"' for key, value in labels.items()) + "}"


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


def own(name, *spans, **labels):
    return {"series": selector(name, **labels), "values": minutes(*spans)}


def firing(minute, *expected, alert=".+", by="alertname"):
    return {
        "expr": f'count by ({by}) (ALERTS{{alertstate="firing",alertname=~"{alert}"}})',
        "eval_time": f"{minute}m",
        "exp_samples": [
            {"labels": selector("", **dict(zip(by.split(","), e.split(), strict=True))), "value": 1} for e in expected
        ],
    }


@pytest.fixture
def promtool(tmp_path):
    def check(series, checks, rules=RULES, every="1m", exporter_up=True):
        up = [{"series": "olm_exporter_build_info", "values": "1x5000"}] if exporter_up else []
        test = {"interval": "1m", "input_series": [*series, *up], "promql_expr_test": checks}
        (tmp_path / "test.yaml").write_text(
            yaml.safe_dump({"rule_files": [str(rules)], "evaluation_interval": every, "tests": [test]})
        )
        run(tool("promtool"), "test", "rules", tmp_path / "test.yaml")

    return check


def alert_for(issue, state):
    return "OLMUpgradeAtRisk" if state == "latent" else alert_name(issue, state)


@pytest.mark.parametrize(
    ("issue", "state"),
    [(issue, state) for issue in CATALOGUE.values() for state in issue.states],
    ids=lambda v: getattr(v, "id", v),
)
def test_silent_just_before_its_time_and_firing_after(promtool, issue, state):
    due = 15 if state != "notice" else 3 * 1440 if issue.awaits_person else 60
    series = [finding(issue.id, (0, due + 1), state=state.value, impact="blocked" if state == "active" else "")]
    promtool(
        series,
        [
            firing(due - 1),
            firing(due, f"{alert_for(issue, state)} shop shop", by="alertname,namespace,exported_namespace"),
        ],
    )


def test_every_rule_is_tested_and_complete():
    rules = [rule for group in yaml.safe_load(RULES.read_text())["groups"] for rule in group["rules"]]
    by_issue = {alert_for(issue, state) for issue in CATALOGUE.values() for state in issue.states}
    assert sorted(rule["alert"] for rule in rules) == sorted({*by_issue, PAGE, "OLMExporterDown", "OLMExporterBlind"})
    assert all(rule["annotations"].keys() == {"summary", "description", "runbook_url"} for rule in rules)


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


def test_exporter_down(promtool):
    series = [
        own("olm_exporter_build_info", (0, 5), instance="a"),
        own("olm_exporter_build_info", (8, 20), instance="b"),
    ]
    promtool(
        series,
        [firing(20), firing(34), firing(36, "OLMExporterDown"), firing(1600, "OLMExporterDown")],
        exporter_up=False,
    )
    promtool([], [firing(9), firing(10, "OLMExporterDown")], exporter_up=False)


def test_exporter_down_at_a_hub(promtool):
    series = [
        own("olm_exporter_build_info", (0, 1500), cluster="east"),
        own("olm_exporter_build_info", (0, 20), cluster="west"),
    ]
    promtool(series, [firing(34), firing(36, "west", by="cluster"), firing(1500)], exporter_up=False)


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
    (tmp_path / "rules.yaml").write_text(cli("rules", *flags).stdout)
    series = [
        finding("RBACMissing", (0, 30)),
        finding("RBACMissing", (0, 30), exported_namespace="dev-1"),
        finding("PodRejected", (0, 30), package="other"),
    ]
    checks = [firing(5), firing(6, "OLMRBACMissing ops", by="alertname,team"), firing(20, "OLMRBACMissing", PAGE)]
    promtool(series, checks, tmp_path / "rules.yaml")
    assert {
        cli("rules", flag).returncode
        for flag in ('--ignore-namespace=a"', "--warn-after=soon", "--label=severity=x", "--ignore-issue=No")
    } == {2}
