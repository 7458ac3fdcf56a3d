"""Learns from collected games when each platform's current patch began. Riot does not say."""

from collections import defaultdict

from models.league.patch import Patch
from models.league.platforms import platform_in
from models.records.game import Game

_MOST_PATCHES_BACK = 2  # a recent game of any earlier patch is damaged


class PatchWatch:
    """The current patch is that of the latest game, so one with an absurd patch soon passes."""

    def __init__(self) -> None:
        self._last_starts = defaultdict[str, dict[Patch, int]](dict)  # by platform

    def note(self, game: Game, now: float) -> None:
        starts = self._last_starts[platform_in(game.match_id)]
        if starts.get(game.patch, 0) < game.started_at <= now:
            starts[game.patch] = game.started_at

    def began_after(self, platform: str) -> int:
        """Find when the last known game of the patch before started, or 0 if none is known."""
        starts = self._last_starts[platform]
        if not starts:
            return 0
        current = max(starts, key=starts.__getitem__)
        oldest = current.ordinal - _MOST_PATCHES_BACK
        earlier = (at for old, at in starts.items() if old < current and old.ordinal >= oldest)
        return max(earlier, default=0)
