from dataclasses import replace

import pytest

from bot.charts import theme
from bot.charts.canvas import Canvas, text_width
from bot.charts.story import story_chart
from models.league.champions import shipped_champions
from models.story.story import tell
from tests.support.damage import without_frames
from tests.support.games import record_of
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS


@pytest.fixture
def written(monkeypatch):
    """Each text on the chart, and its x."""
    texts = {}
    monkeypatch.setattr(Canvas, "text", lambda _, x, y, text, *a, **k: texts.update({text: x}))
    return texts


def story_of(made_up):
    return tell(record_of(made_up), MODELS, shipped_champions(), slot=0)


@pytest.mark.parametrize(
    ("name", "shown"), [("Nunu & Willump", True), ("Aurelion Sol Junior", True), ("W" * 24, False)]
)
def test_the_title_stays_clear_of_the_result(written, name, shown):
    story_chart(replace(story_of(make_game(1)), champions={0: name}), [])
    title, result = (next(text for text in written if word in text) for word in ("chance", "won"))
    width = sum(text_width(text, theme.NORMAL, bold=True) for text in (title, result))
    assert written[title] + width < written[result]
    assert (name in title) == shown


def test_the_clock_runs_on_past_a_cut_and_the_rest_is_marked(written):
    story_chart(story_of(without_frames(make_game(1), 11)), [])
    assert written["10:00"] < written["No data"]
    assert "20:00" in written
