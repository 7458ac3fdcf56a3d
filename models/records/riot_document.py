"""What Riot's JSON documents have in common."""

from typing import Annotated, TypeVar

import msgspec

from models.errors import ExplainedError
from models.league.platforms import MatchId

D = TypeVar("D")

Count = Annotated[int, msgspec.Meta(ge=-(2**31), lt=2**31)]
EpochMs = Annotated[int, msgspec.Meta(ge=0, le=2**42)]


class UnreadableDocumentError(ExplainedError):
    """The bytes are not the kind of document that was expected."""


class RiotStruct(msgspec.Struct, rename="camel", gc=False):
    """Only the declared fields are decoded; the rest of the document is skipped."""


class Metadata(RiotStruct):
    match_id: MatchId


def read_document(data: bytes, shape: type[D], otherwise: str) -> D:
    """Decodes it, or raises with the reason whose code is `otherwise`."""
    try:
        return msgspec.json.decode(data, type=shape, strict=False)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UnreadableDocumentError(otherwise, detail=str(error)) from None
