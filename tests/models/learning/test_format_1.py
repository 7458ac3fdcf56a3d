"""Weights files whose headers hold English."""

import msgspec
import numpy as np
import pytest

from bot.services.models import ModelShelf
from bot.text.report import Report
from models.catalogue import RECIPES
from models.errors import ExplainedError
from models.learning.card import Card
from models.learning.model import SHIPPED_DIR, Model
from tests.support.errors import refused


def save_in_words(name, path, withheld):
    """Format 1's card was what `report --json` prints."""
    said = Report(name, Model.shipped(name)).as_json()
    with np.load(SHIPPED_DIR / f"{name}.npz") as file:
        arrays = dict(file)
    header = msgspec.json.decode(arrays["label"].tobytes())
    header |= {"withheld": withheld, "card": {part: said[part] for part in Card.__struct_fields__}}
    np.savez(path, **arrays | {"label": np.frombuffer(msgspec.json.encode(header), np.uint8)})
    return said | {"withheld": withheld}


@pytest.mark.parametrize("withheld", [None, "it {guesses}"])
@pytest.mark.parametrize("name", RECIPES)
def test_a_card_reads_the_same_once_loaded_and_once_saved_again(name, withheld, tmp_path):
    said = save_in_words(name, path := tmp_path / "old.npz", withheld)
    (model := Model.load(path)).save(path)
    assert Report(name, model).as_json() == Report(name, Model.load(path)).as_json() == said
    assert Report(name, model).pages == Report(name, Model.shipped(name)).pages


def test_restoring_cannot_undo_an_old_verdict_on_the_shipped_weights(tmp_path):
    save_in_words("tft", tmp_path / "tft.npz", "it guesses")
    with refused(ExplainedError, match="already the shipped one"):
        ModelShelf(tmp_path).restore("tft")
