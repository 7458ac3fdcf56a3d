"""Champions' numbers, names and classes."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

import msgspec


class Champion(msgspec.Struct, array_like=True, frozen=True):
    id: int
    name: str
    code_name: str  # as in Riot's files: MonkeyKing for Wukong
    classes: tuple[str, ...]


@lru_cache(maxsize=2048)
def plain(name: str) -> str:
    """A name without case, accents, spaces or punctuation: Kai'Sa is kaisa."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


class Champions:
    def __init__(self, champions: Iterable[Champion]) -> None:
        self._by_id = {champion.id: champion for champion in champions}
        self._by_name = {plain(name): c for c in self for name in (c.code_name, c.name)}

    def __iter__(self) -> Iterator[Champion]:
        return iter(self._by_id.values())

    def named(self, name: str) -> Champion | None:
        """By exact name or code name, whatever its case and punctuation."""
        return self._by_name.get(plain(name))

    def numbered(self, champion_id: int) -> Champion:
        """A stand-in, for one too new to have a name here."""
        return self._by_id.get(champion_id) or Champion(
            champion_id, self.name_of(champion_id), "", ()
        )

    def name_of(self, champion_id: int, otherwise: str = "") -> str:
        champion = self._by_id.get(champion_id)
        return champion.name if champion else otherwise or f"Champion {champion_id}"


@cache
def shipped_champions() -> Champions:
    table = Path(__file__).with_name("champions.json").read_bytes()
    return Champions(msgspec.json.decode(table, type=list[Champion]))
