"""A table's patches, which a spreadsheet may have taken for numbers.

It then saves 16.10 as 16.1, or, showing two decimals, 16.1 as 16.10 and 16.4 as 16.40.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from bot.files.problem import Remark
from models.errors import because
from models.league.patch import Patch, UnreadablePatchError, parse_patch

_DECIMAL = re.compile(r"(\d{1,2})[.,](\d{1,2})")
_GAME_NUMBER = re.compile(r"([A-Z0-9]{2,4})_([0-9]{8,19})")
_TWOFOLD = {"1", "2", "10", "20"}
_BARE = set("3456789")
_PADDED = {f"{digit}0" for digit in _BARE}
_ZERO_LED = {f"0{digit}" for digit in "123456789"}

_Games = dict[Patch, dict[str, list[int]]]  # as written → platform → game numbers


@dataclass
class PatchColumn:
    """Reads patches as written, unless the rest of the table shows that they were changed."""

    name: str
    reread: Callable[[], Iterable[tuple[str, str]]]  # every row's patch and match id
    remark: Remark
    zero_led: bool  # such tables write 16.1 as 16.01
    _remarked: set[tuple[str, str]] = field(default_factory=set)

    def read(self, text: str, match_id: str) -> Patch:
        patch, decimals = _as_written(text)
        if decimals not in _TWOFOLD or self._survey is None:
            return patch
        early, late = (Patch(patch.season, int(decimals[0]) * scale) for scale in (1, 10))
        spellings, _ = self._survey
        if (self.zero_led or spellings & _ZERO_LED) and not spellings & _BARE:
            if patch == early:
                self._remark_once("patch_read_late", text, early, late)
            return late
        if patch == late and not spellings & _PADDED:
            return patch
        game = _GAME_NUMBER.fullmatch(match_id)
        if game and (boundary := self._boundaries.get((patch, game[1]))):
            self._remark_once("patch_read_by_number", text, early, late)
            return late if int(game[2]) > boundary else early
        self._remark_once("patch_read_as_written", text, early, late)
        return patch

    @cached_property
    def _survey(self) -> tuple[set[str], _Games] | None:
        """Find the decimals in use, and each patch's games. None if patches were kept as text."""
        spellings: set[str] = set()
        games: _Games = defaultdict(lambda: defaultdict(list))
        for text, match_id in self.reread():
            if not _DECIMAL.fullmatch(text) or not (written := _readable(text)):
                continue
            patch, decimals = written
            if decimals not in spellings:
                spellings.add(decimals)
                if spellings & {"10", "20"} and spellings & {"1", "2", *_BARE}:
                    return None
            if game := _GAME_NUMBER.fullmatch(match_id):
                games[patch][game[1]].append(int(game[2]))
        return spellings, games

    @cached_property
    def _boundaries(self) -> dict[tuple[Patch, str], int]:
        """Find the game numbers that part 16.1 from 16.10, from the patches in between."""
        games = self._survey[1] if self._survey else {}
        boundaries = {}
        for patch in (patch for patch in games if str(patch.number) in _TWOFOLD):
            late = 10 * int(str(patch.number)[0])
            between = [Patch(patch.season, n) for n in range(3, late) if n != 10]
            for platform, numbers in games[patch].items():
                sure = sorted(n for p in between for n in games.get(p, {}).get(platform, ()))
                # The tails are left out, as some tables estimate patches. Made-up ids overlap.
                tail = len(sure) // 10
                if tail and not any(sure[tail] < number < sure[~tail] for number in numbers):
                    boundaries[patch, platform] = sure[tail]
        return boundaries

    def _remark_once(self, code: str, text: str, early: Patch, late: Patch) -> None:
        if (code, text) not in self._remarked:
            self._remarked.add((code, text))
            self.remark(because(code, file=self.name, text=text, early=str(early), late=str(late)))


@lru_cache(maxsize=512)
def _as_written(text: str) -> tuple[Patch, str]:
    """Read the patch and, if it looks like a number, its decimals."""
    decimals = found[2] if (found := _DECIMAL.fullmatch(text)) else ""
    # ="16.10" and '16.10 are how people keep a cell as text.
    return parse_patch(text[:-1] if decimals in _PADDED else text.strip("='\"")), decimals


def _readable(text: str) -> tuple[Patch, str] | None:
    try:
        return _as_written(text)
    except UnreadablePatchError:
        return None
