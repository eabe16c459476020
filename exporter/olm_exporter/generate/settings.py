"""What a user may set in the alert pack."""

import argparse
import re
from dataclasses import dataclass, field, fields

from olm_exporter.engine.catalogue import CATALOGUE

_UNITS = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1}
DURATION = r"([1-9][0-9]{0,5}w)?([1-9][0-9]{0,5}d)?([1-9][0-9]{0,5}h)?([1-9][0-9]{0,5}m)?([1-9][0-9]{0,5}s)?"
# These go into PromQL and into templates, so none may hold a quote, a backslash or a brace.
NAMESPACE_PATTERN = r"([a-z0-9-]|\.\*)+"
URL = r"https?://[A-Za-z0-9._~:/?#@!&*+,;=%-]+"
LABEL_NAME = r"[a-zA-Z_][a-zA-Z0-9_]*"
RESERVED_LABELS = ("alertname", "severity", "exported_namespace", "namespace", "issue", "package", "kind", "name")


@dataclass(frozen=True)
class Settings:
    """Times are Prometheus durations."""

    warn_after: str = field(default="15m", metadata={"help": "an active or latent finding warns after this"})
    page_after: str = field(default="1h", metadata={"help": "an operator that is down or stuck pages after this"})
    notice_after: str = field(default="1h", metadata={"help": "a notice informs after this"})
    approval_after: str = field(default="3d", metadata={"help": "a plan that awaits approval informs after this"})
    exporter_after: str = field(default="10m", metadata={"help": "an exporter that is down or blind warns after this"})
    bridge: str = field(default="5m", metadata={"help": "a shorter gap in a finding does not reset its alert"})
    step: str = field(default="1m", metadata={"help": "how finely the time before a page is sampled"})
    forget_after: str = field(default="1d", metadata={"help": "at a hub, a cluster that is silent this long is gone"})
    runbook_url: str = "http://olm-exporter.olm-exporter.svc:8080/runbooks"
    ignore_namespaces: tuple[str, ...] = ()
    ignore_issues: tuple[str, ...] = ()
    labels: tuple[tuple[str, str], ...] = ()

    @classmethod
    def from_flags(cls, args: argparse.Namespace) -> "Settings":
        return cls(
            **{name: getattr(args, name) for name in TIMES},
            runbook_url=args.runbook_url.rstrip("/"),
            ignore_namespaces=tuple(args.ignore_namespace),
            ignore_issues=tuple(args.ignore_issue),
            labels=tuple(args.label),
        )


TIMES = {setting.name: setting for setting in fields(Settings) if setting.metadata}


def _matching(pattern: str, what: str, text: str) -> str:
    if not (text and re.fullmatch(pattern, text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not {what}")
    return text


def _duration(text: str) -> str:
    return _matching(DURATION, "a duration, such as 90s, 15m or 1h30m", text)


def duration_seconds(text: str) -> int:
    return sum(int(count) * _UNITS[unit] for count, unit in re.findall(r"(\d+)(\w)", _duration(text)))


def _label(text: str) -> tuple[str, str]:
    name, _, value = _matching(rf"{LABEL_NAME}=[^{{}}]+", "NAME=VALUE", text).partition("=")
    if name in RESERVED_LABELS:
        raise argparse.ArgumentTypeError(f"the alerts set {name} themselves")
    return name, value


def add_flags(parser: argparse.ArgumentParser) -> None:
    for name, setting in TIMES.items():
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            type=_duration,
            default=setting.default,
            metavar="DURATION",
            help=f"{setting.metadata['help']}; default: %(default)s",
        )
    parser.add_argument(
        "--runbook-url",
        type=lambda text: _matching(URL, "an http or https URL", text),
        default=Settings.runbook_url,
        metavar="URL",
        help="an issue's name is appended to it; default: %(default)s",
    )
    parser.add_argument(
        "--ignore-namespace",
        type=lambda text: _matching(NAMESPACE_PATTERN, "a namespace, with .* for any text", text),
        action="append",
        default=[],
        metavar="NAME",
        help="never alert on it; .* stands for any text",
    )
    parser.add_argument(
        "--ignore-issue",
        choices=list(CATALOGUE),
        action="append",
        default=[],
        metavar="ISSUE",
        help="never alert on it",
    )
    parser.add_argument(
        "--label", type=_label, action="append", default=[], metavar="NAME=VALUE", help="add it to every alert"
    )
