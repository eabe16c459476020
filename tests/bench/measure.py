"""Instruments."""

import json
import re
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path

from tests.support.processes import run

# A child's peak memory starts from its parent's, so a small parent takes the measure.
_TIMER = """
import json, resource, subprocess, sys, time
started = time.monotonic()
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, text=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
print(json.dumps([time.monotonic() - started, peak, done.returncode, done.stdout]))
"""


def timed(*command):
    """Seconds, peak MiB, exit code and output."""
    return json.loads(run(sys.executable, "-c", _TIMER, *command, timeout=3000).stdout)


def peak_mib(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


class Relay:
    """Counts the bytes that the API server sends, and can cut every connection."""

    def __init__(self, port):
        self._listener, self._upstream, self._sockets = socket.create_server(("127.0.0.1", 0)), port, []
        self.url = f"https://127.0.0.1:{self._listener.getsockname()[1]}"
        self._chunks = []
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def mib(self):
        return sum(self._chunks) / 2**20

    def _accept(self):
        while True:
            near, far = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._upstream))
            self._sockets += [near, far]
            for pump in ((near, far, []), (far, near, self._chunks)):
                threading.Thread(target=self._pump, args=pump, daemon=True).start()

    @staticmethod
    def _pump(source, sink, sizes):
        with suppress(OSError):
            while chunk := source.recv(1 << 18):
                sizes.append(len(chunk))
                sink.sendall(chunk)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def cut(self):
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
