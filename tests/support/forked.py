"""Starts the program from a process that has imported it, which saves a second of CPU each time."""

import multiprocessing
import os
import sys

from olm_exporter.app.cli import main

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(
    [f"olm_exporter.{name}" for name in ("app.cli", "app.live", "app.server", "kube.kubeconfig")]
)


def _run(arguments, stdout, stderr, env):
    os.environ.clear()
    os.environ.update(env)
    os.chdir(stdout.parent)
    for stream, path in ((sys.stdout, stdout), (sys.stderr, stderr)):
        with path.open("a") as file:
            os.dup2(file.fileno(), stream.fileno())
    sys.exit(main(arguments))


class Forked:
    """As much of `subprocess.Popen` as it takes to signal and end the process. Its output goes to the two files."""

    def __init__(self, arguments, stdout, stderr, env):
        stdout.touch()
        stderr.touch()
        self._process = _context.Process(target=_run, args=(arguments, stdout, stderr, env), daemon=True)
        self._process.start()
        self.kill = self._process.kill

    def send_signal(self, number):
        os.kill(self._process.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, "it is still running"
        return self._process.exitcode
