"""The command line's flags."""

import argparse

from olm_exporter import __version__
from olm_exporter.app.registry import CATALOGUE
from olm_exporter.app.results import FAIL_ON
from olm_exporter.generate import settings
from olm_exporter.parsing import versions
from olm_exporter.parsing.times import duration_seconds, parse_time

_PATH_HELP = (
    "kubectl's YAML or JSON, a folder of it, a must-gather or inspect folder or archive, or - for standard input"
)
_DEFAULT = "default: %(default)s"


def _address(text: str) -> tuple[str, int]:
    host, colon, port = text.rpartition(":")
    if not (colon and port.isdecimal() and int(port) < 65536):
        raise argparse.ArgumentTypeError(f"{text!r} is not [HOST]:PORT, such as :8080")
    return host.strip("[]"), int(port)


def _time(text: str) -> float:
    if not (seconds := parse_time(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not an RFC 3339 time, such as 2026-03-02T10:15:00Z")
    return seconds


def _seconds(text: str) -> int:
    return duration_seconds(settings.duration(text))


def _seconds_or_zero(text: str) -> int:
    return 0 if text in ("0", "0s") else _seconds(text)


def _version(text: str) -> str:
    if "." not in text or not versions.parse(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a version, such as 4.19 or 1.34.3")
    return text


def _namespace(text: str) -> str:
    return settings.matching(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?", "the name of one namespace", text)


def _fail_on(text: str) -> list[str]:
    if not set(names := text.split(",")) <= set(FAIL_ON):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of {', '.join(FAIL_ON)}")
    return names


def _cluster_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--kubeconfig", metavar="F", help="default: $KUBECONFIG, ~/.kube/config, or the pod's account")
    add("--context", metavar="C", help="the kubeconfig's context")
    add("--command-context", default="", metavar="C", help="the context that the commands of a fix name")
    add(
        "-n",
        "--namespace",
        dest="namespaces",
        type=_namespace,
        action="append",
        default=[],
        metavar="NS",
        help="only this namespace, for which a Role is enough; repeatable",
    )
    add("--no-configmaps", action="store_true", help="read no ConfigMap, and so predict less")
    add(
        "--catalogd-address",
        type=_address,
        metavar="HOST:PORT",
        help="reach OLM v1's catalogd here, as on a forwarded port",
    )
    add("--catalogd-ca-file", metavar="F", help="the CA of catalogd's certificate")


def _dump_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--at", type=_time, metavar="RFC3339", help="the time to diagnose a dump at; default: its own")
    add("--complete", action="store_true", help="the dump is the whole output of the collecting command")
    add("--kube-version", type=_version, metavar="X.Y.Z", help="the Kubernetes version of a dump's cluster")


def _web_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--web.listen-address", dest="address", type=_address, default=":8080", metavar="[HOST]:PORT", help=_DEFAULT)
    add("--web.tls-cert-file", dest="cert_file", metavar="F", help="serve HTTPS; reloaded when it changes")
    add("--web.tls-key-file", dest="key_file", metavar="F", help="the certificate's key")


def _watch_flag(parser: argparse.ArgumentParser) -> None:
    why = f"how long a watch lasts, and so how soon a silent connection is noticed; {_DEFAULT}"
    parser.add_argument("--watch-timeout", type=_seconds, default="45s", metavar="DURATION", help=why)


def _report_flags(parser: argparse.ArgumentParser) -> None:
    _cluster_flags(parser)
    why = "only this operator, and the causes that affect it; repeatable"
    parser.add_argument("--package", dest="packages", action="append", default=[], metavar="P", help=why)
    parser.add_argument("-o", "--output", choices=("text", "json", "markdown"), default="text")


def _look_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=f"{_PATH_HELP}; default: the live cluster")
    _report_flags(parser)
    _dump_flags(parser)


def _fail_on_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--fail-on", type=_fail_on, action="extend", default=[], metavar=",".join(FAIL_ON), help="also exit 1 on these"
    )


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(prog="olm-exporter", description="Names why an operator that OLM manages is stuck.")
    main.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    main.set_defaults(packages=[], watch_timeout=0)
    command = main.add_subparsers(required=True, metavar="COMMAND", dest="command").add_parser

    serve = command("serve", help="watch a cluster, and serve metrics and findings")
    why = f"serve a dump instead: {_PATH_HELP}"
    serve.add_argument("--from", dest="paths", nargs="+", action="extend", metavar="PATH", help=why)
    for add_flags in (_cluster_flags, _dump_flags, _web_flags, _watch_flag):
        add_flags(serve)
    _web_flags(command("demo", help="serve a recorded cluster with stuck operators"))

    codes = "Exits 1 on any active finding; else 2 if input was unreadable or held no OLM object; else 0."
    diagnose = command("diagnose", help="take one look at a dump or the cluster", epilog=codes)
    _look_flags(diagnose)
    _fail_on_flag(diagnose)

    codes = "Exits 1 if an update will fail, or an operator blocks --openshift-version; else 2 as diagnose; else 0."
    updates = command("updates", help="show what can update, what will fail, and what is not updating", epilog=codes)
    _look_flags(updates)
    updates.add_argument("--openshift-version", type=_version, metavar="X.Y", help="name the operators that block it")

    codes = "Exits 0 once all is healthy, 1 on an active finding, 2 if it cannot see, and 3 at the timeout."
    wait = command("wait", help="wait until the operators are healthy, for a pipeline", epilog=codes)
    wait.add_argument("--timeout", type=_seconds, default="15m", metavar="DURATION", help=_DEFAULT)
    why = f"how long an outcome must hold; {_DEFAULT}"
    wait.add_argument("--settle", type=_seconds_or_zero, default="60s", metavar="DURATION", help=why)
    for add_flags in (_report_flags, _fail_on_flag, _watch_flag):
        add_flags(wait)

    explain = command("explain", help="print a runbook, or list them")
    explain.add_argument("issue", nargs="?", metavar="ISSUE", help="an issue's or an alert's name")

    rules = command("rules", help="print the alert rules, with your own thresholds")
    rules.add_argument("--format", choices=("plain", "prometheusrule"), default="plain")
    settings.add_alert_flags(rules, CATALOGUE)
    settings.add_link_flags(rules)
    settings.add_link_flags(command("dashboard", help="print the Grafana dashboard, with your own links and labels"))
    return main
