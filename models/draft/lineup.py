"""Picks and bans as they are entered, with the rules of champion select."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from models.league.champions import Champion, ChampionListError
from models.league.roles import assign_roles
from models.league.sides import SLOTS, TEAM_SIZE, Side, slot_of, slots_of

MOST_BANS = 10
MOST_FEARLESS = 60  # the six games before a seventh

RoleShares = Callable[[int], Sequence[float]]

_PICK_ORDER = [Side("BR".index(letter)) for letter in "BRRBBRRBBR"]


class NoPlaceError(ChampionListError):
    """What the draft already holds leaves no place for a champion."""


class Entry(NamedTuple):
    champion: Champion
    role: int | None = None


class Lineup(Struct, frozen=True, omit_defaults=True):
    slots: tuple[int | None, ...] = (None,) * len(SLOTS)
    named: frozenset[int] = frozenset()  # slots whose role was given, not inferred
    bans: tuple[int, ...] = ()
    fearless: tuple[int, ...] = ()  # played earlier in the series

    @property
    def picks(self) -> tuple[int, ...]:
        return tuple(champion for champion in self.slots if champion is not None)

    @property
    def taken(self) -> set[int]:
        return {*self.picks, *self.bans, *self.fearless}

    @property
    def turn(self) -> Side | None:
        """Who picks next in the usual order, or None once the draft is complete."""
        made = [TEAM_SIZE - len(self.open_slots(side)) for side in Side]
        for side in _PICK_ORDER:
            if not made[side]:
                return side
            made[side] -= 1
        return None

    def side_of(self, champion: Champion) -> Side | None:
        return Side.of_slot(self.slots.index(champion.id)) if champion.id in self.slots else None

    def open_slots(self, side: Side) -> list[int]:
        return [slot for slot in slots_of(side) if self.slots[slot] is None]

    def with_picks(self, side: Side, entries: Sequence[Entry], shares: RoleShares) -> Self:
        """Earlier picks whose roles were inferred make way for these."""
        self._check_free(entry.champion for entry in entries)
        _check_roles_differ(entries)
        if extra := entries[len(self.open_slots(side)) :]:
            raise NoPlaceError("side_full", name=extra[0].champion.name, side=side)
        return self.placing(side, {entry.champion.id: entry.role for entry in entries}, shares)

    def with_picks_in_turn(self, entries: Sequence[Entry], shares: RoleShares) -> Self:
        """Each goes to the side whose turn it then is."""
        self._check_free(entry.champion for entry in entries)
        lineup = self
        for champion, role in entries:
            if (side := lineup.turn) is None:
                raise NoPlaceError("draft_full", name=champion.name)
            lineup = lineup.placing(side, {champion.id: role}, shares)
        return lineup

    def placing(self, side: Side, newcomers: dict[int, int | None], shares: RoleShares) -> Self:
        """Like `with_picks`, for champions (and their roles) that need no checking."""
        team = {
            champion: role if slot in self.named and role not in newcomers.values() else None
            for role, slot in enumerate(slots_of(side))
            if (champion := self.slots[slot]) is not None
        } | newcomers
        roles = assign_roles(
            [shares(champion) for champion in team],
            list(team.values()),
            listed=len(newcomers) == TEAM_SIZE,
        )
        placed = {slot_of(side, role): champion for role, champion in zip(roles, team, strict=True)}
        slots = (placed.get(s) if s in slots_of(side) else c for s, c in enumerate(self.slots))
        named = {slot for slot, champion in placed.items() if team[champion] is not None}
        return replace(
            self, slots=tuple(slots), named=self.named.difference(slots_of(side)) | named
        )

    def with_bans(self, champions: Sequence[Champion]) -> Self:
        self._check_free(champions)
        if extra := champions[MOST_BANS - len(self.bans) :]:
            raise NoPlaceError("bans_full", name=extra[0].name, limit=MOST_BANS)
        return replace(self, bans=(*self.bans, *(champion.id for champion in champions)))

    def with_fearless(self, champions: Sequence[Champion]) -> Self:
        self._check_free(champions)
        return self._with_played(champion.id for champion in champions)

    def next_in_series(self) -> Self:
        return type(self)()._with_played((*self.fearless, *self.picks))

    def swapped(self, first: int, second: int) -> Self:
        """The two slots trade champions, whose roles then count as given."""
        slots = list(self.slots)
        slots[first], slots[second] = slots[second], slots[first]
        named = (slot for slot in {*self.named, first, second} if slots[slot] is not None)
        return replace(self, slots=tuple(slots), named=frozenset(named))

    def without(self, champion: Champion) -> Self:
        if champion.id not in self.taken:
            raise ChampionListError("not_in_draft", name=champion.name)
        return replace(
            self,
            slots=tuple(None if pick == champion.id else pick for pick in self.slots),
            named=frozenset(slot for slot in self.named if self.slots[slot] != champion.id),
            bans=tuple(ban for ban in self.bans if ban != champion.id),
            fearless=tuple(played for played in self.fearless if played != champion.id),
        )

    def _with_played(self, champions: Iterable[int]) -> Self:
        fearless = (*self.fearless, *champions)
        if len(fearless) > MOST_FEARLESS:
            raise ChampionListError("series_full", limit=MOST_FEARLESS)
        return replace(self, fearless=fearless)

    def _check_free(self, champions: Iterable[Champion]) -> None:
        listed = set()
        for champion in champions:
            if (side := self.side_of(champion)) is not None:
                raise NoPlaceError("already_picked", name=champion.name, side=side)
            if champion.id in self.bans:
                raise NoPlaceError("already_banned", name=champion.name)
            if champion.id in self.fearless:
                raise NoPlaceError("already_played", name=champion.name)
            if champion.id in listed:
                raise ChampionListError("champion_listed_twice", name=champion.name)
            listed.add(champion.id)


class Entries(NamedTuple):
    """A whole draft as it was listed. Only a model can tell the roles that were left out."""

    blue: list[Entry]
    red: list[Entry]
    bans: list[Champion]
    fearless: list[Champion]

    def lineup(self, shares: RoleShares) -> Lineup:
        lineup = Lineup().with_fearless(self.fearless).with_bans(self.bans)
        return lineup.with_picks(Side.BLUE, self.blue, shares).with_picks(
            Side.RED, self.red, shares
        )


def _check_roles_differ(entries: Sequence[Entry]) -> None:
    by_role: dict[int, Champion] = {}
    for champion, role in entries:
        if role is not None and (other := by_role.setdefault(role, champion)) != champion:
            raise ChampionListError(
                "role_named_twice", names=[other.name, champion.name], role=role
            )
