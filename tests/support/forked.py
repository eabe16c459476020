"""Starts the program from a process that has imported it, which saves a second of CPU each time."""

import multiprocessing
import os
import sys

from olm_exporter.app.cli import main

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(
    [f"olm_exporter.{name}" for name in ("app.cli", "app.live", "app.server", "kube.kubeconfig")]
)


def _run(arguments, log, env):
    os.environ.clear()
    os.environ.update(env)
    os.chdir(log.parent)
    with log.open("a") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    sys.exit(main(arguments))


class Forked:
    """As much of `subprocess.Popen` as it takes to end the process."""

    def __init__(self, arguments, log, env):
        log.touch()
        process = _context.Process(target=_run, args=(arguments, log, env), daemon=True)
        process.start()
        self.kill, self.wait = process.kill, process.join
