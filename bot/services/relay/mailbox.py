"""The one webhook message that `follow` edits and the bot reads. See docs/league-client.md.

Its contents are sealed, since all who read the channel could otherwise see a hover.
"""

import hashlib
import re
import zlib
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from typing import Final, Self

import msgspec
import numpy as np
from cryptography.fernet import Fernet, InvalidToken
from msgspec.structs import replace

from models.draft.board.client_link import LinkState
from models.draft.champion_select import ChampionSelect
from models.errors import ExplainedError
from models.league.modes import mode_of
from models.league.sides import PLAYERS
from models.records.client_game import ClientGame
from models.records.record import decode, encode
from models.records.timeline import Timeline

HEARTBEAT_S = 15
SCRIM_FILE: Final = "scrim.bin"
MOST_SCRIM_BYTES = 2**14

_CODE = re.compile(r"b(\d{1,20})_(\d{1,20})_([\w-]{60,100})", re.ASCII)
# The note is a link's address, so that members see one small icon and no noise.
_BEFORE, _AFTER = "-# [🔗](<https://discord.com/#", ">)"
_LONGEST_GAME_MS, _MOST_FRAMES, _MOST_EVENTS = 150 * 60_000, 152, 2000


class MisuseError(Exception):
    """The mailbox holds what `follow` would never put there."""


class Note(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    state: LinkState
    select: ChampionSelect | None = None

    def __post_init__(self) -> None:
        if self.state.is_over or (self.state is LinkState.DRAFTING) != (self.select is not None):
            raise ValueError


@dataclass(frozen=True)
class Mailbox:
    webhook_id: int
    message_id: int
    token: str = field(repr=False)

    @property
    def code(self) -> str:
        """One word that no shell reads as a number, an option or anything special."""
        return f"b{self.webhook_id}_{self.message_id}_{self.token}"

    @classmethod
    def of_code(cls, code: str) -> Self:
        if not (parts := _CODE.fullmatch(code.strip(" \r\n`'\""))):
            raise ExplainedError("board_code_unreadable")
        return cls(int(parts[1]), int(parts[2]), parts[3])

    def seal(self, note: Note) -> str:
        """Gives the message's text. It differs each time, so a repeat is a sign of life."""
        return _BEFORE + self._cipher.encrypt(msgspec.msgpack.encode(note)).decode() + _AFTER

    def open(self, content: str) -> Note:
        pattern = re.escape(_BEFORE) + r"([\w-]{1,1900}=?=?)" + re.escape(_AFTER)
        if not (sealed := re.fullmatch(pattern, content, re.ASCII)):
            raise MisuseError
        try:
            return msgspec.msgpack.decode(self._cipher.decrypt(sealed[1]), type=Note)
        except (InvalidToken, msgspec.DecodeError, ValueError):
            raise MisuseError from None

    def seal_scrim(self, game: ClientGame) -> bytes:
        return self._cipher.encrypt(encode(game))

    def open_scrim(self, data: bytes) -> ClientGame:
        """Gives the game with none of the sender's text in it. Blocking."""
        if len(data) > MOST_SCRIM_BYTES:
            raise MisuseError
        try:
            game = decode(ClientGame, self._cipher.decrypt(data))
        except (InvalidToken, zlib.error, msgspec.DecodeError, ValueError, LookupError):
            raise MisuseError from None
        seated = sorted(player.slot for player in game.players) == list(range(PLAYERS))
        has_curve = mode_of(None, game.mode).curve_model
        if not (game.is_custom and seated and has_curve and _is_bounded(game.timeline)):
            raise MisuseError
        players = tuple(replace(player, champion_name="") for player in game.players)
        return replace(game, match_id="", tier="", players=players)

    @property
    def _cipher(self) -> Fernet:
        return Fernet(urlsafe_b64encode(hashlib.sha256(self.token.encode()).digest()))


def _is_bounded(timeline: Timeline | None) -> bool:
    """Says whether it is short enough to be told at once."""
    if timeline is None or not 0 < len(timeline.frame_ms) <= _MOST_FRAMES:
        return False
    times = np.r_[timeline.frame_ms, timeline.events["ms"]]
    in_time = times.min() >= 0 and times.max() <= _LONGEST_GAME_MS
    return bool(in_time and len(timeline.events) <= _MOST_EVENTS)
