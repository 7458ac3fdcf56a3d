"""Unpacks xz ahead of its reader, on another core: it takes as long as the reading."""

import io
import lzma
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import IO, Any, Final

from bot.files.limits import MB

# Large, because the thread waits for the interpreter lock several times a piece.
_PIECE_BYTES = 4 * MB
_PIECES_AHEAD = 6
_SMALL_PIECE_BYTES = 8192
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


class _ReadAhead(io.RawIOBase):
    _piece: memoryview

    def __init__(self, packed: IO[bytes]) -> None:
        self._packed, self._size = packed, _PIECE_BYTES
        self._pieces, self._unpacked = _pieces(packed, self._size), 0  # the thread's alone
        self._thread = ThreadPoolExecutor(1, "xz")
        self._start_at(0)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._piece:
            self._piece = memoryview(self._ahead[0].result())
            self._ahead.append(self._thread.submit(self._next_piece))
        count = min(len(buffer), len(self._piece))
        buffer[:count], self._piece = self._piece[:count], self._piece[count:]
        self._position += count
        return count

    def tell(self) -> int:
        return self._position

    def seek(self, position: int, _whence: int = io.SEEK_SET) -> int:
        """Go to a position counted from the start. Going back unpacks all before it again."""
        if position < self._position:
            wait(self._ahead)
            self._start_at(position)
        while position > self._position and self.read(min(position - self._position, MB)):
            pass
        return self._position

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        super().close()

    def _start_at(self, position: int) -> None:
        self._position: int = position
        self._unpacked_to = position
        self._piece = memoryview(b"")
        first = [self._thread.submit(self._next_piece) for _ in range(_PIECES_AHEAD)]
        self._ahead: deque[Future[bytes]] = deque(first, _PIECES_AHEAD)

    def _next_piece(self) -> bytes:
        piece = self._piece_at(self._unpacked_to)
        self._unpacked_to += len(piece)
        return piece

    def _piece_at(self, position: int) -> bytes:
        if position < self._unpacked:
            self._start_over()
        try:
            for piece in self._pieces:
                self._unpacked += len(piece)
                if self._unpacked > position:
                    return piece[position - self._unpacked :]
        except lzma.LZMAError:
            if self._size < _PIECE_BYTES:
                raise
            # Damage spoils its whole piece, so small ones save the games that come before it.
            self._size = _SMALL_PIECE_BYTES
            self._start_over()
            return self._piece_at(position)
        return b""

    def _start_over(self) -> None:
        self._packed.seek(0)
        self._pieces, self._unpacked = _pieces(self._packed, self._size), 0
