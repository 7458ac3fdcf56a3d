"""Unpacks xz ahead of its reader, on another core: it takes as long as the reading."""

import io
import lzma
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from typing import IO, Any, Final

from bot.files.limits import MB

# Large, because the thread waits for the interpreter lock several times a piece.
_PIECE_BYTES = 4 * MB
_SMALL_PIECE_BYTES = 8192
_PIECES_AHEAD = 4
_CUT_OFF: Final = "Compressed file ended before the end-of-stream marker was reached"  # as gzip's


def open_xz(packed: IO[bytes]) -> IO[bytes]:
    return io.BufferedReader(_ReadAhead(packed))


def _pieces(packed: IO[bytes], size: int) -> Iterator[bytes]:
    """Unpack each stream in turn. `LZMAFile` takes damage early in a later one for the end."""
    unpacker = lzma.LZMADecompressor()
    for data in iter(partial(packed.read, size // 8), b""):
        while data or not (unpacker.eof or unpacker.needs_input):
            if unpacker.eof:
                if not (data := data.lstrip(b"\0")):  # padding
                    break
                unpacker = lzma.LZMADecompressor()
            yield unpacker.decompress(data, size)
            data = unpacker.unused_data
    if not unpacker.eof:
        raise EOFError(_CUT_OFF)


def _pieces_from(position: int, packed: IO[bytes], size: int) -> Iterator[bytes]:
    unpacked = 0
    try:
        for piece in _pieces(packed, size):
            if rest := piece[max(position - unpacked, 0) :]:
                yield rest
            unpacked += len(piece)
    except lzma.LZMAError:
        if size == _SMALL_PIECE_BYTES:
            raise
        # Damage spoils its whole piece, so small ones save the games that come before it.
        packed.seek(0)
        yield from _pieces_from(max(position, unpacked), packed, _SMALL_PIECE_BYTES)


class _ReadAhead(io.RawIOBase):
    def __init__(self, packed: IO[bytes]) -> None:
        self._packed = packed
        self._thread = ThreadPoolExecutor(1, "xz")
        self._start_at(0)

    def _start_at(self, position: int) -> None:
        self._position = position
        self._piece = io.BytesIO()
        pieces = _pieces_from(position, self._packed, _PIECE_BYTES)
        self._unpack_next = partial(self._thread.submit, next, pieces, b"")
        self._ahead = deque((self._unpack_next() for _ in range(_PIECES_AHEAD)), _PIECES_AHEAD)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not (count := self._piece.readinto(buffer)):
            self._piece = io.BytesIO(self._ahead[0].result())
            self._ahead.append(self._unpack_next())
            count = self._piece.readinto(buffer)
        self._position += count
        return count

    def tell(self) -> int:
        return self._position

    def seek(self, position: int, _whence: int = io.SEEK_SET) -> int:
        """Go to a position counted from the start. Going back unpacks all before it again."""
        if position < self._position:
            wait(self._ahead)
            self._packed.seek(0)
            self._start_at(position)
        while position > self._position and self.read(min(position - self._position, MB)):
            pass
        return self._position

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        super().close()
