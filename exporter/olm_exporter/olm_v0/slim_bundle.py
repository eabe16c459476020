"""Reads a bundle's manifests, inline in a plan or unpacked into a ConfigMap."""

import base64
import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from olm_exporter.model.objects import Bundle, Shipped
from olm_exporter.olm_v0.slim_csv import accounts
from olm_exporter.parsing import fields as f
from olm_exporter.parsing.documents import Unreadable, read_documents

MAX_BUNDLE_BYTES = 64 << 20  # A ConfigMap holds 1 MiB, and manifests compress about 15 to 1.


def shipped(manifests: Iterable[Any]) -> Shipped:
    versions: dict[str, tuple[str, ...]] = {}
    ownerless, owned, used = set[str](), set[str](), set[str]()
    for manifest in manifests:
        kind, name = f.text(manifest, "kind"), f.text(manifest, "metadata", "name")
        if kind == "CustomResourceDefinition":
            names = [f.text(version, "name") for version in f.entries(manifest, "spec", "versions")]
            versions[name] = tuple(filter(None, [*names, f.text(manifest, "spec", "version")]))
        elif kind == "ServiceAccount":
            (owned if f.owners(manifest, "ClusterServiceVersion") else ownerless).add(name)
        elif kind == "ClusterServiceVersion":
            used |= accounts(manifest)
    return Shipped(versions, frozenset(ownerless - owned), frozenset(used))


def is_bundle(raw: f.Raw) -> bool:
    annotations = f.mapping(raw, "metadata", "annotations")
    return (
        bool(f.owners(raw, "CatalogSource")) or "olm.sourceImage" in annotations or "olm.contentEncoding" in annotations
    )


def slim_bundle(raw: f.Raw, read: bool = True) -> Bundle:
    catalog = next((f.text(owner, "name") for owner in f.owners(raw, "CatalogSource")), "")
    try:
        return Bundle(*f.identity(raw), catalog, shipped(_manifests(raw)) if read else None, "")
    except (Unreadable, ValueError, OSError, EOFError, zlib.error) as error:
        return Bundle(*f.identity(raw), catalog, None, str(error))


def _manifests(raw: f.Raw) -> Iterator[Any]:
    for content in _files(raw):
        for part in read_documents(io.BytesIO(content)):
            yield part.value


def _files(raw: f.Raw) -> Iterator[bytes]:
    for content in f.mapping(raw, "data").values():
        yield str(content).encode()
    packed = f.text(raw, "metadata", "annotations", "olm.contentEncoding") == "gzip+base64"
    room = MAX_BUNDLE_BYTES
    for encoded in f.mapping(raw, "binaryData").values():
        content = base64.b64decode(str(encoded))
        if packed:
            content = gzip.GzipFile(fileobj=io.BytesIO(base64.b64decode(content))).read(room + 1)
        room -= len(content)
        if room < 0:
            raise Unreadable(f"it unpacks to more than the limit of {MAX_BUNDLE_BYTES >> 20} MiB")
        yield content
