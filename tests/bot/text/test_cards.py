import pytest

from bot.text.cards import label
from models.catalogue import RECIPES
from models.learning.model import Model


@pytest.mark.parametrize("name", RECIPES)
def test_every_label_on_a_shipped_card_has_words(name):
    card = Model.shipped(name).card
    compared = [who for by_model in card.scores.values() for who in by_model]
    rows = [row[0] for table in card.tables for row in table.rows]
    labels = {*card.scores, *compared, *card.importance, *rows}
    assert [each for each in labels if label(each) == each] == []


def test_a_label_from_another_version_is_shown_as_it_is():
    assert label("new_{thing}:3") == "new_{thing}:3"
