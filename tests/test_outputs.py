"""Text, Markdown, the page in Chromium, and TLS."""

import json
import os
import pty
import shlex
import shutil
import ssl
import subprocess
import time

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect, sync_playwright

from olm_exporter.app import diagnose
from olm_exporter.engine.catalogue import CATALOGUE
from tests.support.cases import CASES, commands, labels, recorded
from tests.support.cluster import certificate
from tests.support.derived import any_case, fail_plan, live_names
from tests.support.processes import ENV, EXPORTER, Exporter, cli, eventually, run, samples, tool

HOSTILE = "<img src=x onerror=alert(1)> \x1b]0;title\x07 \u202e [link](http://x.example) ```\n# heading"


@pytest.fixture
def hostile(tmp_path):
    case = recorded("crd-version-removed/broken")
    fail_plan(case, HOSTILE)
    return case.replaced("install-c4fwk", "a'; touch pwned; $(id) ``` <b>").write(tmp_path / "dump.json")


@pytest.fixture(scope="module")
def browser():
    quiet = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=tool("chromium"), args=quiet)


def test_text_puts_the_worst_first_and_what_was_skipped_last():
    names = ("manual-approval/waiting", "catalog-missing/broken", "serviceaccount-missing/broken")
    text = cli("diagnose", *(CASES / f"{name}.yaml" for name in names)).stdout
    marks = [
        "DOWN  backup-system/backup",
        "Evidence",
        "kubectl create serviceaccount backup-operator -n backup-system",
        "BLOCKED",
        "NOTICE",
        "Could not be checked",
        "--all-namespaces -o yaml",
    ]
    assert sorted(marks, key=text.index) == marks
    assert "\x1b" not in text


@pytest.mark.parametrize(("extra", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(extra, coloured):
    ours, theirs = pty.openpty()
    env = {**ENV, "TERM": "xterm", "NO_COLOR": "", **extra}
    subprocess.run([*EXPORTER, "diagnose", CASES / "catalog-missing/broken.yaml"], stdout=theirs, env=env)
    assert (b"\x1b[1;33mBLOCKED" in os.read(ours, 4096)) == coloured


def test_progress_on_a_long_read(monkeypatch, capsys):
    clock = iter(range(10**6))
    monkeypatch.setattr(time, "monotonic", lambda: next(clock))
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    diagnose.judge_dump([str(CASES / "rbac-missing")], None, False)
    assert "\rReading: 2 files" in capsys.readouterr().err


def test_cluster_text_stays_text(hostile):
    text = cli("diagnose", hostile).stdout
    assert "\\x1b]0;title" in text and not set(text) & set("\x1b\x07\u202e")
    html = MarkdownIt("commonmark").render(cli("diagnose", hostile, "-o", "markdown").stdout)
    assert "&lt;img" in html and html.count("<h1>") == 1
    assert not [tag for tag in ("<img", "<a ", "<b>") if tag in html]


@pytest.mark.parametrize("name", [name for name in live_names() if any_case(name).expected][::3])
def test_a_shell_sees_a_hostile_name_as_one_word(name, tmp_path):
    case = any_case(name)
    namespace = case.every("Subscription")[0]["metadata"]["namespace"]
    script = "\n".join(commands(case.replaced(namespace, "x'; touch a; $(touch b) `touch c`").judge()["findings"]))
    run("bash", "-c", f"kubectl() {{ :; }}\n{script}", cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_name_that_looks_like_a_flag_is_not_one():
    findings = recorded("orphaned-csv/broken").replaced("tracing-controller", "--all").judge()["findings"]
    findings += (
        recorded("serviceaccount-recreated/broken")
        .replaced("identity-controller-5bc694d7cf-d6ddl", "--all")
        .judge()["findings"]
    )
    assert "kubectl delete pods/--all -n identity-system" in commands(findings)
    assert not [command for command in commands(findings) if "--all" in shlex.split(command)]


def test_explain():
    assert all(issue in cli("explain").stdout for issue in [next(iter(CATALOGUE)), "ExporterBlind", "CSVStuck"])
    assert cli("explain", "OLMRBACMissing").stdout.startswith("# RBACMissing\n")
    wrong = cli("explain", "RBACMising")
    assert wrong.returncode == 2 and "did you mean RBACMissing?" in wrong.stderr


def test_serving_a_dump_gives_the_document_that_diagnose_prints(hostile, tmp_path):
    with Exporter(tmp_path, "serve", "--from", hostile) as exporter:
        assert exporter.ready().document() == json.loads(cli("diagnose", hostile, "-o", "json").stdout)
        run(tool("promtool"), "check", "metrics", input=exporter.metrics())
        assert [exporter.status(f"/runbooks/{name}") for name in ("CSVStuck", "Nothing", "..%2F..%2Fcli.py")] == [
            200,
            404,
            404,
        ]
        reserved = {"namespace", "pod", "container", "service", "job", "instance", "cluster"}
        assert not reserved & {label for sample in samples(exporter.metrics()) for label in sample.labels}


def test_the_page(browser, tmp_path):
    with Exporter(tmp_path, "demo") as exporter:
        page, requests, errors = browser.new_page(viewport={"width": 1100, "height": 900}), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(exporter.ready().url)
        assert page.locator(".finding").count() == len(labels(exporter.findings())) == 7
        expect(page.locator(".finding").first).to_contain_text("kubectl create serviceaccount backup-operator")
        row = page.get_by_role("row").filter(has=page.get_by_role("cell", name="ledger", exact=True))
        assert row.locator("td").all_text_contents()[2:] == ["1.1.0", "stable", "Succeeded", "AtLatestKnown", "ok"]
        page.get_by_role("table").get_by_role("link", name="CRDStoredVersionRemoved").click()
        page.get_by_role("link", name="Runbook for CRDStoredVersionRemoved").click()
        expect(page.get_by_role("heading", name="Mitigation")).to_be_visible()
        page.get_by_role("link", name="Operators").click()
        page.set_viewport_size({"width": 380, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 380
        assert all(url.startswith(exporter.url) for url in requests) and errors == []


def test_the_page_shows_cluster_text_as_text(browser, hostile, tmp_path):
    with Exporter(tmp_path, "serve", "--from", hostile) as exporter:
        page = browser.new_page()
        page.goto(exporter.ready().url)
        expect(page.locator(".finding")).to_contain_text("<img src=x onerror=alert(1)>")
        assert page.locator("img, script, pre b").count() == 0


def test_tls_takes_up_a_rotated_certificate(tmp_path):
    cert, key = certificate(tmp_path, "first")
    first, (second, second_key) = cert.read_text(), certificate(tmp_path, "second")
    with Exporter(tmp_path, "demo", f"--web.tls-cert-file={cert}", f"--web.tls-key-file={key}") as exporter:

        def served():
            return ssl.get_server_certificate(("127.0.0.1", exporter.port))

        assert eventually(served) == first
        shutil.copy(second, cert)
        assert served() == first  # The key does not match yet.
        shutil.copy(second_key, key)
        assert served() == second.read_text()
    assert cli("demo", f"--web.tls-cert-file={cert}", "--web.tls-key-file=absent").returncode == 2
