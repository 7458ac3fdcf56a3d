"""Autocomplete. It runs on every key press, so it reads only what it is given."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from bot.parsing.champion_lists import complete_list, parse_list
from bot.parsing.picks import (
    is_question,
    parse_question,
    split_side,
    without_asking,
    without_chance,
)
from bot.runtime.asker import asker_locale
from models.draft.board.board import Board
from models.draft.lineup import Entry
from models.errors import ExplainedError
from models.league.champions import Champions
from models.league.sides import Side


class PickChoice(NamedTuple):
    text: str
    side: Side | None = None  # given, with the entry, where the choice has one chance to show
    entry: Entry | None = None


def list_choices(text: str, champions: Champions, *other_lists: str) -> Iterator[str]:
    """Leaves out the champions that the command's other lists name."""
    if is_question(text[-1:]):  # a question mark ends the name, and begins no other
        return iter([text])
    listed = {entry.champion.id for other in other_lists for entry in _entries(other, champions)}
    return choices_without(text, champions, listed)


def pick_choices(
    text: str, champions: Champions, board: Board, best: Iterable[int] = ()
) -> Iterator[PickChoice]:
    """Offers each champion for either side, first the one whose turn it is. Several go in turn.

    Until something is typed, it offers the `best` champions.
    """
    lineup, text = board.lineup, without_chance(text)
    with suppress(ExplainedError):
        if is_question(text):
            yield from _question_choices(text, champions, board)
            return
        named, rest = split_side(text, board.side)
        sides = [side for side in dict.fromkeys(lineup.turns) if named in (None, side)]
        choices = complete_list(rest, champions, lineup.taken)
        if not text and (names := list(map(champions.name_of, best))):
            choices, sides = iter(names), sides[:1]
        for choice in choices:
            entries = _entries(choice, champions)
            if choice == rest and any(entry.champion.id in lineup.picks for entry in entries):
                yield PickChoice(choice)  # a new role for a champion whose side is known
            elif named is None and len(entries) > 1:
                yield PickChoice(choice)
            else:
                only = entries[0] if len(entries) == 1 else None
                yield from (PickChoice(_for_side(choice, side), side, only) for side in sides)


def ban_choices(text: str, champions: Champions, board: Board) -> Iterator[str]:
    """Offers what is banned already last, as the other team may ban it too."""
    lineup, mark = board.lineup, "?" if is_question(text) else ""
    text = without_asking(text) if mark else text
    free = choices_without(text, champions, lineup.taken)
    again = choices_without(text, champions, {c.id for c in champions}.difference(lineup.bans))
    return (choice + mark for choice in dict.fromkeys([*free, *again]))


def choices_without(text: str, champions: Champions, left_out: Collection[int]) -> Iterator[str]:
    with suppress(ExplainedError):
        yield from complete_list(text, champions, left_out)


def _question_choices(text: str, champions: Champions, board: Board) -> Iterator[PickChoice]:
    """Each stays a question, so that taking the first choice commits nothing."""
    named, rest = split_side(without_asking(text), board.side)
    with suppress(ExplainedError):
        if not parse_question(text, champions, board.side).candidates:
            yield PickChoice(text)
            return
    rest += " " * rest.endswith(",")
    for choice in complete_list(rest, champions, board.lineup.taken):
        asking = f"{choice if named is None else _for_side(choice, named)}?"
        with suppress(ExplainedError):
            question = parse_question(asking, champions, board.side)
            champion, role = parse_list(choice, champions)[-1]
            entry = Entry(champion, question.role_on(board) if role is None else role)
            yield PickChoice(asking, question.side_on(board), entry)


def _for_side(choice: str, side: Side) -> str:
    return f"{choice} ({side.name.title()})"


def _entries(text: str, champions: Champions) -> tuple[Entry, ...]:
    champion = champions.named(text)
    return (Entry(champion),) if champion else _parsed(text, champions, asker_locale.get())


@lru_cache(maxsize=256)  # the other lists stay the same from one key press to the next
def _parsed(text: str, champions: Champions, _locale: str) -> tuple[Entry, ...]:
    """Reads a list, or nothing from a bad one. It is kept by locale, as names differ by it."""
    with suppress(ExplainedError):
        return tuple(parse_list(text, champions))
    return ()
