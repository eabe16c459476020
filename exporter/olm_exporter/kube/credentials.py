"""Where the API server is and how to prove who we are, by way of the `kubernetes` package."""

import asyncio
import logging
import os
import ssl
import time
from dataclasses import dataclass
from typing import Any

from olm_exporter import UserError

REFRESH_SECONDS = 60  # client-go rereads a token file this often.
PLUGIN_SECONDS = 60


@dataclass(frozen=True)
class Access:
    server: str
    headers: dict[str, str]
    tls: ssl.SSLContext
    server_name: str | None
    proxy: str | None


class _Complaints(logging.Handler):
    """The package logs a failed exec plugin, and goes on without credentials."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


class Credentials:
    def __init__(self, kubeconfig: str | None, context: str | None) -> None:
        in_pod = "KUBERNETES_SERVICE_HOST" in os.environ and not context
        self._path = kubeconfig or os.environ.get("KUBECONFIG") or (None if in_pod else "~/.kube/config")
        self._context = context
        self._loader: Any = None
        self._access: Access | None = None
        self._loaded = 0.0
        self._contexts: dict[tuple[object, ...], ssl.SSLContext] = {}
        self._lock = asyncio.Lock()

    def refused(self) -> None:
        """After a 401, read everything again: the token may have rotated."""
        if time.monotonic() - self._loaded > 1:
            self._access = self._loader = None

    async def get(self) -> Access:
        async with self._lock:
            if not self._access or time.monotonic() - self._loaded > REFRESH_SECONDS:
                try:
                    self._access = await asyncio.wait_for(self._load(), PLUGIN_SECONDS)
                except Exception as error:  # A malformed kubeconfig raises whatever its shape leads to.
                    where = f"kubeconfig {self._path}" if self._path else "the pod's ServiceAccount"
                    raise UserError(f"cannot use {where}: {' '.join(str(error).split()) or repr(error)}") from error
                self._loaded = time.monotonic()
            return self._access

    async def _load(self) -> Access:
        # The package takes a second and 20 MB to import, which a dump should not pay.
        from kubernetes.aio import client, config

        settings: Any = client.Configuration()
        if self._path:
            await self._load_kubeconfig(config, self._path, settings)
        else:
            config.load_incluster_config(settings)  # type: ignore[no-untyped-call]
        token = settings.api_key.get("BearerToken", "").strip()
        headers = {"Authorization": token} if token else {}
        return Access(settings.host, headers, self._tls(settings), settings.tls_server_name, settings.proxy)

    async def _load_kubeconfig(self, config: Any, paths: str, settings: Any) -> None:
        sizes = _sizes(paths)
        if not any(sizes):
            raise ValueError("the file is empty" if sizes else "no such file")
        complaints, logger = _Complaints(), logging.getLogger("kubernetes.aio.config.kube_config")
        logger.propagate, logger.handlers = False, [complaints]
        if self._loader:
            await self._loader.load_and_set(settings)  # This runs an exec plugin only once its token has expired.
        else:
            self._loader = await config.load_kube_config(paths, self._context, settings, persist_config=False)
            # A later `kubectl config use-context` must not move us to another cluster.
            self._context = self._loader.current_context["name"]
        if complaints.messages:
            raise ValueError(complaints.messages[0])
        if not getattr(self._loader, "host", "").startswith(("https://", "http://")):
            raise ValueError("its cluster has no `server` URL")

    def _tls(self, settings: Any) -> ssl.SSLContext:
        """The same context while the files are the same, so that connections are reused."""
        files = (settings.ssl_ca_cert, settings.cert_file, settings.key_file)
        key = (settings.verify_ssl, *((file, os.path.getmtime(file)) for file in files if file))
        if key not in self._contexts:
            context = ssl.create_default_context(cafile=settings.ssl_ca_cert)
            # Python 3.13 turns on strict checks that the certificates of many clusters fail, and kubectl does not make.
            context.verify_flags &= ~ssl.VERIFY_X509_STRICT
            if settings.cert_file:
                context.load_cert_chain(settings.cert_file, settings.key_file)
            if not settings.verify_ssl:
                context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
            self._contexts = {key: context}
        return self._contexts[key]


def _sizes(paths: str) -> list[int]:
    files = [os.path.expanduser(path) for path in paths.split(os.pathsep)]
    return [os.path.getsize(file) for file in files if os.path.exists(file)]
