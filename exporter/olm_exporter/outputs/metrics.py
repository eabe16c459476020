"""The text that Prometheus scrapes."""

from collections.abc import Iterable, Iterator

from prometheus_client import PROCESS_COLLECTOR, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from olm_exporter import __version__
from olm_exporter.findings.report import Report
from olm_exporter.outputs.gauges import FAMILIES, Row
from olm_exporter.sources.live.cluster import KindHealth


class _Families:
    def __init__(self, families: Iterable[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


def _gauge(name: str, help_: str, labels: Iterable[str], rows: Iterable[Row]) -> Metric:
    family = GaugeMetricFamily(name, help_, labels=list(labels))
    for values, value in rows:
        family.add_metric(values, value)
    return family


def own_families(report: Report, health: list[KindHealth]) -> Iterator[Metric]:
    yield _gauge("olm_exporter_build_info", "1 for the running version.", ["version"], [((__version__,), 1)])
    yield _gauge(
        "olm_exporter_synced",
        "1 if the kind is listed and watched now, else 0.",
        ["kind"],
        (((h.kind,), h.synced) for h in health),
    )
    yield _gauge(
        "olm_exporter_objects", "Objects of the kind in memory.", ["kind"], (((h.kind,), h.objects) for h in health)
    )
    yield _gauge(
        "olm_exporter_last_contact_timestamp_seconds",
        "When the API server last answered for the kind; 0 if never.",
        ["kind"],
        (((h.kind,), h.last_contact) for h in health),
    )
    errors = CounterMetricFamily("olm_exporter_errors_total", "Failed requests for the kind.", labels=["kind"])
    for kind in health:
        errors.add_metric([kind.kind], kind.errors)
    yield errors
    yield _gauge(
        "olm_exporter_check_skipped",
        "1 for each check that could not see all it needs, or failed.",
        ["check"],
        (((check,), 1) for check in sorted({entry.check for entry in report.skipped})),
    )
    yield _gauge(
        "olm_exporter_stale_findings",
        "Findings that are kept from before a kind was lost.",
        [],
        [((), sum(finding.stale for finding in report.findings))],
    )


class Exposition:
    """Renders a family again only if its rows have changed or it measures time."""

    def __init__(self) -> None:
        self._rendered: dict[str, tuple[list[Row], bytes]] = {}

    def render(self, gauges: dict[str, list[Row]], report: Report, health: list[KindHealth], now: float) -> bytes:
        parts = []
        for family in FAMILIES:
            rows = gauges.get(family.name, [])
            if family.is_age:
                rows = [(labels, max(0, int(now - start)) if start else 0) for labels, start in rows]
            known = self._rendered.get(family.name)
            if not known or known[0] != rows:
                known = rows, generate_latest(_Families([_gauge(family.name, family.help, family.labels, rows)]))
                self._rendered[family.name] = known
            parts.append(known[1])
        return b"".join(
            [*parts, generate_latest(_Families([*own_families(report, health), *PROCESS_COLLECTOR.collect()]))]
        )
