"""The folder that keeps champions' portraits and items' icons, each named by its number."""

import io
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from models.league.champions import Champions

Subject = Literal["champion", "item"]  # as Data Dragon names them

# Together these keep the folder under 40 MB.
MOST_PICTURES = 1500  # of each subject
_SIDE = 64  # pixels, which no picture draws them larger than
_MOST_BYTES = 13_000  # more than a picture of that size can take
_LONGEST_SIDE = 1024  # of one that is offered


@dataclass(frozen=True)
class ArtFolder:
    path: Path

    def portraits(self, ids: Iterable[int], champions: Champions) -> dict[int, bytes]:
        """Reads the PNGs that are there. Another mode's twin has its real champion's."""
        return {n: png for n in ids if (png := self._read("champion", champions.real_id(n)))}

    def items(self, ids: Iterable[int]) -> dict[int, bytes]:
        return {n: png for n in set(ids) if (png := self._read("item", n))}

    def saved_at(self, subject: Subject) -> dict[int, float]:
        files = (self.path / subject).glob("*.png")
        return {int(file.stem): file.stat().st_mtime for file in files if file.stem.isdecimal()}

    def save(self, subject: Subject, number: int, png: bytes, now: float) -> bool:
        """Keeps a small copy, written whole. Gives False for anything but a sound PNG."""
        if (small := _shrunk(png)) is None:
            return False
        file = _file(self.path, subject, number)
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_name("unfinished")
        unfinished.write_bytes(small)
        os.utime(unfinished, (now, now))
        unfinished.replace(file)
        return True

    def _read(self, subject: Subject, number: int) -> bytes | None:
        with suppress(OSError), _file(self.path, subject, number).open("rb") as file:
            return file.read(_MOST_BYTES)
        return None


# Path interns its parts. Made anew for every reply, they keep regrowing the table of such strings.
@lru_cache(maxsize=2 * MOST_PICTURES)
def _file(folder: Path, subject: Subject, number: int) -> Path:
    return folder / subject / f"{number:d}.png"


def _shrunk(png: bytes) -> bytes | None:
    from PIL import Image  # slow to import, and commands that draw nothing can do without

    try:
        image = Image.open(io.BytesIO(png), formats=["PNG"])
        if max(image.size) > _LONGEST_SIDE:
            return None
        small = image.convert("RGB").resize((_SIDE, _SIDE), Image.Resampling.LANCZOS)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None
    small.info.clear()  # a colour profile can be any size
    small.save(file := io.BytesIO(), "PNG", compress_level=0)  # as inflating would slow a reply
    return file.getvalue()
