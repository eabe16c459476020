"""Listens, with or without TLS, until it is told to stop."""

import asyncio
import logging
import os
import signal
import ssl
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from aiohttp import web

from olm_exporter import UserError
from olm_exporter.app.monitor import Monitor
from olm_exporter.app.routes import application

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Listener:
    host: str
    port: int
    cert_file: str | None
    key_file: str | None


class _Certificate:
    """Serving certificates rotate, so each handshake uses what the files hold then."""

    def __init__(self, cert_file: str, key_file: str) -> None:
        self._files = cert_file, key_file
        try:
            self._stamp, self._current = self._read_stamp(), self._load()
        except OSError as error:
            raise UserError(f"cannot load the TLS certificate {cert_file} and key {key_file}: {error}") from error
        self.context = self._current
        self.context.sni_callback = self._on_handshake

    def _read_stamp(self) -> list[int]:
        return [os.stat(file).st_mtime_ns for file in self._files]

    def _load(self) -> ssl.SSLContext:
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(*self._files, password="")
        return context

    def _on_handshake(self, connection: Any, *_: object) -> None:
        try:
            if (stamp := self._read_stamp()) != self._stamp:
                self._stamp = stamp
                self._current = self._load()
        except OSError as error:
            log.warning("keeping the old TLS certificate: %s", error)
        connection.context = self._current


async def serve(monitor: Monitor, listener: Listener, work: Callable[[], Awaitable[object]] | None = None) -> None:
    """Serves until `work` ends or the task is cancelled."""
    runner = web.AppRunner(application(monitor), access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        tls = (
            _Certificate(listener.cert_file, listener.key_file).context
            if listener.cert_file and listener.key_file
            else None
        )
        try:
            await web.TCPSite(runner, listener.host or None, listener.port, ssl_context=tls).start()
        except OSError as error:
            why = os.strerror(error.errno) if error.errno and error.errno > 0 else error
            raise UserError(f"cannot listen on {listener.host}:{listener.port}: {why}") from error
        host = f"[{listener.host}]" if ":" in listener.host else listener.host or "localhost"
        url = f"{'https' if tls else 'http'}://{host}:{runner.addresses[0][1]}"
        print(f"{monitor.origin}\n  findings  {url}/\n  metrics   {url}/metrics", flush=True)
        await (work or asyncio.Event().wait)()
    finally:
        await runner.cleanup()


def run_until_signalled(main: Coroutine[None, None, None]) -> None:
    async def run() -> None:
        task = asyncio.ensure_future(main)
        if os.name == "posix":
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    asyncio.run(run())
