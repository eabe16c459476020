"""GET, list and watch as raw JSON. Knows nothing of OLM."""

import asyncio
import codecs
import json
import random
import re
from asyncio import sslproto
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import aiohttp

from olm_exporter import UserError, __version__
from olm_exporter.kube.credentials import Access, Credentials
from olm_exporter.model.kinds import Request
from olm_exporter.parsing import fields as f
from olm_exporter.parsing.json_stream import JSONStream
from olm_exporter.parsing.parts import MAX_OBJECT_CHARS, TOO_LARGE, Unreadable

PAGE_SIZE = 500
USER_AGENT = f"olm-exporter/{__version__}"
# Seconds of silence after which an answer is given up. The wait doubles with each timeout, until it is past the 60
# seconds after which the API server itself gives up.
FIRST_SILENCE, LONGEST_SILENCE = 10, 80
_SAFE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9:._+-]{0,252}").fullmatch
_METADATA = "application/json;as=PartialObjectMetadata{};g=meta.k8s.io;v=v1,application/json"
# asyncio fills a buffer of 256 KiB for each TLS connection, and has no setting for it. This holds one TLS record.
sslproto.SSLProtocol.max_size = 17 << 10


class Refusal(Exception):
    """The API server's answer was an error, as a status or as a watch event."""

    def __init__(self, code: int, status: Any, retry_after: int = 0) -> None:
        super().__init__(f"{code} {f.text(status, 'message')[:300]}".strip())
        self.code = code
        self.retry_after = retry_after or f.number(status, "details", "retryAfterSeconds")


FAULTS = (Refusal, aiohttp.ClientError, OSError, TimeoutError, Unreadable, ValueError, RecursionError, UserError)


def is_safe(request: Request) -> bool:
    """Text from a cluster must not be able to steer a request, to a Secret least of all."""
    return all(map(_SAFE_NAME, (*filter(None, (request.namespace, request.name)), *request.path)))


def path_of(request: Request) -> str:
    """Of the collection, unless the request has a path of its own."""
    kind = request.kind.kind
    inside = ("namespaces", request.namespace) if request.namespace else ()
    return "/" + "/".join(request.path or ("apis" if kind.group else "api", kind.api_version, *inside, kind.plural))


def _selectors(request: Request) -> dict[str, str]:
    fields = f"metadata.name={request.name}" if request.name else request.fields
    return {key: value for key, value in (("labelSelector", request.labels), ("fieldSelector", fields)) if value}


class Api:
    def __init__(self, credentials: Credentials, access: Access, watch_seconds: float) -> None:
        self._credentials = credentials
        self._watch_seconds = watch_seconds
        self._socks = (access.proxy or "").startswith("socks5")
        if self._socks:
            from aiohttp_socks import ProxyConnector

            connector: aiohttp.TCPConnector = ProxyConnector.from_url(str(access.proxy), rdns=True, limit=0)
        else:
            connector = aiohttp.TCPConnector(limit=0)
        self._session = aiohttp.ClientSession(connector=connector, headers={"User-Agent": USER_AGENT})

    async def close(self) -> None:
        await self._session.close()

    @asynccontextmanager
    async def _request(
        self, path: str, params: dict[str, str], accept: str, silence: float
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        access = await self._credentials.get()
        async with self._session.get(
            access.server + path,
            params=params,
            headers=[*access.headers, ("Accept", accept)],
            ssl=access.tls,
            server_hostname=access.server_name,
            proxy=None if self._socks else access.proxy,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(connect=10, sock_read=silence),
        ) as response:
            if response.status == 401:
                self._credentials.refused()
            if response.status != 200:
                body = (await response.content.read(1 << 16)).decode(errors="replace")
                status = f.embedded(body) or {"message": response.reason}
                raise Refusal(response.status, status, f.number(response.headers.get("Retry-After")))
            yield response

    async def get(self, path: str, silence: float) -> f.Raw | None:
        """None if there is no such thing."""
        try:
            async with self._request(path, {}, "application/json", silence) as response:
                return f.mapping(json.loads(await response.read()))
        except Refusal as refusal:
            if refusal.code == 404:
                return None
            raise

    async def list(
        self, request: Request, metadata_only: bool, not_before: str, take: Callable[[f.Raw], None], silence: float
    ) -> str:
        """Hands each object to `take` as it arrives, and returns the version to watch from.

        With a version, even "0", the server answers from its cache instead of reading every object out of etcd to
        apply the selector. It may then ignore the page size, which is why pages are streamed too.
        """
        accept = _METADATA.format("List") if metadata_only else "application/json"
        start = {"resourceVersion": not_before} if not_before else {}
        if not_before not in ("", "0"):
            start["resourceVersionMatch"] = "NotOlderThan"
        while True:
            page = None
            params = {**_selectors(request), "limit": str(PAGE_SIZE), **start}
            async with self._request(path_of(request), params, accept, silence) as response:
                parser = JSONStream()
                async for chunk in text_of(response):
                    for part in parser.feed(chunk):
                        if part.is_item:
                            take(f.mapping(part.value))
                        else:
                            page = part.value
            if "items" not in f.mapping(page):
                raise Unreadable("the answer is not a list")
            if not (token := f.text(page, "metadata", "continue")):
                return f.text(page, "metadata", "resourceVersion")
            start = {"continue": token}

    async def watch(self, request: Request, metadata_only: bool, version: str) -> AsyncIterator[tuple[str, f.Raw]]:
        """Yields ("OPEN", {}) once the server has accepted the watch, then each event until it ends the watch."""
        # The server ends the watch on time, so a connection that stays silent for longer is dead.
        seconds = max(1, round(self._watch_seconds * random.uniform(0.7, 1)))
        params = {
            **_selectors(request),
            "watch": "true",
            "allowWatchBookmarks": "true",
            "resourceVersion": version,
            "timeoutSeconds": str(seconds),
        }
        accept = _METADATA.format("") if metadata_only else "application/json"
        async with self._request(path_of(request), params, accept, seconds + max(2, seconds / 4)) as response:
            yield "OPEN", {}
            async for line in _lines(response):
                event = json.loads(line)
                body = f.mapping(event, "object")
                if f.at(event, "type") == "ERROR":
                    raise Refusal(f.number(body, "code"), body)
                yield f.text(event, "type"), body


async def text_of(response: aiohttp.ClientResponse) -> AsyncIterator[str]:
    decode = codecs.getincrementaldecoder("utf-8")("replace").decode
    async for chunk in response.content.iter_chunked(1 << 16):
        if text := decode(chunk):
            yield text
        await asyncio.sleep(0)  # A full buffer never blocks, and scrapes must get their turn.
    yield ""


async def _lines(response: aiohttp.ClientResponse) -> AsyncIterator[bytearray]:
    """aiohttp's own readline refuses a line as long as a large plan."""
    held = bytearray()
    async for chunk in response.content.iter_any():
        held += chunk
        if b"\n" in chunk:
            *lines, held = held.split(b"\n")
            for line in filter(None, lines):
                yield line
            await asyncio.sleep(0)
        elif len(held) > MAX_OBJECT_CHARS:
            raise Unreadable(TOO_LARGE)
    if held.strip():
        raise Unreadable("the watch ended in the middle of an event")
