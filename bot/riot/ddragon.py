"""Data Dragon, Riot's static files: names and pictures. It needs no key."""

from typing import Annotated, TypeVar

import aiohttp
import msgspec

_TIMEOUT = aiohttp.ClientTimeout(total=30)

T = TypeVar("T")
_Version = Annotated[str, msgspec.Meta(pattern=r"^\w[\w.]*$")]
_Versions = Annotated[list[_Version], msgspec.Meta(min_length=1)]


class DataDragonError(Exception):
    """A file could not be fetched, or is not what it should be."""


class DataDragon:
    def __init__(self, session: aiohttp.ClientSession, url: str) -> None:
        self._session = session
        self._url = url.rstrip("/")

    async def newest_version(self) -> str:
        return (await self._json("api/versions.json", _Versions))[0]

    async def data(self, version: str, name: str, shape: type[T], language: str = "en_US") -> T:
        """Fetch a data file, such as `champion` or `tft-trait`."""
        return await self._json(f"cdn/{version}/data/{language}/{name}.json", shape)

    async def read(self, path: str) -> bytes:
        """Fetch any file, such as `cdn/16.1.1/img/champion/Ahri.png`."""
        try:
            async with self._session.get(f"{self._url}/{path}", timeout=_TIMEOUT) as reply:
                reply.raise_for_status()
                return await reply.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise DataDragonError(f"{path}: {str(error) or type(error).__name__}") from error

    async def _json(self, path: str, shape: type[T]) -> T:
        data = await self.read(path)
        try:
            # Not strict, because a champion's number comes as text.
            return msgspec.json.decode(data, type=shape, strict=False)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise DataDragonError(f"{path}: {error}") from error
