"""The runbooks. One issue has one runbook, put together from a part for each provider that checks it."""

import difflib
from importlib.resources import files

from olm_exporter.model.catalogue import Catalogue
from olm_exporter.model.issue import State
from olm_exporter.model.report import Finding

GENERAL = "General"


def _merged(parts: dict[str, str]) -> str:
    """Each part has the same headings. A later one's text follows the first one's under each."""
    (_, first), *others = parts.items()
    title, *sections = first.split("\n## ")
    texts = dict(section.split("\n", 1) for section in sections)
    for olm, part in others:
        for heading, text in (section.split("\n", 1) for section in part.split("\n## ")[1:]):
            texts[heading] += f"\n**Under OLM {olm}.** {text.lstrip()}"
    return "\n## ".join([title, *(f"{heading}\n{text}" for heading, text in texts.items())])


class Runbooks:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._general = {path.name.removesuffix(".md"): path for path in (files("olm_exporter") / "runbooks").iterdir()}
        self._names = {name.lower(): name for name in (*catalogue, *self._general)}

    def index(self) -> dict[str, dict[str, str]]:
        """By area, each name with what it is about."""
        areas: dict[str, dict[str, str]] = {}
        for known in self._catalogue.values():
            areas.setdefault(known.issue.area, {})[known.id] = known.issue.summary
        return areas | {GENERAL: {name: self._first_sentence(name) for name in sorted(self._general)}}

    def _first_sentence(self, name: str) -> str:
        meaning = " ".join(self.text(name).split("\n\n")[2].split())
        return meaning[0].lower() + meaning[1:].partition(". ")[0].removesuffix(".")

    @staticmethod
    def _key(asked: str) -> str:
        return asked.strip("/ ").lower().removesuffix(".md").removeprefix("olm").removesuffix("notice")

    def find(self, asked: str) -> str | None:
        """By an issue's or an alert's name, in any letter case."""
        return self._names.get(self._key(asked))

    def closest(self, asked: str) -> list[str]:
        return [self._names[key] for key in difflib.get_close_matches(self._key(asked)[:100], self._names)]

    @staticmethod
    def is_about(name: str, finding: Finding) -> bool:
        alert = {"down": "OperatorStuck", "stuck": "OperatorStuck", State.LATENT: "UpgradeAtRisk"}
        return name in (finding.issue, alert.get(finding.impact or finding.state))

    def text(self, name: str) -> str:
        paths = self._catalogue[name].runbooks if name in self._catalogue else {"": self._general[name]}
        return _merged({olm: path.read_text(encoding="utf-8") for olm, path in paths.items()})
