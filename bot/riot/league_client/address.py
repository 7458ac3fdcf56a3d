"""Where the client listens, and its password. Both change whenever it starts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final
from urllib.parse import unquote, urlsplit

import psutil

from models.errors import ExplainedError

_HOST = "127.0.0.1"
_LOCKFILE = re.compile(rb"[^:]*:\d+:(\d{1,5}):([!-~]+):(https?)\s*")  # name:pid:port:password:…
_LOCKFILE_BYTES = 1_000
_PROCESSES = {"leagueclient", "leagueclientux"}
# For a client whose process we may not look at, such as one run as administrator.
_USUAL_FOLDERS: Final = (
    Path("C:/Riot Games/League of Legends"),
    Path("/Applications/League of Legends.app/Contents/LoL"),
)


@dataclass(frozen=True)
class Address:
    """It has no host of its own, so nothing can point it at another computer."""

    scheme: str
    port: int
    password: str = field(default="", repr=False)

    def url(self, path: str) -> str:
        return f"{self.scheme}://{_HOST}:{self.port}{path}"


def address_in_url(url: str) -> Address:
    """Read RIFTSTORY_CLIENT_URL, which may hold a password: https://riot:PASSWORD@127.0.0.1:1."""
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname in (_HOST, "localhost"):
            port = parts.port or (443 if parts.scheme == "https" else 80)
            return Address(parts.scheme, port, unquote(parts.password or ""))
    except ValueError:
        pass
    raise ExplainedError("client_url_not_local")


def find_address(given: Path | None = None) -> Address | None:
    """Read the lockfile at or in the given path, or else the running client's. Blocking."""
    files = [given, given / "lockfile"] if given else (each / "lockfile" for each in _folders())
    return next(filter(None, map(_address_in, files)), None)


def _folders() -> Iterator[Path]:
    for process in psutil.process_iter(["name"]):
        if (process.info["name"] or "").lower().removesuffix(".exe") in _PROCESSES:
            try:
                # On macOS the program lies three folders below its lockfile.
                yield from Path(process.exe()).parents[:4]
            except psutil.Error:
                continue
    yield from filter(Path.is_absolute, _USUAL_FOLDERS)


def _address_in(lockfile: Path) -> Address | None:
    try:
        with lockfile.open("rb") as file:
            found = _LOCKFILE.fullmatch(file.read(_LOCKFILE_BYTES))
    except OSError:
        return None
    # The client may be half-way through writing it.
    return found and Address(found[3].decode(), int(found[1]), found[2].decode())
