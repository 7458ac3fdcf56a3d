"""Reads a tar archive in one pass, in bounded memory.

tarfile keeps every header, reads one of any size, and takes damage after the first member for the
archive's end. So a member that needs it is shown to it as the first of an archive.
"""

import gzip
import io
import math
import os
import struct
import tarfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any, cast

from bot.files.limits import MB, MOST_PADDING_BYTES, LimitError
from bot.files.xz import open_xz
from models.errors import ExplainedError

# By content, because browsers unpack a .tar.gz and keep its name.
_OPENERS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"\xfd7": open_xz}
# Name, size, checksum, type, and the first byte of the folder that ustar may put before the name.
_HEADER = struct.Struct("100s 24x 12s 12x 8s c 188x B 166x")


class CutOffError(ExplainedError):
    """The archive ends too early."""


def tar_members(file: Path) -> Iterator[tuple[tarfile.TarInfo, Callable[[], IO[bytes]]]]:
    """Yield each member, and what opens its content."""
    with file.open("rb") as raw, _OPENERS.get(raw.peek()[:2], lambda same: same)(raw) as stream:
        while header := _next_header(stream):
            if member := _plain_member(header):
                if len(content := stream.read(member.size)) < member.size:
                    raise CutOffError("archive_cut_off")
                yield member, partial(io.BytesIO, content)
                stream.read(-member.size % tarfile.BLOCKSIZE)
                continue
            rest = _Rest(header, stream)
            with tarfile.TarFile(fileobj=cast(IO[bytes], rest)) as tar:
                member = next(iter(tar))
                rest.allowance = math.inf
                yield member, partial(_content, tar, member)
            size = _stored_size(member)
            rest.seek(member.offset_data + size + -size % tarfile.BLOCKSIZE)


def _next_header(stream: IO[bytes]) -> bytes:
    """Give no bytes at the end. Zeros mark it, but more follows where archives were joined."""
    for zeros in range(0, MOST_PADDING_BYTES, tarfile.BLOCKSIZE):
        block = stream.read(tarfile.BLOCKSIZE)
        if len(block) < tarfile.BLOCKSIZE and not zeros:
            raise CutOffError("archive_cut_off")
        if any(block) or not block:
            return block
    raise LimitError("too_much_blank", kb=MOST_PADDING_BYTES >> 10)


def _plain_member(header: bytes) -> tarfile.TarInfo | None:
    """Read the header of a small file with a short name. tarfile takes five times as long."""
    try:
        name, size, checksum, kind, folder = _HEADER.unpack(header)
        member = tarfile.TarInfo(os.fsdecode(name.partition(b"\0")[0]))
        member.size = int(size.rstrip(b"\0"), 8)
        is_sound = int(checksum.rstrip(b"\0 "), 8) == sum(header) - sum(checksum) + sum(b" " * 8)
    except (struct.error, ValueError):
        return None
    is_plain = kind == tarfile.REGTYPE and not folder and 0 <= member.size <= MB
    return member if is_sound and is_plain else None


def _content(tar: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    return tar.extractfile(member) or io.BytesIO()


def _stored_size(member: tarfile.TarInfo) -> int:
    pieces = cast(list[tuple[int, int]] | None, member.sparse)
    size = member.size if pieces is None else sum(length for _, length in pieces)
    if min(size, member.size) < 0:
        raise tarfile.ReadError("invalid header")
    return 0 if member.isdir() or member.islnk() else size


class _Rest:
    """A stream from the header just read on. Only a header's worth may be read at first."""

    def __init__(self, header: bytes, stream: IO[bytes]) -> None:
        self._unread = header
        self._stream = stream
        self._start = stream.tell() - len(header)
        self.allowance: float = MB

    def read(self, size: int) -> bytes:
        if not 0 <= size <= self.allowance:
            raise LimitError("tar_header_too_large")
        self.allowance -= size
        data, self._unread = self._unread or self._stream.read(size), b""
        if len(data) < size:
            raise CutOffError("archive_cut_off")
        return data

    def tell(self) -> int:
        return self._stream.tell() - self._start - len(self._unread)

    def seek(self, position: int) -> None:
        self._stream.seek(self._start + position)

    def seekable(self) -> bool:
        return True
