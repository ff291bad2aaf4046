"""Fitting a file through Discord's upload limit, and opening one that comes back."""

import asyncio
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import IO, Any, NamedTuple

from heartseeker.refusal import Refusal
from heartseeker.store.export.format import MEGABYTE, MOST_UNPACKED_BYTES, MOST_UPLOAD_BYTES

_Opener = Callable[[IO[bytes]], Any]
_CHUNK_BYTES = 2**16
_DAMAGE = (OSError, EOFError, ValueError, RuntimeError)
_BAD_ARCHIVE = (*_DAMAGE, lzma.LZMAError, zipfile.BadZipFile, zlib.error)


class Packed(NamedTuple):
    name: str
    content: bytes


async def pack(name: str, pieces: Iterable[bytes], plain_up_to: int, limit: int) -> Packed:
    """The file as it is if it is small, and else in the quickest form that fits.

    The pieces are read once for each form.
    """
    limit = min(limit, MOST_UPLOAD_BYTES)
    forms: list[tuple[str, _Opener, int]] = [
        ("", nullcontext, min(plain_up_to, limit)),
        (".gz", partial(gzip.open, mode="wb"), limit),
        (".xz", partial(lzma.open, mode="wb"), limit),
    ]
    for suffix, opener, most in forms:
        if content := await asyncio.to_thread(_written, pieces, opener, most):
            return Packed(name + suffix, content)
    raise Refusal(
        f"Even compressed, that is more than the {limit / MEGABYTE:.1f} MB that Discord takes "
        "here. Whoever hosts the bot can keep a copy with heartseeker backup."
    )


def _written(pieces: Iterable[bytes], opener: _Opener, most: int) -> bytes | None:
    """Gives up as soon as it is too large."""
    content = io.BytesIO()
    with opener(content) as stream:
        for piece in pieces:
            stream.write(piece)
            if content.tell() > most:
                return None
    return content.getvalue() if content.tell() <= most else None


def unpack(upload: bytes) -> Iterator[bytes]:
    """The content of a plain, gzip, xz or zip file, in chunks."""
    size = 0
    try:
        with _opened(upload) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                size += len(chunk)
                if size > MOST_UNPACKED_BYTES:
                    limit = MOST_UNPACKED_BYTES // MEGABYTE
                    raise Refusal(
                        f"That file unpacks to more than {limit:,} MB, which is the limit."
                    )
                yield chunk
    except _BAD_ARCHIVE:
        raise Refusal(
            "That compressed file is damaged, cut short or locked. Download the export again."
        ) from None


def _opened(upload: bytes) -> IO[bytes] | io.BufferedIOBase:
    stream = io.BytesIO(upload)
    if upload.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=stream)
    if upload.startswith(b"\xfd7zXZ"):
        return lzma.LZMAFile(stream)
    if upload.startswith(b"PK"):
        folder = zipfile.ZipFile(stream)
        # macOS adds a twin of each file under __MACOSX.
        exports = [
            member
            for member in folder.infolist()
            if member.filename.lower().endswith(".json") and "__MACOSX" not in member.filename
        ]
        if len(exports) != 1 or exports[0].compress_type > zipfile.ZIP_DEFLATED:
            raise Refusal("Unzip that, and attach the one export that you mean.")
        return folder.open(exports[0])
    return stream
