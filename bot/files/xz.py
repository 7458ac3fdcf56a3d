"""Unpacks xz a piece ahead of its reader, on another core: it takes as long as the reading."""

import io
import lzma
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import IO, Any, cast

from bot.files.limits import MB

# Large, because the thread waits for the interpreter lock several times a piece.
_PIECE_BYTES = 4 * MB


def open_xz(packed: IO[bytes]) -> IO[bytes]:
    return io.BufferedReader(_ReadAhead(cast(IO[bytes], _LargeReads(packed))))


class _LargeReads:
    """Gives lzma more at a time than the few kilobytes that it asks for."""

    def __init__(self, packed: IO[bytes]) -> None:
        self._packed = packed
        self.seek, self.seekable = packed.seek, packed.seekable

    def read(self, _size: int) -> bytes:
        return self._packed.read(_PIECE_BYTES // 8)


class _ReadAhead(io.RawIOBase):
    _piece: memoryview

    def __init__(self, packed: IO[bytes]) -> None:
        self._unpack, self._rewind = partial(lzma.LZMAFile, packed), partial(packed.seek, 0)
        self._stream = self._unpack()
        self._thread = ThreadPoolExecutor(1, "xz")
        self._size = _PIECE_BYTES
        self._position = 0
        self._go_on(b"")

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._piece:
            self._go_on(self._next.result())
        count = min(len(buffer), len(self._piece))
        buffer[:count], self._piece = self._piece[:count], self._piece[count:]
        self._position += count
        return count

    def tell(self) -> int:
        return self._position

    def seek(self, position: int, _whence: int = io.SEEK_SET) -> int:
        """Go to a position counted from the start. Going back unpacks all before it again."""
        if position < self._position:
            self._position = position
            self._go_on(b"")
        while position > self._position and self.read(min(position - self._position, MB)):
            pass
        return self._position

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._stream.close()
        super().close()

    def _go_on(self, piece: bytes) -> None:
        self._piece = memoryview(piece)
        self._next: Future[bytes] = self._thread.submit(self._piece_at, self._position + len(piece))

    def _piece_at(self, position: int) -> bytes:
        try:
            self._stream.seek(position)
            return self._stream.read1(self._size)
        except lzma.LZMAError:
            if self._size < _PIECE_BYTES:
                raise
        # Damage spoils its whole piece, so small ones save the games that come before it.
        self._rewind()
        self._stream, self._size = self._unpack(), io.DEFAULT_BUFFER_SIZE
        return self._piece_at(position)
