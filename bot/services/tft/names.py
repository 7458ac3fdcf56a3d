"""Riot's code names, made readable. Matches do not carry the names shown in the game."""

import re

from models.champions.catalogue import Champions
from models.records.tft import Trait
from models.tft.traits import Standing

_SET_PREFIX = re.compile(r"^[A-Za-z]+\d+[a-z]?_")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


def _readable(code_name: str) -> str:
    """TFT15_StarGuardian is Star Guardian."""
    words = _WORD.findall(_SET_PREFIX.sub("", code_name))
    return " ".join(word[0].upper() + word[1:] for word in words)[:30] or "Unnamed"


def trait_name(trait: Trait | Standing) -> str:
    return f"{trait.units} {_readable(trait.name)}"


def unit_name(code_name: str, champions: Champions) -> str:
    champion = champions.named(_readable(code_name))
    return champion.name if champion else _readable(code_name)
