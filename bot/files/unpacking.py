"""Decompresses a stream one piece ahead of its reader, on another core."""

import io
import lzma
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, cast

from bot.files.limits import MB

# Large, because the thread waits for the interpreter lock several times a piece.
_PIECE_BYTES = 4 * MB
_PACKED_PIECE_BYTES = MB // 4


def open_xz(packed: IO[bytes]) -> IO[bytes]:
    """Like `lzma.open`. Unpacking xz takes as long as reading the games in it."""
    return io.BufferedReader(_ReadAhead(lzma.LZMAFile(cast(IO[bytes], _LargeReads(packed)))))


class _LargeReads:
    """Gives lzma more at a time than the 8 KB that it asks for."""

    def __init__(self, packed: IO[bytes]) -> None:
        self._packed = packed
        self.seek, self.seekable = packed.seek, packed.seekable

    def read(self, _size: int) -> bytes:
        return self._packed.read(_PACKED_PIECE_BYTES)


class _ReadAhead(io.RawIOBase):
    def __init__(self, stream: lzma.LZMAFile) -> None:
        self._stream = stream
        self._thread = ThreadPoolExecutor(1, "unpack")
        self._start_at(0)

    def _start_at(self, position: int) -> None:
        self._piece, self._piece_at = io.BytesIO(), position
        self._next = self._thread.submit(self._read_at, position)

    def _read_at(self, position: int) -> bytes:
        self._stream.seek(position)
        return self._stream.read1(_PIECE_BYTES)

    def readinto(self, buffer: Any) -> int:
        if not (count := self._piece.readinto(buffer)):
            ...
        return count
