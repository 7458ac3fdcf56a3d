"""From what someone typed to a champion: exact names, nicknames, beginnings, then typos."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.parsing.nicknames import NICKNAMES
from bot.runtime.asker import asker_locale
from models.league.champions import Champion, ChampionListError, Champions, plain

_LONGEST_QUOTE = 30
_SHORTEST_MISSPELT_NICKNAME = 5
_LONGEST_CHINESE = 12
# Short everyday words are often near a name: "me" starts Mel, and "done" is one letter from Yone.
_SHORTEST_BEGINNING, _SHORTEST_TYPO, _SHORTEST_WITH_ANOTHER_INITIAL = 3, 4, 6
_HAN = re.compile("[一-鿿]+")
_HANGUL = re.compile("[가-힣]+")


class NameIndex:
    """English outranks the member's language, and that outranks the others."""

    def __init__(self, champions: Champions, locale: str) -> None:
        english = _owners((name, c) for c in champions for name in _english_names(c))
        translated = {each: _translated(champions, each) for each in champions.translations}
        own = translated.get(locale, [])
        meanings = defaultdict[str, list[Champion]](list)
        for names in translated.values():
            for key, champion in _owners(names).items():
                meanings[key].append(champion)
        meanings.update((key, [champion]) for key, champion in (_owners(own) | english).items())
        ordered = sorted(meanings.items(), key=lambda item: plain(item[1][0].name))
        self._meanings = {key: _distinct(found) for key, found in ordered}

        # Other languages' names in Latin letters count only in full, or "mai" would be Maître Yi.
        foreign = (n for names in translated.values() for n in names if not plain(n[0]).isascii())
        self._written = defaultdict[Champion, list[str]](list)
        for name, champion in dict.fromkeys([*own, *((c.name, c) for c in champions), *foreign]):
            if name == champion.name or champion in self._meanings.get(_key(name), ()):
                self._written[champion].append(name)
        whole = {_key(name) for names in self._written.values() for name in names}
        self._names = [key for key in self._meanings if key in whole]
        self._nicknames = [key for key in self._meanings if key in english and key not in whole]
        long_nicknames = (key for key in self._nicknames if len(key) >= _SHORTEST_MISSPELT_NICKNAME)
        self._spellings = [*self._names, *long_nicknames]
        chinese = [key for key in self._names if _HAN.fullmatch(key)]
        self._chinese = {  # whole, or either end
            part for key in chinese for n in range(2, len(key)) for part in (key[:n], key[-n:])
        }.union(chinese)
        self._numbers = {str(c.id): c for c in champions}
        self._two_words = [
            (list(map(_key, parts)), champion)
            for champion, names in self._written.items()
            for name in names
            if len(parts := re.findall(r"\w+", name)) == 2
        ]

    def exactly(self, text: str) -> Champion | None:
        """By whole name or nickname."""
        found = self._meanings.get(_key(text), [])
        return found[0] if len(found) == 1 else None

    def run_together(self, text: str, others: Collection[str]) -> list[str]:
        """Parts Chinese, which has no spaces, into the fewest names and `others`, if it can."""
        if not _HAN.fullmatch(text):
            return [text]
        parted: dict[int, list[str]] = {0: []}  # by how many characters they cover
        for end in range(1, len(text) + 1):
            if ways := [
                [*parted[start], part]
                for start in range(max(0, end - _LONGEST_CHINESE), end)
                if start in parted
                and ((part := text[start:end]) in self._chinese or part in others)
            ]:
                parted[end] = min(ways, key=len)
        return parted.get(len(text), [text])

    def numbered(self, text: str) -> Champion | None:
        return self._numbers.get(text)

    def in_two_words(self, first: str, second: str) -> Champion | None:
        """The one name of two words that these shorten or misspell, as "mis fortun" does."""
        typed, other = (_key(first), _key(second)), self.exactly(second)
        found = _distinct(
            champion
            for parts, champion in self._two_words
            if other in (None, champion)  # "lee sion" is two champions
            and all(map(_resembles, typed, parts))
        )
        return found[0] if len(found) == 1 else None

    def resolve(self, text: str) -> Champion:
        key, typed = _key(text), text[:_LONGEST_QUOTE]
        if champion := self.exactly(text):
            return champion
        found = self._meanings.get(key) or self._shortened(key) or self._misspelt(key)
        if len(found) == 1 and _width(key) >= _SHORTEST_BEGINNING:
            return found[0]
        names = [self.name_like(text, c) for c in found or self._nearest(key, len(key) // 2)]
        if len(found) > 1:
            raise ChampionListError("champion_ambiguous", typed=typed, names=names)
        if names:
            raise ChampionListError("champion_misspelt", typed=typed, names=names)
        raise ChampionListError("champion_unknown", typed=typed)

    def completions(self, text: str) -> list[Champion]:
        """Those that the text may be the start of, likeliest first."""
        key = _key(text)
        nicknamed = self._meant_by(name for name in self._nicknames if name.startswith(key))
        exact, starting = self._meanings.get(key, []), self._starting(key)
        found = _distinct([*exact, *starting, *nicknamed, *self._shortened(key)])
        return found or self._nearest(key, len(key) // 2)

    def name_like(self, text: str, champion: Champion) -> str:
        """The champion's name in the language that the text is in, or else the member's."""
        key = _key(text)
        names = [
            name
            for name in self._written[champion]
            if self.exactly(name) == champion and (not key or _key(name).isascii() == key.isascii())
        ]
        nearest = max(
            names, key=lambda n: OSA.normalized_similarity(key, _key(n)), default=champion.name
        )
        return next((name for name in names if _key(name).startswith(key)), nearest)

    def _starting(self, key: str) -> list[Champion]:
        return self._meant_by(name for name in self._names if name.startswith(key))

    def _shortened(self, key: str) -> list[Champion]:
        """Those that it starts, and any that it is one slip from: "jin" is Jinx or Jhin."""
        if starting := self._starting(key):
            in_doubt = len(starting) == 1 and len(key) >= _SHORTEST_BEGINNING
            near = (n for n in self._names if in_doubt and n[0] == key[0] and _one_slip(key, n))
            return _distinct([*self._meant_by(near), *starting])
        # Chinese names are shortened to their end: 剑圣 is 无极剑圣.
        return self._meant_by(n for n in self._names if n.endswith(key) and not key.isascii())

    def _misspelt(self, key: str) -> list[Champion]:
        if len(key) < _SHORTEST_TYPO:
            return []
        initial = key[0] if len(key) < _SHORTEST_WITH_ANOTHER_INITIAL else ""
        return self._nearest(key, min(len(key) // 3, 3), initial)

    def _nearest(self, key: str, most_typos: int, initial: str = "") -> list[Champion]:
        spellings = [name for name in self._spellings if name.startswith(initial)]
        found = process.extract(key, spellings, scorer=OSA.distance, score_cutoff=most_typos)
        return self._meant_by(name for name, typos, _ in found if typos == found[0][1])

    def _meant_by(self, keys: Iterable[str]) -> list[Champion]:
        return _distinct(champion for key in keys for champion in self._meanings[key])


def index_of(champions: Champions) -> NameIndex:
    """The index for whoever is asking."""
    locale = asker_locale.get()
    return _index(champions, locale if locale in champions.translations else "")


_index = lru_cache(maxsize=20)(NameIndex)


def _english_names(champion: Champion) -> list[str]:
    return [champion.name, champion.code_name, *NICKNAMES.get(champion.code_name, "").split()]


def _translated(champions: Champions, locale: str) -> list[tuple[str, Champion]]:
    names = champions.translations[locale]
    return [(name, c) for c in champions for name in names.get(c.id, ()) if name != c.name]


def _owners(names: Iterable[tuple[str, Champion]]) -> dict[str, Champion]:
    """Gives each name to the first that has it, so that a newcomer never takes one over."""
    return {key: champion for name, champion in reversed(list(names)) if (key := _key(name))}


def _key(text: str) -> str:
    """Spells Hangul letter by letter, so that a half-typed syllable begins a name."""
    return _HANGUL.sub(lambda found: unicodedata.normalize("NFD", found[0]), plain(text))


def _width(key: str) -> int:
    """A Chinese character or a kana says as much as two letters."""
    return sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in key)


def _one_slip(typed: str, name: str) -> bool:
    """A longer text that begins with a whole name, as "vik" does, is no slip for that name."""
    return OSA.distance(typed, name, score_cutoff=1) == 1 and not typed.startswith(name)


def _resembles(typed: str, word: str) -> bool:
    return word.startswith(typed) or OSA.distance(typed, word) <= len(typed) // 4


def _distinct(champions: Iterable[Champion]) -> list[Champion]:
    return list(dict.fromkeys(champions))
