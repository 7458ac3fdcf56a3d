"""How old a model is, as a player would say it."""

from models.league.patch import PATCHES_A_SEASON
from models.learning.age import Age

_PATCHES_A_MONTH = PATCHES_A_SEASON / 12

# Each is for a model that is up to date, a patch behind, a few patches, and months.
BASIS = (
    "From {games}, and up to date with patch {known}",
    "From {games}, and one patch behind (last learned {known})",
    "From {games}, and {patches} patches behind (last learned {known})",
    "From {games}, and about {months:.0f} months behind (last learned patch {known})",
)
FRESH = (
    "It is up to date with patch {known}.",
    "It is one patch behind (last learned {known}).",
    "It is {patches} patches behind (last learned {known}).",
    "It is about {months:.0f} months behind (last learned patch {known}).",
)
STALE = (
    *FRESH[:2],  # no model is stale so soon
    "Stale: it is {patches} patches behind (last learned {known}).",
    "Stale: it is about {months:.0f} months behind (last learned patch {known}).",
)


def aged(sentences: tuple[str, ...], age: Age, **gaps: str) -> str:
    months = age.patches / _PATCHES_A_MONTH
    sentence = sentences[-1 if months >= 2 else min(age.patches, 2)]
    return sentence.format(known=age.known.public_name, patches=age.patches, months=months, **gaps)
