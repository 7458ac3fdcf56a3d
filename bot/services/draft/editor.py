"""The changes that can be made to a board. Each returns the new board."""

from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from bot.parsing.champion_lists import parse_list, parse_names
from bot.parsing.picks import split_side, without_sides
from models.draft.board.board import Board, Scouted
from models.draft.lineup import Entries, Entry, RoleShares
from models.errors import ExplainedError
from models.league.champions import Champions
from models.league.sides import Side, role_of

T = TypeVar("T")


@dataclass(frozen=True)
class Editor:
    board: Board
    member_id: int
    champions: Champions
    shares: RoleShares

    def load(self, entries: Entries, first: Side | None) -> Board:
        return replace(self.board, lineup=entries.lineup(self.shares, first))

    def pick(self, text: str) -> Board:
        """Adds picks, in turn unless a side is named. A new role for an earlier pick moves it."""
        side, text = split_side(text, self.board.side)
        lineup, new = self.board.lineup, []
        for entry in _at_least_one(parse_list(text, self.champions)):
            holder = lineup.side_of(entry.champion.id)
            if entry.role is not None and holder is not None and side in (None, holder):
                lineup = lineup.placing(holder, {entry.champion.id: entry.role}, self.shares)
            else:
                new.append(entry)
        return self.board.with_lineup(lineup.with_picks(side, new, self.shares))

    def take(self, slot: int, champion_id: int) -> Board:
        lineup, side = self.board.lineup, Side.of_slot(slot)
        entry = Entry(self.champions.numbered(champion_id), role_of(slot))
        return self.board.with_lineup(lineup.with_picks(side, [entry], self.shares))

    def ban(self, text: str) -> Board:
        banned = _at_least_one(parse_names(without_sides(text), self.champions))
        return self.board.with_lineup(self.board.lineup.with_bans(banned))

    def take_ban(self, champion_id: int) -> Board:
        if champion_id in self.board.lineup.bans:  # a second tap, not the other team's ban
            return self.board
        banned = [self.champions.numbered(champion_id)]
        return self.board.with_lineup(self.board.lineup.with_bans(banned))

    def remove(self, text: str) -> Board:
        lineup = self.board.lineup
        for champion in _at_least_one(parse_names(without_sides(text), self.champions)):
            lineup = lineup.without(champion)
        return self.board.with_lineup(lineup)

    def set_first(self, first: Side) -> Board:
        return self.board.with_lineup(self.board.lineup.with_first(first, self.shares))

    def set_opponents(self, picks: Scouted, *, keep_others: bool) -> Board:
        """Replaces the opponents, or only these roles. A role without champions is forgotten."""
        known = self.board.scouted | picks if keep_others else picks
        return self.set(scouted={role: known[role] for role in sorted(known) if known[role]})

    def set(self, **settings: Any) -> Board:
        return replace(self.board, **settings)

    def set_open(self, is_open: bool) -> Board:
        if self.member_id != self.board.author.member_id:
            raise ExplainedError("only_author_opens")
        return replace(self.board, is_open=is_open and not self.board.private)


def _at_least_one(listed: list[T]) -> list[T]:
    if not listed:
        raise ExplainedError("no_champion_named")
    return listed
