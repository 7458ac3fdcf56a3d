"""Lists of champions as people type them: "top: garen, lee sin mf/thresh sup"."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Final, NamedTuple

from bot.parsing.champion_names import NameIndex, index_of
from bot.runtime.invisible import without_invisible
from models.draft.lineup import Entry
from models.league.champions import Champion, ChampionListError, Champions, plain, without_accents

LONGEST_LIST = 1000

_SEPARATOR = re.compile(
    r"[,;/\\|+\n、。،؛]|(?<![一-鿿] )(?<![一-鿿])·"
)  # · is also inside Chinese names
# Thai's vowel and tone marks are no letters to `\w`.
_WORD = re.compile(r"([^\W_](?:[^\W_]|['’‘`\u0e31-\u0e4e])*)(\s*[:=])?")
_LINK = re.compile(r"://|\bwww\.|\w\.(?:gg|com|lol|net|org|io)\b", re.IGNORECASE)
# Words that people put in a list, and that name no champion: "no ban", "ap malphite", "red kayn".
_FILLERS = {
    *("and", "the", "then", "with", "lane", "pick", "picks", "ban", "bans"),
    *("no", "none", "nothing", "skip", "empty"),
    *("ap", "ad", "full", "tank", "bruiser", "crit", "lethality", "blue", "red"),
}
_MOST_WORDS_IN_A_NAME = 3

_ROLE_SPELLINGS: Final = (
    "top toplane toplaner 탑 トップ 上单 上路",
    "jungle jungler jung jg jng jgl 정글 ジャングル 打野",
    "mid middle midlane midlaner 미드 ミッド 中单 中路",
    "bot bottom botlane botlaner adc apc carry 원딜 바텀 ボット 下路",
    "support supp sup utility 서폿 서포터 サポート 辅助 輔助",
)
ROLE_KEYWORDS = [words.split()[0] for words in _ROLE_SPELLINGS]  # in options and button ids
ROLE_WORDS = {word: role for role, words in enumerate(_ROLE_SPELLINGS) for word in words.split()}


class _Word(NamedTuple):
    text: str
    start: int
    clause: int  # counts the commas and slashes before it
    colon: bool  # whether : or = follows it


class _Term(NamedTuple):
    words: list[_Word]
    role: int | None = None  # None for a champion's name
    champion: Champion | None = None  # None for a name that is not known at sight


def parse_list(text: str, champions: Champions) -> list[Entry]:
    index = index_of(champions)
    words = _words(_tidy(text), index)
    if _LINK.search(text):
        raise ChampionListError("link_not_champions")
    if text.strip(" ,-") and not words:
        raise ChampionListError("list_without_names")
    terms = [term for term in _terms(words, index) if plain(term.words[0].text) not in _FILLERS]
    found = {
        at: term.champion or _by_number(term, terms, index) or index.resolve(term.words[0].text)
        for at, term in enumerate(terms)
        if term.role is None
    }
    roles = _bind_roles(terms)
    return [Entry(champion, roles.get(at)) for at, champion in found.items()]


def parse_names(text: str, champions: Champions) -> list[Champion]:
    """Reads a list in which roles do not matter, such as bans."""
    return [entry.champion for entry in parse_list(text, champions)]


def complete_list(text: str, champions: Champions, taken: Collection[int] = ()) -> Iterator[str]:
    """Yields the text with its last name completed in each possible way, likeliest first."""
    index = index_of(champions)
    text = _tidy(text)
    terms = list(_terms(_words(text, index), index))
    if terms and terms[-1].role is not None and text[-1].isalnum():
        yield text
        return
    unfinished = terms.pop() if terms and not re.search(r"[^\w'’.・\u0e31-\u0e4e]$", text) else None
    start = unfinished.words[0].start if unfinished else len(text)
    listed = set(taken)
    for term in terms:
        with suppress(ChampionListError):
            if term.role is None:
                listed.add((term.champion or index.resolve(term.words[0].text)).id)
    known = [unfinished.champion] if unfinished and unfinished.champion else []
    for champion in dict.fromkeys([*known, *index.completions(text[start:])]):
        if champion.id not in listed:
            yield text[:start] + index.name_like(text[start:], champion)


def check_length(text: str) -> None:
    if len(text) > LONGEST_LIST:
        raise ChampionListError("list_too_long", limit=LONGEST_LIST)


def _tidy(text: str) -> str:
    """Drops accents, full-width forms and the invisible marks that copying adds."""
    check_length(text)
    return without_accents(without_invisible(text.replace("´", "'")))


def _words(text: str, index: NameIndex) -> list[_Word]:
    words, clause, end = [], 0, 0
    for found in _WORD.finditer(text):
        clause += bool(_SEPARATOR.search(text, end, found.start()))
        start, end = found.span()
        for part in index.run_together(found[1], ROLE_WORDS):
            is_last = start + len(part) == found.end(1)
            words.append(_Word(part, start, clause, is_last and bool(found[2])))
            start += len(part)
    return words


def _terms(words: list[_Word], index: NameIndex) -> Iterator[_Term]:
    at = 0
    while at < len(words):
        ahead = words[at : at + _MOST_WORDS_IN_A_NAME]
        term = _first_term([word for word in ahead if word.clause == ahead[0].clause], index)
        at += len(term.words)
        yield term


def _first_term(words: list[_Word], index: NameIndex) -> _Term:
    texts = [word.text for word in words]
    if (role := ROLE_WORDS.get(plain(texts[0]))) is not None:
        return _Term(words[:1], role)
    for count in range(len(words), 1, -1):
        if champion := index.exactly("".join(texts[:count])):
            return _Term(words[:count], champion=champion)
    if len(words) > 1 and (champion := index.in_two_words(*texts[:2])):
        return _Term(words[:2], champion=champion)
    return _Term(words[:1])


def _by_number(term: _Term, terms: list[_Term], index: NameIndex) -> Champion | None:
    """Not beside a name: the number in "1. Garen" is no champion's."""
    word = term.words[0]
    beside = (t.words[0] for t in terms if t.role is None and t.words[0].clause == word.clause)
    champion = index.numbered(word.text)
    return champion if champion and all(other.text.isdecimal() for other in beside) else None


def _bind_roles(terms: list[_Term]) -> dict[int, int]:
    """The role named for each champion, by its place among the terms."""
    roles: dict[int, int] = {}
    for at, term in enumerate(terms):
        if term.role is None:
            continue
        word = term.words[0]
        opener = next(other for other in terms if other.words[0].clause == word.clause)
        roles_lead = word.colon or (opener.role is not None and opener is not term)
        beside = (at + 1, at - 1) if roles_lead else (at - 1, at + 1)
        free = [
            n for n in beside if 0 <= n < len(terms) and terms[n].role is None and n not in roles
        ]
        if not free:
            raise ChampionListError("role_without_champion", word=word.text)
        roles[min(free, key=lambda n: terms[n].words[0].clause != word.clause)] = term.role
    return roles
