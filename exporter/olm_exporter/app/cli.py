"""The `olm-exporter` command."""

import argparse
import difflib
import io
import logging
import os
import sys
from importlib.resources import files

from olm_exporter import UserError, __version__
from olm_exporter.app.diagnose import judge_dump, print_report
from olm_exporter.engine.catalogue import CATALOGUE
from olm_exporter.generate import rules
from olm_exporter.generate.settings import Settings, add_flags, duration_seconds
from olm_exporter.model.issue import Area, runbooks
from olm_exporter.outputs.prose import visible
from olm_exporter.parsing.times import parse_time

_PATH_HELP = (
    "kubectl's YAML or JSON, a folder of it, a must-gather or inspect folder or archive, or - for standard input"
)


def _address(text: str) -> tuple[str, int]:
    host, colon, port = text.rpartition(":")
    if not (colon and port.isdecimal() and int(port) < 65536):
        raise argparse.ArgumentTypeError(f"{text!r} is not [HOST]:PORT, such as :8080")
    return host.strip("[]"), int(port)


def _time(text: str) -> float:
    if not (seconds := parse_time(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not an RFC 3339 time, such as 2026-03-02T10:15:00Z")
    return seconds


def _parser() -> argparse.ArgumentParser:
    cluster = argparse.ArgumentParser(add_help=False)
    cluster.add_argument("--kubeconfig", metavar="F", help="default: $KUBECONFIG, the pod's account, or ~/.kube/config")
    cluster.add_argument("--context", metavar="C", help="the kubeconfig's context")
    cluster.add_argument("--no-configmaps", action="store_true", help="read no bundle ConfigMap, and so predict less")
    dump = argparse.ArgumentParser(add_help=False)
    dump.add_argument("--at", type=_time, metavar="RFC3339", help="the time to judge a dump at; default: its own")
    dump.add_argument("--complete", action="store_true", help="the dump is the whole output of the collecting command")
    web = argparse.ArgumentParser(add_help=False)
    web.add_argument(
        "--web.listen-address",
        dest="address",
        type=_address,
        default=":8080",
        metavar="[HOST]:PORT",
        help="default: %(default)s",
    )
    web.add_argument("--web.tls-cert-file", dest="cert_file", metavar="F", help="serve HTTPS; reloaded when it changes")
    web.add_argument("--web.tls-key-file", dest="key_file", metavar="F", help="the certificate's key")

    parser = argparse.ArgumentParser(
        prog="olm-exporter", description="Names why an operator that OLM manages is stuck."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser(
        "serve", parents=[cluster, dump, web], help="watch a cluster, and serve metrics and findings"
    )
    serve.add_argument(
        "--from", dest="paths", nargs="+", action="extend", metavar="PATH", help=f"serve a dump instead: {_PATH_HELP}"
    )
    serve.add_argument(
        "--watch-timeout",
        type=duration_seconds,
        default="45s",
        metavar="DURATION",
        help="how long a watch lasts, and so how soon a silent connection is noticed; default: %(default)s",
    )
    serve.set_defaults(run=_serve, origin="")
    demo = commands.add_parser("demo", parents=[web], help="serve a recorded cluster with stuck operators")
    recording = str(files("olm_exporter") / "demo")
    demo.set_defaults(run=_serve, paths=[recording], at=None, complete=True, origin="A recorded demo cluster")

    look = commands.add_parser(
        "diagnose",
        parents=[cluster, dump],
        help="take one look at a dump or the cluster",
        epilog="Exits 1 on any active finding; else 2 if input was unreadable or held no OLM object; else 0.",
    )
    look.add_argument("paths", nargs="*", metavar="PATH", help=f"{_PATH_HELP}; default: the live cluster")
    look.add_argument("-o", "--output", choices=("text", "json", "markdown"), default="text")
    look.set_defaults(run=_diagnose)

    explain = commands.add_parser("explain", help="print a runbook, or list them")
    explain.add_argument("issue", nargs="?", metavar="ISSUE", help="an issue's or an alert's name")
    explain.set_defaults(run=_explain)

    pack = commands.add_parser("rules", help="print the alert rules, with your own thresholds")
    pack.add_argument("--format", choices=("plain", "prometheusrule"), default="plain")
    add_flags(pack)
    pack.set_defaults(run=_rules)
    return parser


def _diagnose(args: argparse.Namespace) -> int:
    if args.paths:
        return print_report(judge_dump(args.paths, args.at, args.complete), args.output)
    # The HTTP libraries take half a second to import, so only the commands that use them do.
    from olm_exporter.app import live

    connection = live.Connection(args.kubeconfig, args.context, not args.no_configmaps)
    return print_report(live.look_once(connection, args.at), args.output)


def _serve(args: argparse.Namespace) -> int:
    from olm_exporter.app import live, server

    if bool(args.cert_file) != bool(args.key_file):
        raise UserError("--web.tls-cert-file and --web.tls-key-file go together")
    listener = server.Listener(args.address[0], args.address[1], args.cert_file, args.key_file)

    async def watch() -> None:
        connection = live.Connection(args.kubeconfig, args.context, not args.no_configmaps, args.watch_timeout)
        async with live.connect(connection) as monitor:
            await server.serve(monitor, listener, monitor.follow)

    if args.paths:
        monitor = judge_dump(args.paths, args.at, args.complete, args.origin)
        if not monitor.ready:
            raise UserError("; ".join(monitor.report.problems))
        for problem in monitor.report.problems:
            logging.warning("%s", visible(problem))
        server.run_until_signalled(server.serve(monitor, listener))
    elif args.at or args.complete:
        raise UserError("--at and --complete go with --from")
    else:
        server.run_until_signalled(watch())
    return 0


def _explain(args: argparse.Namespace) -> int:
    books = runbooks()
    if not args.issue:
        for area in Area:
            print(area)
            for issue in CATALOGUE.values():
                if issue.area is area:
                    print(f"  {issue.id:<28} {issue.summary}")
        print("The exporter", *(f"  {name}" for name in sorted(books.keys() - CATALOGUE.keys())), sep="\n")
        return 0
    names = {name.lower(): name for name in books}
    wanted = args.issue.lower().removeprefix("olm").removesuffix("notice")
    if wanted not in names:
        close = difflib.get_close_matches(wanted, names, 1)
        hint = f"did you mean {names[close[0]]}?" if close else "`olm-exporter explain` lists them"
        raise UserError(f"there is no runbook {args.issue}; {hint}")
    print(books[names[wanted]], end="")
    return 0


def _rules(args: argparse.Namespace) -> int:
    settings = Settings.from_flags(args)
    print(rules.plain(settings) if args.format == "plain" else rules.prometheus_rule(settings), end="")
    return 0


def main(argv: list[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        code = int(args.run(args))
        sys.stdout.flush()
    except UserError as error:
        print(f"olm-exporter: {visible(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again as it exits.
        return 141
    return code
