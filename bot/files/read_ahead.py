"""Decompresses xz on a second core, while the first reads what came before."""

import io
import lzma
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from bot.files.limits import MB

_PACKED_BYTES = MB // 4
_MOST_BLOCK_BYTES = 8 * MB


class XzReader(io.RawIOBase):
    def __init__(self, packed: IO[bytes]) -> None:
        self._file = lzma.LZMAFile(_LargeReads(packed))  # type: ignore[arg-type]  # noqa: SIM115
        self._thread = ThreadPoolExecutor(1, "xz")
        self._start_at(0)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._block.readinto(buffer) or (self._advance() and self._block.readinto(buffer))

    def tell(self) -> int:
        return self._start + self._block.tell()

    def seek(self, position: int, whence: int = io.SEEK_SET) -> int:
        """From the start only, which is all that tarfile asks."""
        if position < self._start:
            self._start_at(position)
        while position > self._end and self._advance():
            pass
        return self._start + self._block.seek(position - self._start)

    def close(self) -> None:
        self._thread.shutdown()
        super().close()

    def _start_at(self, position: int) -> None:
        self._block, self._start, self._end = io.BytesIO(), position, position
        self._thread.submit(self._file.seek, position)
        self._coming = self._thread.submit(self._file.read1, _MOST_BLOCK_BYTES)

    def _advance(self) -> int:
        """The next block's size, which is zero at the end."""
        data = self._coming.result()
        self._coming = self._thread.submit(self._file.read1, _MOST_BLOCK_BYTES)
        self._block, self._start, self._end = io.BytesIO(data), self._end, self._end + len(data)
        return len(data)


class _LargeReads:
    """lzma asks for 8 KB at a time, and would wait for the interpreter lock after each."""

    def __init__(self, file: IO[bytes]) -> None:
        self.read = lambda _: file.read(_PACKED_BYTES)
        self.seek, self.seekable = file.seek, file.seekable
