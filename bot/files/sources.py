"""Turns a path into the streams it holds: a file, a folder, or a tar or zip archive."""

import gzip
import io
import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from models.errors import ExplainedError

MOST_EXPANDED_BYTES = 4 * 2**30  # of one file or archive member

# What the standard library raises for a damaged, cut-off, encrypted or forbidden file.
READ_ERRORS = (
    OSError,
    EOFError,
    RuntimeError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

_DECOMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".xz": lzma.open}
_TAR_ENDINGS = (".tar", ".tar.gz", ".tar.xz", ".tgz", ".txz")
_DATA_ENDINGS = tuple(
    kind + packing
    for kind in (".json", ".jsonl", ".ndjson", ".csv")
    for packing in ("", *_DECOMPRESSORS)
)
_FILE_ENDINGS = (*_DATA_ENDINGS, *_TAR_ENDINGS, ".zip")
_HALVES = ((".match.", ".timeline."), (".timeline.", ".match."))


class Source(NamedTuple):
    name: str
    open: Callable[[], IO[bytes]]

    def stream(self) -> io.BufferedReader:
        """The bytes, decompressed."""
        stream = self.open()
        if decompress := _DECOMPRESSORS.get(PurePosixPath(self.name).suffix.lower()):
            return io.BufferedReader(_Limited(decompress(stream), stream), 2**18)
        return io.BufferedReader(_Limited(stream, stream), 2**18)


def names_a_path(text: str) -> bool:
    """Whether an argument is meant as a path, even one that is mistyped."""
    # os.path, because Path.exists() raises for a link too long to be a file name.
    return os.path.exists(text) or text.lower().endswith(_FILE_ENDINGS)  # noqa: PTH110


def files_at(path: Path) -> list[Path]:
    """A folder's data files, or a file with the other half of its game if that lies beside it."""
    if path.is_dir():
        return sorted(
            file
            for file in path.rglob("*")
            if _is_data(file.name, _FILE_ENDINGS) and file.is_file()
        )
    name = path.name.lower()
    for half, other in _HALVES:
        if half in name:
            stem = path.name[: name.index(half)]
            endings = (other + ending[1:] for ending in _DATA_ENDINGS)
            names = (stem + case(ending) for ending in endings for case in (str.lower, str.upper))
            return [path, *[file for file in map(path.with_name, names) if file.is_file()][:1]]
    return [path]


def sources_in(file: Path) -> Iterator[Source]:
    """Use each before asking for the next: a tar is read in one pass. Nothing is extracted."""
    if file.name.lower().endswith(_TAR_ENDINGS):
        with tarfile.open(file) as tar:
            for member in tar:
                if member.isfile() and _is_data(member.name, _DATA_ENDINGS):
                    yield Source(f"{file}/{member.name}", partial(_extract, tar, member))
    elif file.suffix.lower() == ".zip":
        with zipfile.ZipFile(file) as archive:
            for name in archive.namelist():
                if _is_data(name, _DATA_ENDINGS):
                    yield Source(f"{file}/{name}", partial(archive.open, name))
    else:
        yield Source(str(file), lambda: file.open("rb"))


def _extract(tar: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    return tar.extractfile(member) or io.BytesIO()


def _is_data(name: str, endings: tuple[str, ...]) -> bool:
    # macOS puts a hidden ._twin of every file in its archives.
    return name.lower().endswith(endings) and not PurePosixPath(name).name.startswith(".")


class _Limited(io.RawIOBase):
    def __init__(self, stream: IO[bytes], underlying: IO[bytes]) -> None:
        self._stream = stream
        self._underlying = underlying
        self._left = MOST_EXPANDED_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        self._left -= len(data)
        if self._left < 0:
            raise ExplainedError(f"It expands past {MOST_EXPANDED_BYTES >> 30} GB. Split it up.")
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        with closing(self._underlying):
            self._stream.close()
        super().close()
