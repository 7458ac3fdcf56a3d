"""The record of one League game. It holds no player names or ids."""

from collections.abc import Sequence
from enum import IntEnum
from typing import ClassVar, Self

import msgspec
from msgspec.structs import replace

from models.league.modes import ARAM, CUSTOM_QUEUES, RIFT, Mode, mode_of
from models.league.roles import JUNGLE, assign_roles
from models.league.sides import PLAYERS, ROLES, TEAM_SIZE, Side, role_of, slots_of
from models.records.lookalikes import is_lookalike
from models.records.record import Record
from models.records.timeline import Gap, Timeline, with_aram_tiers, with_true_takers

SOME_TIMELINE, WHOLE_TIMELINE = 2, 4  # the least `detail` of a game that has one
SMITE = 11

_CLOCKS_AGREE_MS = 5_000  # a match and its whole timeline differ on the length by a little
_ALL_SLOTS = set(range(PLAYERS))
_SUPPORT = ROLES.index("utility")
# How many times likelier each sign makes a role.
_ODDS_OF_SMITE = 10_000
_ODDS_OF_FEWEST_CREEPS = 30
_ODDS_OF_LISTED_PLACE = 10
_ODDS_OF_DISPUTED_ROLE = 3


class Ending(IntEnum):
    NEXUS = 0
    SURRENDER = 1
    REMAKE = 2
    ABORT = 3
    UNKNOWN = 4  # from a timeline alone that stops before the end


class Player(msgspec.Struct, array_like=True, frozen=True, gc=False):
    slot: int  # Riot's participantId less one, as in the timeline
    champion: int
    champion_name: str  # Riot's internal name, for champions newer than our table
    role: int | None  # an index into ROLES
    kills: int
    deaths: int
    assists: int
    gold: int
    creeps: int
    level: int
    wards_placed: int
    wards_killed: int
    vision: int
    damage: int  # to champions, like the next two
    physical_damage: int
    magic_damage: int
    building_damage: int
    damage_taken: int
    damage_mitigated: int
    self_healing: int
    ally_healing: int  # shields included
    control_seconds: int
    items: tuple[int, ...]
    spells: tuple[int, ...]
    steals: int = 0  # of epic monsters
    teammate_left: bool | None = None  # Riot's hadAfkTeammate; None in a record from before it
    placement: int = 0  # of their team, in a mode that ranks several, such as Arena
    team: Side | None = None  # as Riot lists it; it differs from `side` unless five play five

    @property
    def side(self) -> Side:
        return Side.of_slot(self.slot)

    @property
    def played_for(self) -> Side:
        """Their side in a game of any size."""
        return self.side if self.team is None else self.team


class Game(Record, frozen=True):
    """Made from a match, a timeline or both. With no match there is no queue and no players."""

    kind: ClassVar[str] = "game"

    started_at: int  # epoch seconds
    duration_s: int
    winner: Side | None
    ending: Ending
    queue: int | None = None
    mode: str = ""  # in Riot's word, such as CLASSIC
    custom: bool = False  # by Riot's gameType alone
    players: tuple[Player, ...] = ()  # in Riot's order, which is not always by slot
    bans: tuple[tuple[int, ...], ...] = ()  # blue's, then red's
    timeline: Timeline | None = None
    tier: str = ""  # such as GOLD, where the game was found through a ranked ladder

    @property
    def played_in(self) -> Mode:
        return mode_of(self.queue, self.mode)

    @property
    def ended_at(self) -> int:
        return self.started_at + self.duration_s

    @property
    def length_ms(self) -> int:
        """As the match has it. Its timeline may end earlier or a little later."""
        return 1000 * self.duration_s

    def player_in(self, slot: int) -> Player:
        return next(player for player in self.players if player.slot == slot)

    @property
    def is_custom(self) -> bool:
        return self.custom or self.queue in CUSTOM_QUEUES

    @property
    def has_placements(self) -> bool:
        return any(player.placement for player in self.players)

    @property
    def is_five_a_side(self) -> bool:
        return {p.slot for p in self.players} == _ALL_SLOTS and not self.has_placements

    @property
    def is_outdated(self) -> bool:
        """Whether it was stored without fields that its match, read again, would fill."""
        return any(player.teammate_left is None for player in self.players)

    @property
    def marked_away(self) -> set[int]:
        """The slots that Riot's marks point at: those all of whose teammates had one leave.

        Two leavers on one side point at all five, and only a timeline tells them apart.
        """
        marked = {player.slot for player in self.players if player.teammate_left}
        teams = map(slots_of, Side) if marked else ()
        return {slot for team in teams for slot in team if {*team} - marked <= {slot}}

    @property
    def detail(self) -> int:
        timeline = WHOLE_TIMELINE if self.whole_timeline else SOME_TIMELINE if self.timeline else 0
        return (self.queue is not None) + timeline

    @property
    def cut_off(self) -> Gap | None:
        """The end of the game, if the timeline stops before it."""
        if self.timeline is None:
            return None
        rest = Gap(self.timeline.end_ms, self.length_ms)
        return rest if rest.length_ms > _CLOCKS_AGREE_MS else None

    @property
    def gaps(self) -> list[Gap]:
        """All that the timeline lacks, a cut-off end included."""
        inner = self.timeline.gaps if self.timeline else []
        return [*inner, self.cut_off] if self.cut_off else inner

    @property
    def whole_timeline(self) -> Timeline | None:
        """The timeline if nothing is missing from it. Models learn from no other."""
        return None if self.gaps else self.timeline

    def mended(self) -> Self:
        laned = self.played_in.has_roles and self.ending is not Ending.REMAKE
        timeline = self.timeline and with_true_takers(self.timeline)
        goes_by_timeline = self.queue is None and self.played_in is RIFT
        is_other = goes_by_timeline and timeline and is_lookalike(timeline, self.patch.season)
        return replace(
            super().mended(),
            mode="" if is_other else self.mode,
            players=_with_roles(self.players) if laned else self.players,
            timeline=with_aram_tiers(timeline) if timeline and self.played_in is ARAM else timeline,
        )

    def leaner(self) -> "Game | None":
        timeline = self.timeline and self.timeline.without_last_stat()
        return replace(self, timeline=timeline) if timeline else None

    def completed_by(self, other: "Game") -> "Game":
        """This game with the other's match if it has none, and the fuller of their timelines."""
        with_match = self if self.queue is not None or other.queue is None else other
        timelines = filter(None, (self.timeline, other.timeline))
        fullest = max(timelines, key=lambda timeline: timeline.covered_ms, default=None)
        return replace(with_match, timeline=fullest, tier=self.tier or other.tier)


def _with_roles(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Infers the roles that Riot left empty, or gave to two players of one side."""
    if all(player.role == role_of(player.slot) for player in players):
        return players
    roles: dict[int, int] = {}
    for side in Side:
        team = [player for player in players if player.side is side]
        given = [player.role for player in team]
        sure = [role if given.count(role) == 1 else None for role in given]
        if len(team) == TEAM_SIZE and None in sure:
            inferred = assign_roles([_odds(player, team) for player in team], sure)
            roles.update(zip((player.slot for player in team), inferred, strict=True))
    return tuple(replace(p, role=roles[p.slot]) if p.slot in roles else p for p in players)


def _odds(player: Player, team: Sequence[Player]) -> list[float]:
    odds = [1.0] * TEAM_SIZE
    odds[role_of(player.slot)] *= _ODDS_OF_LISTED_PLACE  # Riot lists a side from top to support
    if player.role is not None:
        odds[player.role] *= _ODDS_OF_DISPUTED_ROLE
    if SMITE in player.spells:
        odds[JUNGLE] *= _ODDS_OF_SMITE
    if player.creeps == min(each.creeps for each in team):
        odds[_SUPPORT] *= _ODDS_OF_FEWEST_CREEPS
    return odds
