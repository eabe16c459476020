"""Chooses a proxy as kubectl does. aiohttp's own choice knows no address ranges, and would send loopback through it."""

import os
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

SCHEMES = ("http", "https", "socks5")


def _variable(name: str) -> str:
    return os.environ.get(name) or os.environ.get(name.lower(), "")


def proxy_for(server: str, configured: str | None = None) -> str | None:
    url = urlsplit(server)
    proxy = configured or _variable(f"{url.scheme.upper()}_PROXY")
    exempt = ["127.0.0.0/8", "::1", *_variable("NO_PROXY").lower().replace(" ", "").split(",")]
    host, port = url.hostname or "", url.port or (443 if url.scheme == "https" else 80)
    if not proxy or (not configured and (host == "localhost" or any(_matches(e, host, port) for e in exempt))):
        return None
    scheme, separator, rest = proxy.rpartition("://")
    scheme = scheme.removesuffix("h") if separator else "http"
    if scheme not in SCHEMES:
        raise ValueError(f"a {scheme}:// proxy is not supported; use {', '.join(SCHEMES)}")
    return f"{scheme}://{rest}"


def _matches(entry: str, host: str, port: int) -> bool:
    """`example.com` is that name and those below it, and `.example.com` only those below."""
    name = entry.removesuffix(f":{port}").strip("[]").removeprefix("*")
    with suppress(ValueError):
        return ip_address(host) in ip_network(name, strict=False)
    return entry == "*" or (bool(name) and (host == name or host.endswith("." + name.removeprefix("."))))
