import lzma
from itertools import islice

import numpy as np
import pytest
from scipy.optimize import approx_fprime

from models.learning import grading, training
from models.learning.card import OURS
from models.learning.model import Model
from models.learning.refit import Judge
from models.records.riot_tft import read_tft_match
from models.tft.predictor import HEAD, TftPredictor
from models.tft.recipe import TftRecipe, placement_loss
from models.tft.traits import FEWEST_BOARDS, ranked, tallies_in
from tests.support.corpus import ListCorpus
from tests.support.tft import tft_document, tft_match, tft_record

SHIPPED = Model.shipped("tft")


@pytest.fixture(scope="module")
def recipe():
    return TftRecipe({}.__getitem__)


@pytest.fixture(scope="module")
def set_18(recipe):
    return recipe.gather(ListCorpus(tft_match(seed, set_number=18) for seed in range(400)))


def test_the_loss_has_the_slope_it_claims():
    z = np.random.default_rng(0).normal(size=16)
    numerical = approx_fprime(z, lambda z: placement_loss(z, z)[0].sum())
    assert placement_loss(z, z)[1] == pytest.approx(numerical, abs=1e-5)


def test_nothing_but_standard_matches_is_gathered(recipe):
    assert len(recipe.gather(ListCorpus())) == 0
    sample = recipe.gather(ListCorpus([tft_match(1), tft_match(2, queue=1160)]))
    assert sample.won.tolist() == [True] * 4 + [False] * 4


def test_a_match_with_an_empty_board_is_not_learned_from(recipe):
    document = tft_document(1)
    document["info"]["participants"][2].update(units=[], traits=[])
    assert len(recipe.gather(ListCorpus([tft_record(document)]))) == 0


def test_a_match_is_answered_as_it_is_graded(recipe):
    match = tft_match(1)
    graded = recipe.predict(SHIPPED.weights, recipe.gather(ListCorpus([match])))
    [answered] = TftPredictor(SHIPPED.weights).chances([match])
    assert answered == pytest.approx([graded[b.placement - 1] for b in match.boards], abs=1e-4)


def test_the_card_sets_simpler_models_beside_ours(recipe, set_18):
    model = training.train(recipe, set_18, 0)
    scores = model.card.scores["set:18"]
    assert model.withheld is None
    assert {"trait_counts", "naive_bayes"} < set(scores)
    assert min(scores, key=lambda name: scores[name].brier) == OURS


def test_a_refit_learns_a_new_set_and_keeps_the_old(recipe, set_18):
    verdict = Judge(recipe, set_18, SHIPPED).refit(SHIPPED, 0)
    before, after = SHIPPED.weights, verdict.model.weights

    assert verdict.promoted, verdict.why
    assert after.tables["sets"].tolist() == [14, 15, 18]
    assert set(tallies_in(before)) < set(tallies_in(after))
    lucky, old = after.heads[HEAD].values_for(
        np.array(["set 18 TFT18_Lucky tier 2", "set 15 TFT15_Duelist tier 3"])
    )
    assert lucky > 0.5
    assert old != 0
    assert old == pytest.approx(
        before.heads[HEAD].values_for(np.array(["set 15 TFT15_Duelist tier 3"]))[0]
    )


def test_traits_are_compared_at_equal_board_size(recipe):
    def with_a_trait_on_big_boards(seed):
        document = tft_document(seed)
        for board in document["info"]["participants"]:
            if len(board["units"]) >= 9:
                board["traits"].append({"name": "Big", "num_units": 9, "tier_current": 1})
        return tft_record(document)

    sample = recipe.gather(ListCorpus(map(with_a_trait_on_big_boards, range(200))))
    best = ranked(tallies_in(recipe.fit(sample, None)))
    [big] = [tally for tally in best if tally.name == "Big"]

    assert (best[0].name, best[0].units) == ("TFT15_Lucky", 4)
    assert big.rate > 0.65
    assert big.edge == pytest.approx(0)
    assert [s.boards for s in ranked(big._replace(boards=FEWEST_BOARDS - n) for n in (0, 1))] == [
        200
    ]


def test_the_shipped_card_meets_its_targets():
    [unseen] = SHIPPED.card.tables
    assert SHIPPED.card.scores["set:15"][OURS].accuracy >= 0.86
    assert min(row[1] for row in unseen.rows) >= 0.83


def test_real_set_14_teaches_enough_for_set_15(recipe, real_data):
    def first_matches(name):
        with lzma.open(real_data / "tft" / name) as lines:
            return recipe.gather(ListCorpus(read_tft_match(line)[0] for line in islice(lines, 400)))

    known, unseen = first_matches("set14.jsonl.xz"), first_matches("set15.jsonl.xz")
    scores = grading.score(recipe.predict(recipe.fit(known, None), unseen), unseen.won, 0.5)
    assert scores.accuracy >= 0.83
    assert recipe.gate.failure(scores) is None
