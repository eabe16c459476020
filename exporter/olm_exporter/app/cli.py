"""The `olm-exporter` command."""

import argparse
import asyncio
import io
import json
import logging
import os
import sys
from importlib.resources import files
from typing import TYPE_CHECKING

from olm_exporter import UserError
from olm_exporter.app import flags, results
from olm_exporter.app.dumps import DumpOptions, diagnose_dump
from olm_exporter.app.monitor import Monitor
from olm_exporter.app.registry import CATALOGUE
from olm_exporter.generate import grafana, rules
from olm_exporter.generate.settings import Settings
from olm_exporter.model.scope import Scope
from olm_exporter.outputs.prose import visible
from olm_exporter.outputs.runbooks import Runbooks
from olm_exporter.parsing import versions

# The HTTP libraries take half a second to import, so only the commands that use them do.
if TYPE_CHECKING:
    from olm_exporter.app.live import Connection

# Seconds of silence for which a command waits for catalogs and custom resources.
DIAGNOSE_PATIENCE, UPDATES_PATIENCE = 3, 20


def _scope(args: argparse.Namespace) -> Scope:
    return Scope(frozenset(args.namespaces), frozenset(args.packages))


def _connection(args: argparse.Namespace) -> "Connection":
    from olm_exporter.app.live import Connection
    from olm_exporter.kube.download import Downloader

    if getattr(args, "kube_version", ""):
        raise UserError("--kube-version goes with a dump; a live cluster says its own")
    downloader = Downloader(args.catalogd_ca_file, args.catalogd_address)
    return Connection(
        args.kubeconfig,
        args.context,
        args.command_context,
        _scope(args),
        not args.no_configmaps,
        downloader,
        args.watch_timeout,
    )


def _dump(args: argparse.Namespace) -> Monitor:
    return diagnose_dump(
        args.paths, DumpOptions(args.at, args.complete, args.kube_version or "", _scope(args), args.command_context)
    )


def _look(args: argparse.Namespace, patience: float) -> Monitor:
    if args.paths:
        return _dump(args)
    from olm_exporter.app import live

    return live.look_once(_connection(args), args.at, patience)


def _diagnose(args: argparse.Namespace) -> int:
    return results.print_findings(_look(args, DIAGNOSE_PATIENCE), args.output, frozenset(args.fail_on))


def _updates(args: argparse.Namespace) -> int:
    return results.print_updates(
        _look(args, UPDATES_PATIENCE), args.output, versions.minor(args.openshift_version or "")
    )


def _wait(args: argparse.Namespace) -> int:
    from olm_exporter.app.wait import wait

    return asyncio.run(wait(_connection(args), args.timeout, args.settle, frozenset(args.fail_on), args.output))


def _serve(args: argparse.Namespace) -> int:
    from olm_exporter.app import live, server

    if bool(args.cert_file) != bool(args.key_file):
        raise UserError("--web.tls-cert-file and --web.tls-key-file go together")
    listener = server.Listener(args.address[0], args.address[1], args.cert_file, args.key_file)

    async def watch() -> None:
        async with live.connect(_connection(args)) as monitor:
            await server.serve(monitor, listener, monitor.follow)

    if args.command == "demo":
        demo = DumpOptions(complete=True, kube_version="1.34.3", origin="A recorded demo cluster")
        server.run_until_signalled(server.serve(diagnose_dump([str(files("olm_exporter") / "demo")], demo), listener))
    elif args.paths:
        monitor = _dump(args)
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
    books = Runbooks(CATALOGUE)
    if not args.issue:
        for area, names in books.index().items():
            print(area, *(f"  {name:<28} {summary}" for name, summary in names.items()), sep="\n")
    elif name := books.find(args.issue):
        print(books.text(name), end="")
    else:
        close = books.closest(args.issue)
        hint = f"did you mean {close[0]}?" if close else "`olm-exporter explain` lists them"
        raise UserError(f"there is no runbook {args.issue}; {hint}")
    return 0


def _rules(args: argparse.Namespace) -> int:
    write = rules.plain if args.format == "plain" else rules.prometheus_rule
    print(write(CATALOGUE, Settings.from_flags(args)), end="")
    return 0


def _dashboard(args: argparse.Namespace) -> int:
    print(json.dumps(grafana.dashboard(CATALOGUE, Settings.from_flags(args)), indent=1))
    return 0


_COMMANDS = {
    "serve": _serve,
    "demo": _serve,
    "diagnose": _diagnose,
    "updates": _updates,
    "wait": _wait,
    "explain": _explain,
    "rules": _rules,
    "dashboard": _dashboard,
}


def main(argv: list[str] | None = None) -> int:
    args = flags.parser().parse_args(argv)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        code = _COMMANDS[args.command](args)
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
