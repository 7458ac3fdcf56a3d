"""How old a model's knowledge is, in patches."""

from typing import NamedTuple

from models.league.patch import UNKNOWN_PATCH, Patch, patch_of_version
from models.learning.card import Card

# Fewer games of a patch than this are strays. So, for a small model, is less than this share.
_GAMES_TO_KNOW_A_PATCH, _SHARE_TO_KNOW_A_PATCH = 2000, 0.01

# By model, the patches behind at which it is stale. Balance shifts fastest, and TFT's set in eight.
_STALE_AT = {"draft": 2, "pro": 4, "tft": 8}
_OTHERS_STALE_AT = 12


class Age(NamedTuple):
    known: Patch  # the newest that the model knows
    today: Patch

    @property
    def patches(self) -> int:
        return self.today.ordinal - self.known.ordinal

    def is_stale_for(self, model: str) -> bool:
        return self.patches >= _STALE_AT.get(model, _OTHERS_STALE_AT)


def knows(card: Card, patch: Patch) -> bool:
    enough = min(_GAMES_TO_KNOW_A_PATCH, _SHARE_TO_KNOW_A_PATCH * card.games)
    return card.games_by_patch.get(str(patch), 0) >= enough


def newest_known(card: Card) -> Patch:
    patches = map(patch_of_version, card.games_by_patch)
    return max((patch for patch in patches if knows(card, patch)), default=UNKNOWN_PATCH)


def age_of(card: Card, today: Patch) -> Age | None:
    """Give a model's age, if its games have patches. They overrule `today`, which is a guess."""
    if (known := newest_known(card)) == UNKNOWN_PATCH:
        return None
    return Age(known, max(today, known))
