import re

import pytest
from msgspec.structs import replace

from bot.text.formats import clock_time
from bot.text.story.telling import terminal_lines
from models.league.champions import shipped_champions
from models.story.story import tell
from tests.support.games import record_of
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS


@pytest.mark.parametrize("off_s", [-5, 3])
def test_a_story_has_the_matchs_length_where_its_timeline_disagrees(off_s):
    game = record_of(make_game(1))
    game = replace(game, duration_s=game.duration_s + off_s)
    text = " ".join(terminal_lines(tell(game, MODELS, shipped_champions())))
    times = re.findall(r"\d+:\d\d", text)
    assert clock_time(1000 * game.duration_s) in times
    assert clock_time(game.timeline.end_ms) not in times
