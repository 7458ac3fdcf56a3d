"""Data Dragon, Riot's static files: names and pictures. It needs no key."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from typing import Annotated, TypeVar
from urllib.parse import quote

import aiohttp
import msgspec

from bot.network.calls import CallLog, Endpoint
from bot.network.causes import DATA_DRAGON, bad_status, intercepted, no_answer
from models.errors import ExplainedError, because

_ENGLISH = "en_US"  # which alone is sure to be there
_TIMEOUT = aiohttp.ClientTimeout(total=30)
_MOST_BYTES = 32 * 2**20
_MOST_PICTURE_BYTES = 2**20
_ABSENT = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)  # it answers an unknown path with either
_GARBLED = because("net_garbled", service=DATA_DRAGON)

T = TypeVar("T")
_Version = Annotated[str, msgspec.Meta(pattern=r"^\w[\w.]*$")]
_Versions = Annotated[list[_Version], msgspec.Meta(min_length=1)]


class DataDragonError(ExplainedError):
    """A file could not be fetched, or is not what it should be."""


class NoSuchFileError(DataDragonError):
    """Data Dragon answered, but lacks the file or has one that is too large."""


@dataclass
class DataDragon:
    session: aiohttp.ClientSession
    url: str
    calls: CallLog

    async def newest_version(self) -> str:
        return (await self._json(_Versions, "/api/versions.json"))[0]

    async def data(self, version: str, name: str, shape: type[T], language: str = _ENGLISH) -> T:
        """Fetch a data file, such as `champion` or `tft-trait`."""
        template = f"/cdn/{{}}/data/{{}}/{name}.json"
        return await self._json(shape, template, version, language, optional=language != _ENGLISH)

    async def picture(self, version: str, folder: str, name: str) -> bytes:
        """Fetch a PNG, such as `champion`'s `Ahri`. It is empty if there is none to be had."""
        template, blanks = f"/cdn/{{}}/img/{folder}/{{}}.png", (version, quote(name, safe=""))
        try:
            return await self._get(template, blanks, _MOST_PICTURE_BYTES, bytes, optional=True)
        except NoSuchFileError:
            return b""

    async def _json(self, shape: type[T], template: str, *blanks: str, optional: bool = False) -> T:
        # Not strict, because a champion's number comes as text.
        decode = partial(msgspec.json.decode, type=shape, strict=False)
        return await self._get(template, blanks, _MOST_BYTES, decode, optional)

    async def _get(
        self,
        template: str,
        blanks: tuple[str, ...],
        most_bytes: int,
        decode: Callable[[bytearray], T],
        optional: bool = False,
    ) -> T:
        endpoint, status = Endpoint(DATA_DRAGON, template), None
        try:
            url = self.url.rstrip("/") + template.format(*blanks)
            async with self.session.get(url, timeout=_TIMEOUT) as reply:
                status = reply.status
                found = decode(await _body(reply, most_bytes))
        except (aiohttp.ClientError, TimeoutError) as error:
            failure = DataDragonError.of(no_answer(DATA_DRAGON, error))
        except (msgspec.DecodeError, UnicodeDecodeError):
            failure = DataDragonError.of(_GARBLED)
        except DataDragonError as error:
            failure = error
        else:
            await self.calls.worked(endpoint)
            return found
        routine = optional and isinstance(failure, NoSuchFileError)
        await self.calls.failed(endpoint, status, failure.reason, routine=routine)
        raise failure


async def _body(reply: aiohttp.ClientResponse, most_bytes: int) -> bytearray:
    if page := intercepted(DATA_DRAGON, reply):
        raise DataDragonError.of(page)
    if not reply.ok:
        kind = NoSuchFileError if reply.status in _ABSENT else DataDragonError
        raise kind.of(bad_status(DATA_DRAGON, reply.status))
    data = bytearray()
    async for chunk in reply.content.iter_any():
        data += chunk
        if len(data) > most_bytes:
            raise NoSuchFileError.of(_GARBLED)
    return data
