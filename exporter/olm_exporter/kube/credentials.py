"""Where the API server is and how to prove who we are: from a kubeconfig, or else from the pod's account."""

import asyncio
import os
import ssl
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Protocol

from olm_exporter import UserError
from olm_exporter.kube.proxies import proxy_for

REFRESH_SECONDS = 60  # client-go rereads a token file this often.
LOGIN_SECONDS = 300  # A plugin may wait for a person at a browser.
POD_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")
DEFAULT_KUBECONFIG = "~/.kube/config"


@dataclass(frozen=True)
class Access:
    server: str
    headers: list[tuple[str, str]]
    tls: ssl.SSLContext
    proxy: str | None
    server_name: str | None = None
    context: str = ""  # Empty for the pod's account.


class Source(Protocol):
    async def load(self) -> Access: ...


@lru_cache(maxsize=2)
def tls_context(authority: bytes, client: bytes = b"", verify: bool = True) -> ssl.SSLContext:
    """From PEM. The same context while that is the same, so that connections are reused."""
    context = ssl.create_default_context(cadata=authority.decode("ascii", "ignore") or None)
    # Like kubectl, trust an intermediate CA that is given alone, and skip the strict checks of Python 3.13.
    context.verify_flags = context.verify_flags & ~ssl.VERIFY_X509_STRICT | ssl.VERIFY_X509_PARTIAL_CHAIN
    if client:
        with NamedTemporaryFile() as file:
            file.write(client)
            file.flush()
            context.load_cert_chain(file.name, password="")
    if not verify:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class _PodAccount:
    """Reads the two files itself, since the `kubernetes` package would cost a pod 19 MiB."""

    async def load(self) -> Access:
        host, port = os.environ["KUBERNETES_SERVICE_HOST"], os.environ.get("KUBERNETES_SERVICE_PORT", "443")
        server = f"https://{f'[{host}]' if ':' in host else host}:{port}"
        headers = [("Authorization", f"Bearer {(POD_ACCOUNT / 'token').read_text().strip()}")]
        return Access(server, headers, tls_context((POD_ACCOUNT / "ca.crt").read_bytes()), proxy_for(server))


class Credentials:
    def __init__(self, kubeconfig: str | None, context: str | None) -> None:
        in_pod = "KUBERNETES_SERVICE_HOST" in os.environ and not context
        default = DEFAULT_KUBECONFIG if not in_pod or os.path.exists(os.path.expanduser(DEFAULT_KUBECONFIG)) else None
        self._paths = kubeconfig or os.environ.get("KUBECONFIG") or default
        self._context = context
        self._source: Source | None = None
        self._access: Access | None = None
        self._loaded = 0.0
        self._lock = asyncio.Lock()

    def refused(self) -> None:
        """After a 401, read everything again: the token may have rotated."""
        if time.monotonic() - self._loaded > 1:
            self._access = self._source = None

    async def get(self) -> Access:
        async with self._lock:
            if not self._access or time.monotonic() - self._loaded > REFRESH_SECONDS:
                try:
                    self._source = self._source or self._open()
                    self._access = await asyncio.wait_for(self._source.load(), LOGIN_SECONDS)
                except Exception as error:  # A malformed kubeconfig raises whatever its shape leads to.
                    where = f"kubeconfig {self._paths}" if self._paths else "the pod's ServiceAccount"
                    raise UserError(f"cannot use {where}: {' '.join(str(error).split()) or repr(error)}") from error
                # A later `kubectl config use-context` must not move us to another cluster.
                self._context, self._loaded = self._access.context, time.monotonic()
            return self._access

    def _open(self) -> Source:
        if not self._paths:
            return _PodAccount()
        from olm_exporter.kube.kubeconfig import Kubeconfig

        return Kubeconfig(self._paths, self._context)
