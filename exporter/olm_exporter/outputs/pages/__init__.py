"""The pages. They load nothing from elsewhere, and their links are relative, so they work behind a path prefix."""

import base64
import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from olm_exporter.model.report import Affected, Finding, Report
from olm_exporter.outputs import prose, tables
from olm_exporter.parsing.times import rfc3339

_STYLE, _SCRIPT = ((files(__name__) / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
CONTENT_SECURITY_POLICY = (
    f"default-src 'none'; script-src 'sha256-{base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()}'; "
    "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'self'"
)


class Filter(NamedTuple):
    """An empty field stands for any."""

    namespace: str = ""
    package: str = ""
    issue: str = ""
    q: str = ""  # Any part of a name or summary.

    def _names(self, namespace: str, package: str) -> bool:
        return self.namespace in ("", namespace) and self.package in ("", package)

    def apply(self, report: Report) -> Report:
        wanted = self.q.lower()
        findings = [
            finding
            for finding in report.findings
            if self.issue.lower() in ("", finding.issue.lower())
            and any(self._names(*who) for who in ((finding.subject.namespace, finding.package), *finding.affects))
            and wanted in f"{prose.who(finding)} {finding.issue} {finding.summary}".lower()
        ]
        affected = {who for finding in findings for who in finding.affects} if self.issue or wanted else set()
        operators = [
            row
            for row in report.operators
            if self._names(row.namespace, row.package)
            and (row[:2] in affected or (not self.issue and wanted in f"{row.namespace}/{row.package}".lower()))
        ]
        return replace(report, findings=findings, operators=operators)


@cache
def _environment() -> Any:
    import jinja2  # An exporter whose page is never opened should not pay for it.

    def finalize(value: object) -> object:
        return prose.visible(value) if type(value) is str else value

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"prose": prose, "tables": tables, "rfc3339": rfc3339, "style": _STYLE, "script": _SCRIPT}
    return environment


def render(template: str, path: str, **values: object) -> str:
    return str(_environment().get_template(f"{template}.html").render(root=_root(path), **values))


def findings_by_operator(report: Report) -> dict[Affected, list[Finding]]:
    found: dict[Affected, list[Finding]] = {}
    for finding in report.findings:
        for who in finding.affects:
            found.setdefault(who, []).append(finding)
    return found


def _root(path: str) -> str:
    return "../" * (path.count("/") - 1) or "./"


def from_markdown(text: str, path: str, runbooks: Iterable[str]) -> str:
    """The name of a runbook, written as code, links to it."""
    from markdown_it import MarkdownIt

    html = str(MarkdownIt("js-default").render(text)).replace("<pre>", '<pre tabindex="0">')
    return re.sub(f"<code>({'|'.join(runbooks)})</code>", rf'<a href="{_root(path)}runbooks/\1">\1</a>', html)
