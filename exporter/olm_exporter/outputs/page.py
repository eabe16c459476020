"""The findings page and the runbook pages. They load nothing from elsewhere, and run no script."""

import html
from collections.abc import Iterable
from importlib.resources import files

from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.model.issue import Area
from olm_exporter.model.report import Affected, Finding, Report
from olm_exporter.outputs import prose
from olm_exporter.parsing.times import rfc3339

CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'"
OPEN_FINDINGS = 3  # With more than these, only the worst is unfolded, so that all fit on a screen.
_STYLE = (files("olm_exporter.outputs") / "page.css").read_text(encoding="utf-8")


def _e(text: str) -> str:
    return html.escape(prose.visible(text))


def _page(title: str, root: str, body: str) -> str:
    # Links are relative, so the pages work behind a proxy's path prefix.
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">'
        f"<title>{_e(title)} · olm-exporter</title><style>{_STYLE}</style></head><body>"
        f'<header><b>olm-exporter</b><a href="{root}#findings">Findings</a><a href="{root}#operators">Operators</a>'
        f'<a href="{root}#runbooks">Runbooks</a><a href="{root}api/v1/findings">JSON</a><a '
        f'href="{root}metrics">Metrics</a>'
        f"</header><main>{body}</main></body></html>"
    )


def _list(entries: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{_e(entry)}</li>' for entry in entries)}</ul>"


def _command(command: str) -> str:
    return f'<pre class="command">{_e(command)}</pre>' if command else ""


def _badge(level: str) -> str:
    return f'<span class="badge {level.replace(" ", "-")}">{level}</span>'


def _finding(number: int, finding: Finding, now: float, unfolded: bool) -> str:
    level = prose.level(finding)
    steps = "".join(
        f"<li>{_e(step.step)}"
        + (f'<p class="risk">Risk: {_e(step.risk)}</p>' if step.risk else "")
        + f"{_command(step.command)}</li>"
        for step in finding.fix
    )
    return (
        f'<details class="card finding {level.replace(" ", "-")}"{" open" if unfolded else ""}>'
        f"<summary>{_badge(level)} <b>{_e(prose.who(finding))}</b> · "
        f"{finding.issue}{' (stale)' if finding.stale else ''}"
        f'<span class="cause">{_e(finding.summary)}</span></summary>'
        f'<p class="soft" id="finding-{number}">{_e(" · ".join(prose.facts(finding, now)))}</p>'
        f"<h3>Evidence</h3>{_list(finding.evidence)}<h3>Fix</h3><ol>{steps}</ol>"
        f'<p><a href="runbooks/{finding.issue}">Runbook for {finding.issue}</a></p></details>'
    )


def _operators(report: Report) -> str:
    worst: dict[Affected, str] = {}
    for number, finding in enumerate(report.findings):
        for affected in finding.affects:
            is_neighbour = finding.impact and finding.package not in ("", affected.package)
            level = "blocked" if is_neighbour else prose.level(finding)
            worst.setdefault(affected, f'{_badge(level)} <a href="#finding-{number}">{finding.issue}</a>')
    rows = []
    for op in report.operators:
        key = Affected(op.namespace, op.package)
        quiet = (
            "in progress"
            if key in report.in_progress
            else "ok"
            if op.phase == "Succeeded" and not report.blind
            else "unknown"
        )
        cells = "".join(f"<td>{_e(cell)}</td>" for cell in op)
        rows.append(f"<tr>{cells}<td>{worst.get(key) or _badge(quiet)}</td></tr>")
    heads = "".join(
        f"<th>{head}</th>" for head in ("Namespace", "Package", "Version", "Channel", "CSV", "Subscription", "State")
    )
    return f'<h2 id="operators">Operators</h2><div class="scroll"><table><tr>{heads}</tr>{"".join(rows)}</table></div>'


def _runbook_index() -> str:
    parts = ['<h2 id="runbooks">Runbooks</h2>']
    for area in Area:
        links = (f'<a href="runbooks/{issue.id}">{issue.id}</a>' for issue in CATALOGUE.values() if issue.area is area)
        parts.append(f"<h3>{area}</h3><p>{' · '.join(links)}</p>")
    return "".join(parts)


def findings_page(report: Report, now: float, origin: str) -> str:
    body = [f'<h1 id="findings">{_e(prose.verdict(report))}</h1><p class="soft">{_e(origin)}, at {rfc3339(now)}</p>']
    if unseen := report.problems or report.blind:
        body.append(f'<section class="card unknown"><h2>Cannot see everything</h2>{_list(unseen)}</section>')
    few = len(report.findings) <= OPEN_FINDINGS
    body += [_finding(number, finding, now, few or not number) for number, finding in enumerate(report.findings)]
    if report.in_progress:
        body.append(f"<h2>In progress</h2>{_list(prose.in_progress(report, now))}")
    if report.skipped:
        body.append(f"<h2>Could not be checked</h2>{_list(prose.not_checked(report))}")
    if report.collect:
        body.append(f"<p>{_e(prose.COLLECT.replace('`', ''))}:</p>{_command(report.collect)}")
    return _page(prose.verdict(report), "./", "".join([*body, _operators(report), _runbook_index()]))


def runbook_page(name: str, markdown: str) -> str:
    from markdown_it import MarkdownIt  # Most processes never serve a runbook.

    return _page(name, "../", f'<article class="card">{MarkdownIt("js-default").render(markdown)}</article>')
