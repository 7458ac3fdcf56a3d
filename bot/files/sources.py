"""Turns a path into the streams it holds: a file, a folder, or a tar or zip archive."""

import gzip
import io
import lzma
import os
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from bot.files.limits import (
    MB,
    MOST_BLANK_BYTES,
    MOST_DOCUMENT_BYTES,
    MOST_FILE_BYTES,
    MOST_PIPED_BYTES,
    MOST_USELESS_BYTES,
    MOST_USELESS_ITEMS,
    LimitError,
)
from bot.files.tar import CutOffError, tar_members
from bot.files.xz import open_xz

# What is raised for a damaged, cut-off, encrypted or forbidden file.
READ_ERRORS = (
    CutOffError,
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

_DECOMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".xz": open_xz}
_TAR_ENDINGS = (".tar", ".tar.gz", ".tar.xz", ".tgz", ".txz")
_TABLE_KINDS = ("csv", "tsv")
_DATA_ENDINGS = tuple(
    f".{kind}{packing}"
    for kind in ("json", "jsonl", "ndjson", *_TABLE_KINDS)
    for packing in ("", *_DECOMPRESSORS)
)
_FILE_ENDINGS = (*_DATA_ENDINGS, *_TAR_ENDINGS, ".zip")
_LONG_BLANK = re.compile(rb"\s{%d}" % MOST_BLANK_BYTES)
# The League client calls a match a game.
_OTHER_HALVES = {
    ".match.": [".timeline."],
    ".game.": [".timeline."],
    ".timeline.": [".match.", ".game."],
}


class InputFile(NamedTuple):
    name: str
    open: Callable[[], IO[bytes]]
    size: int = 0  # of an archive's member
    content: bytes = b""  # what `open` gives, if that is in memory and within the limits

    @property
    def is_json(self) -> bool:
        return ".json" in _base_name(self.name).lower()

    @property
    def is_table(self) -> bool:
        return any(
            ending in _TABLE_KINDS for ending in _base_name(self.name).lower().split(".")[1:]
        )

    def stream(self) -> io.BufferedReader:
        """Open the bytes, decompressed, from the start."""
        stream = self.open()
        if decompress := _DECOMPRESSORS.get(self.name[-3:].lower()):
            return _Buffered(_Limited(decompress(stream), stream), MOST_BLANK_BYTES)
        return _Buffered(_Limited(stream, stream), MOST_BLANK_BYTES)


def names_a_path(text: str) -> bool:
    """Whether an argument is meant as a path, even one that is mistyped."""
    # os.path, because Path.exists() raises for a link too long to be a file name.
    exists = os.path.exists(text)  # noqa: PTH110
    return exists or text.lower().endswith(_FILE_ENDINGS) or text.startswith(("/", "./", "../"))


def files_at(path: Path) -> list[Path]:
    """List a folder's data files, or a file and its game's other half if that is beside it."""
    if os.path.isdir(path):  # noqa: PTH112
        return sorted(
            file
            for file in path.rglob("*")
            if _is_data(file.name, _FILE_ENDINGS) and file.is_file()
        )
    name = path.name.lower()
    for half, others in _OTHER_HALVES.items():
        if half in name:
            stem = path.name[: name.index(half)]
            endings = (other + ending[1:] for other in others for ending in _DATA_ENDINGS)
            names = (stem + case(ending) for ending in endings for case in (str.lower, str.upper))
            return [path, *islice(filter(os.path.isfile, map(path.with_name, names)), 1)]
    return [path]


def sources_in(file: Path) -> Iterator[InputFile]:
    """Yield a file or its members, unextracted. Use each at once: a tar is read in one pass."""
    if file.name.lower().endswith(_TAR_ENDINGS):
        yield from _tar_members(file)
    elif file.suffix.lower() == ".zip":
        yield from _zip_members(file)
    elif file.is_fifo():
        with file.open("rb") as pipe:
            data = pipe.read(MOST_PIPED_BYTES + 1)  # kept, because a table is read twice
        if len(data) > MOST_PIPED_BYTES:
            raise LimitError("pipe_too_large", mb=MOST_PIPED_BYTES // MB)
        yield InputFile(str(file), partial(io.BytesIO, data))
    else:
        yield InputFile(str(file), lambda: file.open("rb"))


def _tar_members(file: Path) -> Iterator[InputFile]:
    passed = passed_bytes = 0
    for member, open_member in tar_members(file):
        if member.isfile() and _is_data(member.name, _DATA_ENDINGS):
            passed = passed_bytes = 0
            name = f"{file}/{member.name}"
            if member.size > MOST_DOCUMENT_BYTES:
                yield InputFile(name, open_member, member.size)
            else:
                # A table is read more than once, and going back in a compressed tar starts it over.
                yield _in_memory(name, open_member().read())
            continue
        # Passing over a member means decompressing it.
        passed, passed_bytes = passed + 1, passed_bytes + member.size
        if passed > MOST_USELESS_ITEMS or passed_bytes > MOST_USELESS_BYTES:
            raise LimitError("too_much_else", limit=MOST_USELESS_ITEMS, mb=MOST_USELESS_BYTES // MB)


def _in_memory(name: str, content: bytes) -> InputFile:
    blocks = range(0, len(content), MOST_BLANK_BYTES)
    is_blank = any(_LONG_BLANK.match(content, start) for start in blocks)
    return InputFile(name, partial(io.BytesIO, content), len(content), b"" if is_blank else content)


def _zip_members(file: Path) -> Iterator[InputFile]:
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            if not _is_data(member.filename, _DATA_ENDINGS):
                continue
            # zipfile expands the other methods in one piece, however large.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise LimitError("unusual_zip")
            yield InputFile(
                f"{file}/{member.filename}", partial(archive.open, member), member.file_size
            )


def _is_data(name: str, endings: tuple[str, ...]) -> bool:
    # macOS puts a hidden ._twin of every file in its archives.
    return name.lower().endswith(endings) and not _base_name(name).startswith(".")


def _base_name(name: str) -> str:
    return os.path.basename(name)  # noqa: PTH119 (a Path takes as long as reading a small member)


class _Buffered(io.BufferedReader):
    # Text is read by read1(), which would pass by the buffer in pieces too small to judge blank.
    read1 = io.BufferedReader.read


class _Limited(io.RawIOBase):
    def __init__(self, stream: Any, underlying: IO[bytes]) -> None:
        self._stream = stream
        self._underlying = underlying
        self._left = MOST_FILE_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._stream.readinto(buffer)
        self._left -= count
        if self._left < 0:
            raise LimitError("file_too_large", gb=MOST_FILE_BYTES >> 30)
        if _LONG_BLANK.match(buffer, 0, count):
            raise LimitError("too_much_blank", kb=MOST_BLANK_BYTES >> 10)
        return count

    def close(self) -> None:
        with closing(self._underlying):
            self._stream.close()
        super().close()
