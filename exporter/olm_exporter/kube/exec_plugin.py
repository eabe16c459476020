"""Runs a kubeconfig's credential plugin as kubectl does.

The `kubernetes` package hides the plugin's standard error, where it asks a person to log in.
"""

import asyncio
import base64
import json
import os
import sys
import time
from pathlib import Path

from olm_exporter.parsing import fields as f

_CLUSTER_FIELDS = ("server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression")


class ExecPlugin:
    def __init__(self, config: f.Raw, folder: Path) -> None:
        self._config, command = config, f.text(config, "command")
        self._command = str(folder.absolute() / command) if os.sep in command else command
        self._status: f.Raw = {}

    async def credential(self, cluster: f.Raw, authority: bytes) -> tuple[str, bytes]:
        """A token, and a client certificate with its key. Either may be empty."""
        if not self._status or 0 < f.when(self._status, "expirationTimestamp") < time.time() + 60:
            self._status = await self._run(cluster, authority)
        pem = [f.text(self._status, key) for key in ("clientCertificateData", "clientKeyData")]
        return f.text(self._status, "token"), "\n".join(pem).strip().encode()

    def _request(self, cluster: f.Raw, authority: bytes, interactive: bool) -> str:
        spec: f.Raw = {"interactive": interactive}
        if self._config.get("provideClusterInfo"):
            extensions = {f.text(entry, "name"): f.at(entry, "extension") for entry in f.entries(cluster, "extensions")}
            spec["cluster"] = {key: cluster[key] for key in _CLUSTER_FIELDS if cluster.get(key)}
            spec["cluster"]["config"] = extensions.get("client.authentication.k8s.io/exec")
            if authority:
                spec["cluster"]["certificate-authority-data"] = base64.b64encode(authority).decode()
        return json.dumps({"apiVersion": self._config.get("apiVersion"), "kind": "ExecCredential", "spec": spec})

    async def _run(self, cluster: f.Raw, authority: bytes) -> f.Raw:
        interactive = self._config.get("interactiveMode") != "Never" and bool(sys.stdin and sys.stdin.isatty())
        variables = {f.text(entry, "name"): f.text(entry, "value") for entry in f.entries(self._config, "env")}
        try:
            process = await asyncio.create_subprocess_exec(
                self._command,
                *f.words(self._config, "args"),
                env={**os.environ, **variables, "KUBERNETES_EXEC_INFO": self._request(cluster, authority, interactive)},
                stdin=None if interactive else asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
            )
        except FileNotFoundError:
            hint = f.text(self._config, "installHint")
            raise ValueError(f"its exec plugin {self._command} was not found. {hint}") from None
        try:
            output, _ = await process.communicate()
        finally:
            if process.returncode is None:
                process.kill()
        if process.returncode:
            raise ValueError(f"its exec plugin {self._command} failed with exit code {process.returncode}")
        status = f.mapping(f.embedded(output), "status")
        if not (f.text(status, "token") or f.text(status, "clientKeyData")):
            raise ValueError(f"its exec plugin {self._command} printed no ExecCredential with a token or certificate")
        return status
