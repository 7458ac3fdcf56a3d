"""What every stored record has, and its bytes.

Records are encoded as arrays, so field order is the stored format: add fields at the end, with
a default, and never remove or reorder one.
"""

import zlib
from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar, Protocol, Self, TypeVar

import msgspec

from models.league.patch import Patch
from models.records.timeline import Timeline

MOST_BYTES = 6_000


class Record(msgspec.Struct, array_like=True, frozen=True):
    kind: ClassVar[str]
    from_client: ClassVar[bool] = False  # given by the League client, and so never stored

    match_id: str
    patch: Patch

    @property
    def detail(self) -> int:
        """Of two records of one match, the store keeps the one with more detail."""
        return 0

    def mended(self) -> Self:
        """The record with Riot's known mistakes put right, whether it is fresh or was stored."""
        patch = self.patch.by_season()
        return self if patch == self.patch else msgspec.structs.replace(self, patch=patch)

    def leaner(self) -> "Record | None":
        """The record less something that no model uses, for when it is too large."""
        return None


R = TypeVar("R", bound=Record)


class Corpus(Protocol):
    """The stored records that a model can learn from."""

    def count(self, record_type: type[Record], least_detail: int = 0) -> int: ...

    def read(self, record_type: type[R]) -> Iterator[R]:
        """One record a match, in order of match id."""


_encoder = msgspec.msgpack.Encoder(enc_hook=Timeline.to_bytes)


def encode(record: Record) -> bytes:
    whole = _encoder.encode(record)
    # No larger a window than it needs: setting one up takes longer than compressing a draft.
    data = zlib.compress(whole, wbits=min((len(whole) + 512).bit_length(), zlib.MAX_WBITS))
    leaner = record.leaner() if len(data) > MOST_BYTES else None
    return encode(leaner) if leaner else data


def decode(record_type: type[R], data: bytes) -> R:
    record: R = _decoder(record_type).decode(zlib.decompress(data))
    return record.mended()


@cache
def _decoder(record_type: type) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(record_type, dec_hook=lambda _, data: Timeline.from_bytes(data))
