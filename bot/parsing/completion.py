"""Autocomplete. It runs on every key press, so it reads only what it is given."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache

from bot.parsing.champion_lists import complete_list, parse_names, split_side
from models.draft.lineup import Lineup
from models.errors import ExplainedError
from models.league.champions import Champions
from models.league.sides import Side


def list_choices(text: str, champions: Champions, *other_lists: str) -> Iterator[str]:
    """Leaves out the champions that the command's other lists name."""
    return choices_without(
        text, champions, {c for other in other_lists for c in _ids(other, champions)}
    )


def pick_choices(text: str, champions: Champions, lineup: Lineup, ours: Side) -> Iterator[str]:
    """Offers each champion for either side, first the one whose turn it is. Several go in turn."""
    with suppress(ExplainedError):
        named, rest = split_side(text, ours)
        sides = [side for side in Side if lineup.open_slots(side) and named in (None, side)]
        sides.sort(key=lambda side: side is not lineup.turn)
        for choice in complete_list(rest, champions, lineup.taken):
            if choice == rest and not _ids(rest, champions).isdisjoint(lineup.picks):
                yield choice  # a new role for a champion whose side is known
            elif named is None and not champions.named(choice) and len(_ids(choice, champions)) > 1:
                yield choice
            else:
                yield from (f"{choice} ({side.name.title()})" for side in sides)


def choices_without(text: str, champions: Champions, left_out: Collection[int]) -> Iterator[str]:
    with suppress(ExplainedError):
        yield from complete_list(text, champions, left_out)


@lru_cache(maxsize=256)  # the other lists stay the same from one key press to the next
def _ids(text: str, champions: Champions) -> frozenset[int]:
    with suppress(ExplainedError):
        return frozenset(champion.id for champion in parse_names(text, champions))
    return frozenset()
