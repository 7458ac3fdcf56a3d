"""What TFT's units and traits are called. Matches carry only Riot's code names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from models.league.champions import Champions

_NEWEST_SET_WHEN_SHIPPED = 18
_LONGEST_NAME = 30  # two must fit in a menu's label
# TFT15_Ahri, Set8_Ace and TFT8b_Sivir, and from set 18 DA_18_Ahri, DA_Gromp18_AP and DA_Jinx19.
_SET_PREFIX = re.compile(r"^(?:da_(?:\d+_)?|[a-z]+\d+[a-z]?_)", re.IGNORECASE)
_SET_NUMBER = re.compile(r"(?:tft|set|da_[a-z]*)(\d\d?)(?!\d)", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_FILLER: Final = {"Trait", "Unique", "Base"}


@dataclass(frozen=True)
class TftNames:
    """Data Dragon's names, by code name in lower case. Other code names are tidied, maybe to ''."""

    units: Mapping[str, str]
    traits: Mapping[str, str]
    champions: Champions

    @property
    def current_set(self) -> int:
        found = filter(None, map(_SET_NUMBER.match, self.traits))
        return max([_NEWEST_SET_WHEN_SHIPPED, *(int(each[1]) for each in found)])

    def trait(self, code_name: str) -> str:
        return (self.traits.get(code_name.lower()) or _tidied(code_name))[:_LONGEST_NAME]

    def unit(self, code_name: str) -> str:
        return (self.units.get(code_name.lower()) or self._guessed(code_name))[:_LONGEST_NAME]

    def _guessed(self, code_name: str) -> str:
        # What follows the name is one of its forms, as in DA_Gromp18_AP.
        name = _tidied(re.sub("(?<=[a-z0-9])_.*", "", _SET_PREFIX.sub("", code_name)))
        champion = self.champions.named(name)
        return champion.name if champion else name


def _tidied(code_name: str) -> str:
    """TFT15_StarGuardian is Star Guardian."""
    words = [w[0].upper() + w[1:] for w in _WORD.findall(_SET_PREFIX.sub("", code_name))]
    return " ".join(word for word in words if word not in _FILLER)
