"""From what someone typed to a champion: exact names, nicknames, beginnings, then typos."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.parsing.nicknames import NICKNAMES
from models.league.champions import Champion, ChampionListError, Champions, plain

_LONGEST_QUOTE = 30
_SHORTEST_MISSPELT_NICKNAME = 5
# Short everyday words are often near a name: "me" starts Mel, and "done" is one letter from Yone.
_SHORTEST_BEGINNING, _SHORTEST_TYPO, _SHORTEST_WITH_ANOTHER_INITIAL = 3, 4, 6


class NameIndex:
    def __init__(self, champions: Champions) -> None:
        self._champions = sorted(champions, key=lambda champion: plain(champion.name))
        self._names = {plain(c.name): c for c in self._champions}
        # Reversed, so that a newcomer never takes what an earlier champion is called.
        called = {
            name: champion
            for champion in reversed(list(champions))
            for name in (
                plain(champion.name),
                plain(champion.code_name),
                *NICKNAMES.get(champion.code_name, "").split(),
            )
        }
        self._exact = dict(sorted(called.items(), key=lambda item: plain(item[1].name)))
        self._numbers = {str(c.id): c for c in self._champions}
        self._spellings = [
            name
            for name in self._exact
            if name in self._names or len(name) >= _SHORTEST_MISSPELT_NICKNAME
        ]
        words = ((re.findall(r"\w+", c.name.casefold()), c) for c in self._champions)
        self._two_words = [(parts, champion) for parts, champion in words if len(parts) == 2]

    def exactly(self, text: str) -> Champion | None:
        """By whole name or nickname."""
        return self._exact.get(plain(text))

    def numbered(self, text: str) -> Champion | None:
        return self._numbers.get(text)

    def in_two_words(self, first: str, second: str) -> Champion | None:
        """The one name of two words that these shorten or misspell, as "mis fortun" does."""
        found = [
            champion
            for parts, champion in self._two_words
            if all(map(_resembles, (plain(first), plain(second)), parts))
            and self.exactly(second) in (None, champion)  # "lee sion" is two champions
        ]
        return found[0] if len(found) == 1 else None

    def resolve(self, text: str) -> Champion:
        if champion := self.exactly(text):
            return champion
        key, typed = plain(text), text[:_LONGEST_QUOTE]
        found = self._starting(key) or self._misspelt(key)
        if len(found) == 1 and len(key) >= _SHORTEST_BEGINNING:
            return found[0]
        names = [champion.name for champion in found or self._nearest(key, len(key) // 2)]
        if len(found) > 1:
            raise ChampionListError("champion_ambiguous", typed=typed, names=names)
        if names:
            raise ChampionListError("champion_misspelt", typed=typed, names=names)
        raise ChampionListError("champion_unknown", typed=typed)

    def completions(self, text: str) -> list[Champion]:
        """Those that the text may be the start of, likeliest first."""
        key = plain(text)
        exact = [self._exact[key]] if key in self._exact else []
        nicknamed = (champion for name, champion in self._exact.items() if name.startswith(key))
        found = _distinct([*exact, *self._starting(key), *nicknamed])
        return found or self._nearest(key, len(key) // 2)

    def _starting(self, key: str) -> list[Champion]:
        return [champion for name, champion in self._names.items() if name.startswith(key)]

    def _misspelt(self, key: str) -> list[Champion]:
        if len(key) < _SHORTEST_TYPO:
            return []
        initial = key[0] if len(key) < _SHORTEST_WITH_ANOTHER_INITIAL else ""
        return self._nearest(key, min(len(key) // 3, 3), initial)

    def _nearest(self, key: str, most_typos: int, initial: str = "") -> list[Champion]:
        spellings = [name for name in self._spellings if name.startswith(initial)]
        found = process.extract(key, spellings, scorer=OSA.distance, score_cutoff=most_typos)
        return _distinct(self._exact[name] for name, typos, _ in found if typos == found[0][1])


@lru_cache(maxsize=2)
def index_of(champions: Champions) -> NameIndex:
    return NameIndex(champions)


def _resembles(typed: str, word: str) -> bool:
    return word.startswith(typed) or OSA.distance(typed, word) <= len(typed) // 4


def _distinct(champions: Iterable[Champion]) -> list[Champion]:
    return list(dict.fromkeys(champions))
