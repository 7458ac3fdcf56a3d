from dataclasses import replace

import msgspec
import numpy as np
import pytest

from bot.services.models import ModelShelf
from models.errors import ExplainedError, because
from models.learning.model import Model
from models.learning.weights import Weights
from tests.support.errors import refused

NAME = "winchance"
SHIPPED = Model.shipped(NAME)


@pytest.fixture
def shelf(tmp_path):
    return ModelShelf(tmp_path)


def fitted_on(games):
    return replace(SHIPPED, card=msgspec.structs.replace(SHIPPED.card, games=games))


def games_behind(shelf):
    return shelf.load(NAME).card.games


def test_another_process_sees_each_install_and_restore(shelf, tmp_path):
    watching, seen = ModelShelf(tmp_path), []
    for games in (1, 2):
        shelf.install(NAME, fitted_on(games))
        seen.append(games_behind(watching))
    for _ in range(2):
        shelf.restore(NAME)
        seen.append(games_behind(watching))
    assert seen == [1, 2, 1, SHIPPED.card.games]
    with refused(ExplainedError, match="already the shipped one"):
        shelf.restore(NAME)


def test_a_half_written_model_is_never_in_use(shelf, tmp_path, monkeypatch):
    shelf.install(NAME, fitted_on(1))

    def crash(file, **_):
        file.write(b"PK")
        file.flush()
        assert games_behind(ModelShelf(tmp_path)) == 1
        raise MemoryError

    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(np, "savez_compressed", crash)
        shelf.install(NAME, fitted_on(2))
    assert games_behind(shelf) == 1
    shelf.install(NAME, fitted_on(3))
    assert games_behind(shelf) == 3


@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_file_gives_way_to_the_one_before(shelf, tmp_path, kept):
    for games in (1, 2):
        shelf.install(NAME, fitted_on(games))
    latest = tmp_path / f"{NAME}.npz"
    latest.write_bytes(latest.read_bytes()[: int(kept * latest.stat().st_size)])
    assert (games_behind(shelf), shelf.is_damaged(NAME)) == (1, True)
    shelf.restore(NAME)
    assert (games_behind(shelf), shelf.is_damaged(NAME)) == (1, False)


def test_with_every_file_damaged_the_shipped_weights_serve(shelf, tmp_path):
    for file in (f"{NAME}.npz", f"{NAME}.previous.npz"):
        (tmp_path / file).write_text("not a model")
    assert games_behind(shelf) == SHIPPED.card.games
    shelf.restore(NAME)
    assert (games_behind(shelf), shelf.is_damaged(NAME)) == (SHIPPED.card.games, False)


async def test_a_withheld_model_gives_no_numbers(shelf):
    shelf.overwrite(NAME, replace(SHIPPED, withheld=because("verbatim", text="it guesses")))
    with refused(ExplainedError, match="it guesses"):
        await shelf.usable(NAME)


def test_restoring_cannot_undo_the_gate(tmp_path):
    shelf = ModelShelf(tmp_path)
    shelf.overwrite(NAME, replace(SHIPPED, withheld=because("verbatim", text="it failed")))
    with refused(ExplainedError, match="already the shipped one"):
        shelf.restore(NAME)
    assert shelf.load(NAME).withheld


def test_a_verdict_on_an_earlier_releases_weights_is_lifted_at_once(shelf):
    other = Weights(SHIPPED.weights.heads, {"typical": 2 * SHIPPED.weights.tables["typical"]})
    failed = replace(SHIPPED, weights=other, withheld=because("verbatim", text="it failed"))
    shelf.overwrite(NAME, failed)
    assert (shelf.load(NAME).withheld, shelf.load(NAME).weights.digest) == (
        None,
        SHIPPED.weights.digest,
    )
    shelf.overwrite(NAME, replace(failed, release=SHIPPED.weights.digest))
    assert shelf.load(NAME).withheld


def test_an_import_that_cannot_be_written_whole_changes_nothing(shelf, tmp_path, monkeypatch):
    def fill_the_disk(model, file):
        if model.card.games == 2:
            raise OSError

    monkeypatch.setattr(Model, "write", fill_the_disk)
    with pytest.raises(OSError):
        shelf.install_imported({NAME: replace(fitted_on(1), imported="a"), "tft": fitted_on(2)})
    assert list(tmp_path.iterdir()) == []
