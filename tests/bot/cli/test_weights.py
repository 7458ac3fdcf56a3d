import io
import json
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
import pytest

from bot.files.weights_file import read_weights, write_weights
from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.store.connection import connect
from models.catalogue import RECIPES
from models.errors import because
from models.learning.card import OURS, OVERALL
from models.learning.model import Model
from models.learning.weights import Weights
from tests.support.tft import tft_document

FILE = Path("shared.zip")


def shelf():
    return ModelShelf(load_settings().models_dir)


def with_values(name, change):
    model = Model.shipped(name)
    heads = {n: replace(h, values=change(h.values)) for n, h in model.weights.heads.items()}
    return replace(model, weights=Weights(heads, model.weights.tables))


def with_table(name, table, change):
    model = Model.shipped(name)
    tables = model.weights.tables | {table: change(model.weights.tables[table])}
    return replace(model, weights=Weights(model.weights.heads, tables))


def with_card(name, **fields):
    model = Model.shipped(name)
    return replace(model, card=msgspec.structs.replace(model.card, **fields))


def nudged(name):
    return with_values(name, lambda values: values * 0.99)


def import_lobbies(cli, seeds, turned=False):
    documents = [tft_document(seed) for seed in seeds]
    for board in (b for d in documents for b in d["info"]["participants"] if turned):
        board["placement"] = 9 - board["placement"]
    Path("tft.jsonl").write_text("\n".join(map(json.dumps, documents)))
    cli("import", "tft.jsonl")


def test_every_model_reaches_another_installation_and_restore_undoes_it(cli, monkeypatch):
    sent = {name: nudged(name) for name in RECIPES}
    for name, model in sent.items():
        shelf().install(name, model)
    assert cli("weights", "export", FILE).exit_code == 0
    assert not any(len(model.seen) for model in read_weights(FILE).values())

    monkeypatch.setenv("RIFTSTORY_DATA_DIR", "elsewhere")
    lines = cli("weights", "import", FILE, "--json").lines
    assert [line["passed_over"] for line in lines] == [None] * len(RECIPES)
    for name, model in sent.items():
        assert shelf().load(name).weights.digest == model.weights.digest
        cli("restore", name)
    assert list(load_settings().models_dir.iterdir()) == []


def test_refits_grow_from_imported_weights(cli):
    write_weights(
        FILE,
        {"tft": replace(nudged("tft"), card=with_card("tft", games_by_patch={"15.1": 10**6}).card)},
    )
    cli("weights", "import", FILE)
    import_lobbies(cli, range(400))
    assert cli("refit", "tft", "--json").lines[0]["games"] > 10**6
    cli("unimport", "tft.jsonl")
    assert shelf().load("tft").weights.digest == nudged("tft").weights.digest


def failing_card():
    poor = msgspec.structs.replace(Model.shipped("tft").card.overall, skill=0.01)
    return with_card("tft", scores={OVERALL: {OURS: poor}})


@pytest.mark.parametrize(
    ("name", "spoilt", "cause"),
    [
        ("tft", lambda: with_values("tft", lambda v: v * np.nan), "damaged"),
        ("tft", lambda: with_values("tft", lambda v: v[1:]), "damaged"),
        ("tft", lambda: Model.shipped("boxscore"), "damaged"),
        ("tft", lambda: with_card("tft", fitted_at=10**18), "damaged"),
        ("tft", failing_card, "own report card"),
        ("tft", lambda: replace(nudged("tft"), withheld=because("judged_afresh")), "report card"),
        ("tft", lambda: with_values("tft", np.negative), "nothing like"),
        ("winchance", lambda: with_values("winchance", np.zeros_like), "nothing like"),
        ("winchance", lambda: with_values("winchance", lambda v: 20 * v), "nothing like"),
        ("winchance", lambda: with_table("winchance", "typical", lambda t: t[:3]), "damaged"),
        ("draft", lambda: with_table("draft", "mean.gold role", lambda t: t[..., :9]), "damaged"),
        ("draft", lambda: with_table("draft", "champions", lambda t: t * 10**7), "damaged"),
        ("draft", lambda: with_table("draft", "lengths", np.zeros_like), "damaged"),
    ],
)
def test_one_unsound_model_stops_the_whole_file(cli, name, spoilt, cause):
    write_weights(FILE, {"boxscore": nudged("boxscore"), name: spoilt()})
    result = cli("weights", "import", FILE)
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
    assert not load_settings().models_dir.exists()


def test_the_gate_is_judged_on_the_games_stored_here(cli):
    import_lobbies(cli, range(300), turned=True)
    write_weights(FILE, {"tft": nudged("tft")})
    assert "on the games stored here" in cli("weights", "import", FILE).stderr


def test_a_model_that_is_worse_here_is_passed_over(cli):
    import_lobbies(cli, range(300))
    cli("refit", "tft", "--from-scratch")
    with closing(connect(load_settings().database_path)) as connection:
        connection.execute("DELETE FROM records")
    import_lobbies(cli, range(300, 590))
    write_weights(FILE, {"tft": nudged("tft")})
    assert "worse than the one in use" in cli("weights", "import", FILE).stdout
    assert shelf().load("tft").card.games == 300


def holding(arrays):
    npz = io.BytesIO()
    np.savez_compressed(npz, **arrays)
    with zipfile.ZipFile(FILE, "w") as archive:
        archive.writestr("riftstory-weights.json", '{"format": 1, "models": ["tft"]}')
        archive.writestr("tft.npz", npz.getvalue())


class Trap:
    def __reduce__(self):
        return Path.touch, (Path("sprung"),)


def test_a_pickle_is_never_run(cli):
    holding({"label": np.array([Trap()])})
    assert "damaged" in cli("weights", "import", FILE).stderr
    assert not Path("sprung").exists()


def test_a_small_file_that_expands_past_the_limit_is_refused(cli):
    holding({"label": np.zeros(110 * 2**20, np.uint8)})
    assert "more than 100 MB" in cli("weights", "import", FILE).stderr


def test_export_leaves_out_a_withheld_model_and_overwrites_only_its_own_files(cli):
    shelf().overwrite("tft", replace(Model.shipped("tft"), withheld=because("judged_afresh")))
    for _ in range(2):
        assert "tft: passed over" in cli("weights", "export", FILE).stdout
    assert "tft" not in read_weights(FILE)
    FILE.write_text("notes")
    assert "already exists" in cli("weights", "export", FILE).stderr
    assert "was not made by" in cli("weights", "import", FILE).stderr
    assert FILE.read_text() == "notes"
