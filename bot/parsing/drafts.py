"""A whole draft as it is typed: its lists of picks and bans, with questions among them."""

import re

from bot.parsing.champion_lists import check_length, parse_list, parse_names
from bot.parsing.picks import is_question, split_side, without_asking
from models.draft.lineup import Entries, Entry, Lineup, RoleShares
from models.errors import ExplainedError
from models.league.champions import Champions
from models.league.sides import TEAM_SIZE, Side

_COMMA = re.compile("[,，、､]")


def parse_lists(
    champions: Champions, blue: str, red: str, bans: str, fearless: str
) -> tuple[Entries, dict[Side, list[Entry]]]:
    """Reads a whole draft's lists, and the champions that each side's list only asks about.

    Lists that break the rules of champion select are refused here, before any model is loaded.
    """
    if any(parse_list(_split_asked(text)[1], champions) for text in (bans, fearless)):
        raise ExplainedError("question_among_bans")
    (blue, for_blue), (red, for_red) = _split_asked(blue), _split_asked(red)
    played, banned = parse_names(fearless, champions), parse_names(bans, champions)
    entries = Entries(parse_list(blue, champions), parse_list(red, champions), banned, played)
    entries.lineup(lambda _: (1.0,) * TEAM_SIZE)
    asked = (parse_list(text, champions) for text in (for_blue, for_red))
    return entries, dict(zip(Side, asked, strict=True))


def parse_typed(
    champions: Champions, shares: RoleShares, first: Side | None, picks: str, **lists: str
) -> tuple[Lineup, dict[Side, dict[int, int | None]]]:
    """Reads the terminal's lists. `picks` go in turn, after those of `blue` and `red`.

    Between two commas, a question is weighed and not picked, and a pick may name its side.
    Returns the lineup, and each side's champions to weigh, with their roles.
    """
    entries, questions = parse_lists(champions, **lists)
    picks, question = _split_asked(picks)
    lineup = entries.lineup(shares, first)
    for clause in _COMMA.split(picks):
        named, rest = split_side(clause, lineup.first_side)
        lineup = lineup.with_picks(named, parse_list(rest, champions), shares)
    asked: dict[Side, dict[int, int | None]] = {}
    named, question = split_side(question, lineup.first_side)
    for asker, candidates in (*questions.items(), (named, parse_list(question, champions))):
        for entry in candidates:
            picked = lineup.with_picks(asker, [entry], shares)
            side = Side.of_slot(picked.slots.index(entry.champion.id))
            asked.setdefault(side, {})[entry.champion.id] = entry.role
    return lineup, asked


def _split_asked(text: str) -> tuple[str, str]:
    """Parts "garen, ahri or syndra?", at its commas, into the picks made and those asked about."""
    check_length(text)
    clauses = _COMMA.split(text)
    made = (clause for clause in clauses if not is_question(clause))
    return ",".join(made), ",".join(map(without_asking, filter(is_question, clauses)))
