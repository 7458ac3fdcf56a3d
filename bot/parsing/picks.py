"""What people type around a pick's or a ban's champions: a side, or a question mark."""

import re
from typing import NamedTuple

from bot.parsing.champion_lists import LONGEST_LIST, ROLE_WORDS, parse_draft, parse_list
from models.draft.board.questions import Question
from models.draft.lineup import Entries, Entry, Lineup, RoleShares
from models.errors import ExplainedError
from models.league.champions import ChampionListError, Champions, plain
from models.league.sides import Side

_SIDE_WORD = re.compile(  # "blue kayn" and "red kayn" are his forms
    r"\b(?:(?:(blue)|(red))(?! +kayn)|(us|we|ours?)|(them|they|their|enemy))\b", re.IGNORECASE
)
_ASKING = re.compile(r"[?？¿؟]|(?<=\S )(?:or|vs\.?)(?= )|\b(?:what|how) about\b", re.IGNORECASE)
_SHOWN_CHANCE = re.compile(r"·? ?\b\d{1,3}\.\d%(?: as \w+)?")
_COMMA = re.compile("[,，、､]")
_POOL_WORDS = ("pool", "mypool")


def split_side(text: str, ours: Side) -> tuple[Side | None, str]:
    """Returns the side that the text names, if any, and the rest of it."""
    meanings = (Side.BLUE, Side.RED, ours, ours.other)
    sides = {meanings[(found.lastindex or 1) - 1] for found in _SIDE_WORD.finditer(text)}
    if len(sides) > 1:
        raise ExplainedError("both_sides_named")
    return next(iter(sides), None), without_sides(text)


def without_sides(text: str) -> str:
    return _SIDE_WORD.sub("", without_chance(text)).strip("():= ")


def without_chance(text: str) -> str:
    """Drops what autocomplete shows after a choice, which Discord submits if it was edited."""
    return _SHOWN_CHANCE.sub("", text)


def is_question(text: str) -> bool:
    return bool(_ASKING.search(text))


def without_asking(text: str) -> str:
    """Turns "ahri or syndra?" into a plain list."""
    parts = (
        part.strip() for part in _ASKING.split(re.sub(r"[?？؟]+ *$", "", without_chance(text)))
    )
    return ", ".join(parts).lstrip(", ")


def parse_question(text: str, champions: Champions, ours: Side) -> Question:
    """Reads "ahri?", "mid: ahri or syndra", "them: zed?", "mid?", "pool?" or a bare "?"."""
    side, rest = split_side(without_asking(text), ours)
    if not (key := plain(rest)) or key in ROLE_WORDS or key in _POOL_WORDS:
        return Question(side, role=ROLE_WORDS.get(key), own_pool=key in _POOL_WORDS)
    if not (entries := parse_list(rest, champions)):
        raise ExplainedError("no_champion_named")
    role = ROLE_WORDS.get(plain(rest.partition(":")[0]))
    return Question(side, {champion.id: named for champion, named in entries}, role)


def parse_lists(
    champions: Champions, blue: str, red: str, bans: str, fearless: str
) -> tuple[Entries, dict[Side, list[Entry]]]:
    """Reads a whole draft's lists, and the champions that each side's list only asks about."""
    if any(parse_list(_split_asked(text)[1], champions) for text in (bans, fearless)):
        raise ExplainedError("question_among_bans")
    (blue, for_blue), (red, for_red) = _split_asked(blue), _split_asked(red)
    asked = (parse_list(text, champions) for text in (for_blue, for_red))
    return parse_draft(champions, blue, red, bans, fearless), dict(zip(Side, asked, strict=True))


class Typed(NamedTuple):
    lineup: Lineup
    asked: dict[Side, dict[int, int | None]]  # champions to weigh, with their roles


def parse_typed(
    champions: Champions, shares: RoleShares, first: Side | None, picks: str, **lists: str
) -> Typed:
    """Reads the terminal's lists. `picks` go in turn, after those of `blue` and `red`.

    Between two commas, a question is weighed and not picked, and a pick may name its side.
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
    return Typed(lineup, asked)


def _split_asked(text: str) -> tuple[str, str]:
    """Parts "garen, ahri or syndra?", at its commas, into the picks made and those asked about."""
    if len(text) > LONGEST_LIST:
        raise ChampionListError("list_too_long", limit=LONGEST_LIST)
    clauses = _COMMA.split(text)
    made = (clause for clause in clauses if not is_question(clause))
    return ",".join(made), ",".join(map(without_asking, filter(is_question, clauses)))
