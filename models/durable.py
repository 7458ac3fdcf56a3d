"""Changes to files and folders that a power cut cannot undo."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """Yield an empty file to fill, which then takes the path's place, whole or not at all."""
    make_folder(path.parent)
    # What a crash left under this name is deleted, so it is one that nobody else would choose.
    unfinished = path.with_name(f"{path.name}.riftstory-part")
    unfinished.unlink(missing_ok=True)
    unfinished.touch(mode)
    try:
        yield unfinished
        move(unfinished, path)
    finally:
        unfinished.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    """Rename a file once its contents are on the disk."""
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    source.replace(target)
    sync_folder(target.parent)


def make_folder(folder: Path) -> None:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for each in missing:
        sync_folder(each.parent)


def sync_folder(folder: Path) -> None:
    """Put the folder's list of names on the disk. Windows and some mounts have no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
