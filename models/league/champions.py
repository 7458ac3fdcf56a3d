"""Champions' numbers, names and classes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

import msgspec

from models.errors import ExplainedError

# League Classic numbers its twin of a champion by adding this: Jade_Ahri is 60103.
TWIN_OFFSET = 60_000

# The marks of Latin, Greek and Cyrillic. Those of kana and Thai make another letter, so they stay.
_ACCENTS = re.compile("[\u0300-\u036f]")
_MARK: Final = "Mn"  # a Unicode category
_AS_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}

# Language → champion → what players call it there, the usual name first.
Translations = Mapping[str, Mapping[int, tuple[str, ...]]]
_UNTRANSLATED: Translations = {}


class Champion(msgspec.Struct, array_like=True, frozen=True):
    id: int
    name: str
    code_name: str  # as in Riot's files: MonkeyKing for Wukong
    classes: tuple[str, ...]


def without_accents(text: str) -> str:
    """Remove accents, and turn full-width and half-width forms into the usual ones."""
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """Strip a name of case, accents, spaces and punctuation: Kai'Sa is kaisa."""
    letters = without_accents(name).casefold().translate(_AS_KATAKANA)
    return "".join(c for c in letters if c.isalnum() or unicodedata.category(c) == _MARK)


class Champions:
    """The real champions. A twin is another mode's copy of one, under a number of its own."""

    def __init__(
        self,
        champions: Iterable[Champion],
        twins: Mapping[int, int] = {},
        translations: Translations = _UNTRANSLATED,
    ) -> None:
        self.translations = translations
        self._by_id = {champion.id: champion for champion in champions}
        # Reversed, so that the champion that had a name first keeps it.
        self._by_name = {
            plain(name): c for c in reversed(self._by_id.values()) for name in (c.code_name, c.name)
        }
        # Data Dragon need not go on listing a twin whose number was saved.
        numbered = {n + TWIN_OFFSET: n for n in self._by_id if n + TWIN_OFFSET not in self._by_id}
        self.twins = {**numbered, **twins}  # twin's number → real number

    def __iter__(self) -> Iterator[Champion]:
        return iter(self._by_id.values())

    def named(self, name: str) -> Champion | None:
        """Find a champion by exact name or code name, whatever its case and punctuation."""
        return self._by_name.get(plain(name))

    def real_id(self, champion_id: int) -> int:
        return self.twins.get(champion_id, champion_id)

    def numbered(self, champion_id: int) -> Champion:
        """Find a champion by id: the real one for a twin, and a stand-in for one too new."""
        return self._by_id.get(self.real_id(champion_id)) or Champion(
            champion_id, self.name_of(champion_id), "", ()
        )

    def name_of(self, champion_id: int, otherwise: str = "") -> str:
        """Give Riot's name or, for a champion too new to have one, `otherwise` or its number."""
        champion = self._by_id.get(self.real_id(champion_id))
        return champion.name if champion else otherwise or f"#{champion_id}"

    def with_fetched(
        self, fetched: Iterable[Champion], translations: Translations = _UNTRANSLATED
    ) -> "Champions":
        """Add the entries that are new champions. None takes over a known number or name."""
        by_id, by_name, twins = dict(self._by_id), dict(self._by_name), dict(self.twins)
        # Other modes' entries go last, so that a new champion is known before its twin.
        for entry in sorted(fetched, key=lambda c: "_" in c.code_name or c.id >= TWIN_OFFSET):
            owner = by_name.get(plain(entry.name))
            if known := by_id.get(entry.id):
                if entry.code_name != known.code_name or (owner and owner.id != entry.id):
                    continue
            elif real := (
                by_id.get(entry.id - TWIN_OFFSET)
                or owner
                or by_name.get(plain(entry.code_name.partition("_")[2]))
            ):
                twins[entry.id] = real.id
                continue
            by_id[entry.id] = entry
            for name in filter(None, map(plain, (entry.name, entry.code_name))):
                by_name.setdefault(name, entry)
        return Champions(by_id.values(), twins, translations)


@cache
def shipped_champions() -> Champions:
    table = Path(__file__).with_name("champions.json").read_bytes()
    return Champions(msgspec.json.decode(table, type=list[Champion]))


class ChampionListError(ExplainedError):
    """The text does not say which champions are meant, or names some that cannot be had."""
