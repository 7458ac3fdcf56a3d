"""Data Dragon, Riot's static files: names and pictures. It needs no key."""

from http import HTTPStatus
from typing import Annotated, TypeVar
from urllib.parse import quote

import aiohttp
import msgspec

_TIMEOUT = aiohttp.ClientTimeout(total=30)
_MOST_BYTES = 32 * 2**20
_MOST_PICTURE_BYTES = 2**20
_ABSENT = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)  # it answers an unknown path with either

T = TypeVar("T")
_Version = Annotated[str, msgspec.Meta(pattern=r"^\w[\w.]*$")]
_Versions = Annotated[list[_Version], msgspec.Meta(min_length=1)]


class DataDragonError(Exception):
    """A file could not be fetched, or is not what it should be."""


class _UnusableError(DataDragonError):
    """Data Dragon answered, but lacks the file or has one that is too large."""


class DataDragon:
    def __init__(self, session: aiohttp.ClientSession, url: str) -> None:
        self._session = session
        self._url = url.rstrip("/")

    async def newest_version(self) -> str:
        return (await self._json("api/versions.json", _Versions))[0]

    async def data(self, version: str, name: str, shape: type[T], language: str = "en_US") -> T:
        """Fetch a data file, such as `champion` or `tft-trait`."""
        return await self._json(f"cdn/{version}/data/{language}/{name}.json", shape)

    async def picture(self, version: str, folder: str, name: str) -> bytes:
        """Fetch a PNG, such as `champion`'s `Ahri`. It is empty if there is none to be had."""
        path = f"cdn/{version}/img/{folder}/{quote(name, safe='')}.png"
        try:
            return await self._read(path, _MOST_PICTURE_BYTES)
        except _UnusableError:
            return b""

    async def _read(self, path: str, most_bytes: int = _MOST_BYTES) -> bytes:
        try:
            async with self._session.get(f"{self._url}/{path}", timeout=_TIMEOUT) as reply:
                if reply.status in _ABSENT:
                    raise _UnusableError(f"{path}: {reply.status}")
                reply.raise_for_status()
                data = bytearray()
                async for chunk in reply.content.iter_any():
                    data += chunk
                    if len(data) > most_bytes:
                        raise _UnusableError(f"{path}: over {most_bytes} bytes")
                return bytes(data)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise DataDragonError(f"{path}: {str(error) or type(error).__name__}") from error

    async def _json(self, path: str, shape: type[T]) -> T:
        data = await self._read(path)
        try:
            # Not strict, because a champion's number comes as text.
            return msgspec.json.decode(data, type=shape, strict=False)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise DataDragonError(f"{path}: {error}") from error
