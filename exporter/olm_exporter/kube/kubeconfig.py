"""Reads kubeconfigs with the `kubernetes` package, and makes up for where that differs from kubectl."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from kubernetes.aio import client
from kubernetes.aio.config import kube_config

from olm_exporter.kube.credentials import Access, tls_context
from olm_exporter.kube.exec_plugin import ExecPlugin
from olm_exporter.kube.proxies import proxy_for
from olm_exporter.parsing import fields as f

_library: Any = kube_config  # It has no annotations.


class Kubeconfig:
    def __init__(self, paths: str, context: str | None) -> None:
        files = [file for path in paths.split(os.pathsep) if os.path.exists(file := os.path.expanduser(path))]
        if not (filled := list(filter(os.path.getsize, files))):
            raise ValueError("the file is empty" if files else "no such file")
        merger = _library.KubeConfigMerger(os.pathsep.join(filled))
        # kubectl takes the first file's current context. The package would take the last one's.
        current = (f.text(config, "current-context") for config in merger.config_files.values())
        self._context = context or next(filter(None, current), "")
        if not self._context:
            raise ValueError("it has no current-context; choose one with --context")
        names = merger.config["contexts"].get_with_name(self._context)["context"].value
        self._cluster = merger.config["clusters"].get_with_name(names["cluster"])["cluster"].value
        user = merger.config["users"].get_with_name(names.get("user"), safe=True)
        self._user = f.mapping(user.value, "user") if user else {}
        plugin = self._user.pop("exec", None)
        has_its_own = self._user.keys() & {"token", "tokenFile", "client-certificate", "client-certificate-data"}
        self._plugin = ExecPlugin(plugin, Path(user.path).parent) if plugin and not has_its_own else None
        if (provider := f.text(self._user, "auth-provider", "name")) not in ("", "oidc", "gcp"):
            raise ValueError(f"the auth-provider {provider} is not supported; use its exec plugin")
        self._loader = _library.KubeConfigLoader(merger.config, self._context, config_base_path=None)

    async def load(self) -> Access:
        settings: Any = client.Configuration()
        await self._loader.load_and_set(settings)
        server = getattr(self._loader, "host", "")
        if not server.startswith(("https://", "http://")):
            raise ValueError("its cluster has no `server` URL that starts with https://")
        proxy = proxy_for(server, f.text(self._cluster, "proxy-url"))
        if (proxy or "").startswith("socks5") and settings.tls_server_name not in (None, urlsplit(server).hostname):
            raise ValueError("tls-server-name is not supported through a socks5 proxy; put that name in `server`")
        authority, identity = _read(settings.ssl_ca_cert), _read(settings.cert_file, settings.key_file)
        token = settings.api_key.get("BearerToken", "").strip()
        if self._plugin:
            bearer, identity = await self._plugin.credential(self._cluster, authority)
            token = bearer and f"Bearer {bearer}"
        return Access(
            server,
            [*([("Authorization", token)] if token else []), *self._impersonation()],
            tls_context(authority, identity, settings.verify_ssl),
            proxy,
            settings.tls_server_name,
            self._context,
        )

    def _impersonation(self) -> list[tuple[str, str]]:
        extra = f.mapping(self._user, "as-user-extra")
        headers = [
            ("Impersonate-User", f.text(self._user, "as")),
            ("Impersonate-Uid", f.text(self._user, "as-uid")),
            *(("Impersonate-Group", group) for group in f.words(self._user, "as-groups")),
            *((f"Impersonate-Extra-{quote(key, safe='')}", value) for key in extra for value in f.words(extra, key)),
        ]
        return [header for header in headers if header[1]]


def _read(*files: str | None) -> bytes:
    return b"\n".join(Path(file).read_bytes() for file in files if file)
