import numpy as np
import pytest

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.draft import draft_png
from bot.parsing.drafts import parse_lists
from bot.text.draft.advice import alt_text
from models.draft.advice.advisor import advisor_of
from models.draft.advice.analysis import analyse
from models.draft.draft import Draft
from models.league.champions import shipped_champions
from models.learning.model import Model
from tests.support.pictures import noise, pixels_of

CHAMPIONS = shipped_champions()


@pytest.fixture(scope="module")
def analysis():
    model = Model.shipped("draft")
    entries, _ = parse_lists(CHAMPIONS, "nunu heimer mf", "morde tf renata", "", "")
    return analyse(model, Draft.of(entries.lineup(advisor_of(model).role_shares)))


@pytest.mark.parametrize("blue", [0.2, 0.5, 0.8])
def test_the_bar_is_split_at_the_win_chance(analysis, blue):
    shown = analysis._replace(evaluation=analysis.evaluation._replace(blue=blue))
    png = draft_png(shown, CHAMPIONS, noise(shown.draft.picks))
    bar = pixels_of(png)[84]
    blues, reds = (np.isclose(bar, c).all(axis=1).sum() for c in (theme.BLUE, theme.RED))
    assert blues / (blues + reds) == pytest.approx(blue, abs=0.01)
    assert len(png) < 60_000


def test_a_guessed_role_is_marked_on_its_portrait(analysis):
    sure, guessed = (
        pixels_of(draft_png(analysis._replace(guessed=slots), CHAMPIONS, {}))
        for slots in ((), (1,))
    )
    rows, columns, _ = np.nonzero((sure != guessed)[150:])
    assert (150 + rows.mean(), columns.mean()) == pytest.approx((233, 120), abs=2)


def test_the_alt_text_has_every_part_of_the_picture(analysis):
    text = alt_text(analysis, CHAMPIONS)
    for part in (f"{analysis.evaluation.blue:.1%}", "35+ minutes", "gold lead", "Renata Glasc"):
        assert part in text


def test_a_chance_that_rounds_to_half_has_no_favourite(analysis, monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _, x, y, text, *a, **k: written.append(text))
    lengths = dict(zip(analysis.evaluation.by_length, (0.52, 0.504, 0.496, 0.48), strict=True))
    evaluation = analysis.evaluation._replace(by_length=lengths)
    draft_png(analysis._replace(evaluation=evaluation), CHAMPIONS, {})
    assert written[-8::2] == ["Blue 52%", "Even", "Even", "Red 52%"]
