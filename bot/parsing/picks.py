"""What people type around a pick's or a ban's champions: a side, or a question mark."""

import re

from bot.parsing.champion_lists import ROLE_WORDS, parse_list
from models.draft.board.questions import Question
from models.errors import ExplainedError
from models.league.champions import Champions, plain
from models.league.sides import Side

_SIDE_WORD = re.compile(  # "blue kayn" and "red kayn" are his forms
    r"\b(?:(?:(blue)|(red))(?! +kayn)|(us|we|ours?)|(them|they|their|enemy))\b", re.IGNORECASE
)
_ASKING = re.compile(r"[?？¿؟]|(?<=\S )(?:or|vs\.?)(?= )|\b(?:what|how) about\b", re.IGNORECASE)
_SHOWN_CHANCE = re.compile(r"·? ?\b\d{1,3}\.\d%(?: as \w+)?")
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
