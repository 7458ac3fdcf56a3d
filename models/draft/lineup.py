"""Picks and bans as they are entered, with the rules of champion select."""

from collections.abc import Callable, Iterable, Sequence, Set
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from models.league.champions import Champion, ChampionListError
from models.league.roles import assign_roles
from models.league.sides import SLOTS, TEAM_SIZE, Side, role_of, slot_of, slots_of

MOST_BANS = 10
MOST_FEARLESS = 60  # the six games before a seventh
FIRST_BANS = PICKS_BEFORE_SECOND_BANS = 6  # in tournament order

RoleShares = Callable[[int], Sequence[float]]

_PICK_ORDER = "ABBAABBAAB"  # A has first pick


class NoPlaceError(ChampionListError):
    """What the draft already holds leaves no place for a champion."""


class Entry(NamedTuple):
    champion: Champion
    role: int | None = None


class Lineup(Struct, frozen=True, omit_defaults=True):
    slots: tuple[int | None, ...] = (None,) * len(SLOTS)
    named: frozenset[int] = frozenset()  # slots whose role was given, not inferred
    bans: tuple[int, ...] = ()  # one that both teams banned is here twice
    fearless: tuple[int, ...] = ()  # played earlier in the series
    first: Side | None = None  # who has first pick, once that is given or the picks show it
    dealt: frozenset[int] = frozenset()  # picks whose side was not given, but taken from the turn
    second_bans: frozenset[int] = frozenset()  # bans entered after the sixth pick
    ranked_bans: bool = False  # a seventh ban was entered before the sixth pick

    @property
    def picks(self) -> tuple[int, ...]:
        return tuple(champion for champion in self.slots if champion is not None)

    @property
    def taken(self) -> set[int]:
        return {*self.picks, *self.bans, *self.fearless}

    @property
    def first_side(self) -> Side:
        """Who has first pick, taken to be blue until it is known."""
        return Side.BLUE if self.first is None else self.first

    @property
    def turns(self) -> list[Side]:
        """The side of each pick still to come, in order."""
        first = self.first_side
        order = [first if letter == "A" else first.other for letter in _PICK_ORDER]
        for slot, champion in enumerate(self.slots):
            if champion is not None:
                order.remove(Side.of_slot(slot))
        return order

    @property
    def turn(self) -> Side | None:
        """Who picks next, or None once the draft is complete."""
        return next(iter(self.turns), None)

    def side_of(self, champion: int) -> Side | None:
        return Side.of_slot(self.slots.index(champion)) if champion in self.slots else None

    def team(self, side: Side) -> list[int | None]:
        """The side's champions, by role."""
        return [self.slots[slot] for slot in slots_of(side)]

    def open_slots(self, side: Side) -> list[int]:
        return [slot for slot in slots_of(side) if self.slots[slot] is None]

    def with_picks(self, side: Side | None, entries: Sequence[Entry], shares: RoleShares) -> Self:
        """Adds picks to a side, or in turn. Earlier ones whose roles were inferred make way."""
        self._check_free(entry.champion for entry in entries)
        if side is None:
            return self._with_picks_in_turn(entries, shares)
        _check_roles_differ(entries)
        if extra := entries[len(self.open_slots(side)) :]:
            raise NoPlaceError("side_full", name=extra[0].champion.name, side=side)
        lineup = self.placing(side, {entry.champion.id: entry.role for entry in entries}, shares)
        return lineup.noting_first() if entries else lineup

    def _with_picks_in_turn(self, entries: Sequence[Entry], shares: RoleShares) -> Self:
        """Each goes to the side whose turn it then is."""
        lineup = self
        for champion, role in entries:
            if (side := lineup.turn) is None:
                raise NoPlaceError("draft_full", name=champion.name)
            lineup = lineup.placing(side, {champion.id: role}, shares)
        return replace(lineup, dealt=self.dealt | {entry.champion.id for entry in entries})

    def with_first(self, first: Side, shares: RoleShares) -> Self:
        """Gives a side first pick. Picks that were dealt in the other order change sides."""
        lineup = replace(self, first=first)
        moving = {slot: c for slot, c in enumerate(self.slots) if c and c in self.dealt}
        if first is self.first_side or not moving:
            return lineup
        moved = lineup.dropping(self.dealt)
        for side in Side:
            newcomers = {
                champion: role_of(slot) if slot in self.named else None
                for slot, champion in moving.items()
                if Side.of_slot(slot) is side.other
            }
            if len(newcomers) > len(moved.open_slots(side)):
                return lineup
            for champion, role in newcomers.items():
                moved = moved.placing(side, {champion: role}, shares)
        return replace(moved, dealt=self.dealt)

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
        """Adds bans. In ranked both teams ban at once, so a champion may be banned twice."""
        new = [champion for champion in dict.fromkeys(champions) if champion.id not in self.bans]
        self._check_free(new)
        if extra := new[MOST_BANS - len(set(self.bans)) :]:
            raise NoPlaceError("bans_full", name=extra[0].name, limit=MOST_BANS)
        bans, most_times = list(self.bans), 1 if self.picks else len(Side)
        for champion in champions:
            if bans.count(champion.id) < most_times:
                bans.append(champion.id)
        if len(self.picks) < PICKS_BEFORE_SECOND_BANS:
            return replace(self, bans=tuple(bans), ranked_bans=len(bans) > FIRST_BANS)
        return replace(self, bans=tuple(bans), second_bans=self.second_bans | {c.id for c in new})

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
        return self.dropping({champion.id})

    def dropping(self, gone: Set[int]) -> Self:
        return replace(
            self,
            slots=tuple(None if pick in gone else pick for pick in self.slots),
            named=frozenset(slot for slot in self.named if self.slots[slot] not in gone),
            bans=tuple(ban for ban in self.bans if ban not in gone),
            fearless=tuple(played for played in self.fearless if played not in gone),
            dealt=self.dealt - gone,
            second_bans=self.second_bans - gone,
        )

    def noting_first(self) -> Self:
        """Settles who has first pick, if only one order could have led to these picks."""
        if self.first is not None or self.dealt:
            return self
        made = [TEAM_SIZE - len(self.open_slots(side)) for side in Side]
        fits = [side for side in Side if _PICK_ORDER[: sum(made)].count("A") == made[side]]
        return replace(self, first=fits[0]) if len(fits) == 1 else self

    def _with_played(self, champions: Iterable[int]) -> Self:
        fearless = (*self.fearless, *champions)
        if len(fearless) > MOST_FEARLESS:
            raise ChampionListError("series_full", limit=MOST_FEARLESS)
        return replace(self, fearless=fearless)

    def _check_free(self, champions: Iterable[Champion]) -> None:
        listed = set()
        for champion in champions:
            if (side := self.side_of(champion.id)) is not None:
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

    def lineup(self, shares: RoleShares, first: Side | None = None) -> Lineup:
        lineup = Lineup().with_fearless(self.fearless).with_bans(self.bans)
        for side, entries in zip(Side, (self.blue, self.red), strict=True):
            lineup = lineup.with_picks(side, entries, shares)
        if len(lineup.picks) >= PICKS_BEFORE_SECOND_BANS:  # lists do not say which came first
            lineup = replace(lineup, ranked_bans=False)
        return replace(lineup, first=first).noting_first()


def _check_roles_differ(entries: Sequence[Entry]) -> None:
    by_role: dict[int, Champion] = {}
    for champion, role in entries:
        if role is not None and (other := by_role.setdefault(role, champion)) != champion:
            raise ChampionListError(
                "role_named_twice", names=[other.name, champion.name], role=role
            )
