"""Writes the file that `riftstory demo` tells: a match, then its timeline. `make demo-game`."""

import gzip

from bot.cli.story import DEMO_GAME
from tests.support.simulator.generator import make_game

_SEED = 116  # a comeback

if __name__ == "__main__":
    game = make_game(_SEED, match_id="DEMO_1")
    lines = b"%b\n%b\n" % (game.match_bytes, game.timeline_bytes)
    DEMO_GAME.write_bytes(gzip.compress(lines, mtime=0))
