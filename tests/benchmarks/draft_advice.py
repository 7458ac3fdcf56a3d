"""The draft's advice, on real games that its model has not seen. See docs/draft-model.md."""

import sqlite3
import subprocess
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from bot.store.records import StoredCorpus
from bot.text.draft import advice
from models.draft.advice.advisor import advisor_of
from models.draft.advice.analysis import analyse
from models.draft.advice.guesses import guessed_slots
from models.draft.advice.makeup import Weakness
from models.draft.draft import Draft
from models.draft.lineup import Lineup
from models.draft.model.counts import DraftCounts
from models.draft.model.features import Features
from models.draft.model.fitting import blank, fit_form, read_form, trusting_popular_duos
from models.draft.model.pro import ProRecipe
from models.draft.model.recipe import DraftRecipe
from models.draft.model.rows import pro_drafts, sample_of, solo_drafts
from models.league.champions import shipped_champions
from models.league.sides import Side, role_of, slots_of
from models.learning.model import Model
from models.learning.sample import FOLDS, TEST_FOLD
from tests.support.advice import PICK_ORDER, contradictions, part_way
from tests.support.real_data import REAL_DATA

BOARDS, WHOLE_DRAFTS = 1000, 10_000
NICHE = 0.01  # of a role's picks
DUO_STRENGTHS = (0, 0.025, 0.05, 0.1)


@cache
def samples(scratch):
    """Solo queue's and pro play's, as `make weights` imports them."""
    sources = [REAL_DATA / "games", *REAL_DATA.glob("tables/drafts-*.csv.gz")]
    subprocess.run(["riftstory", "import", *sources], check=False, capture_output=True)
    with closing(sqlite3.connect(scratch / "riftstory.db")) as connection:
        corpus = StoredCorpus(connection)
        return sample_of(solo_drafts(corpus)), sample_of(pro_drafts(corpus))


def held_out(solo, pro, fold=TEST_FOLD):
    """Yields each model's name, the model without the fold, and the fold's newest season."""
    weights = {}
    for recipe, sample in ((DraftRecipe, solo), (ProRecipe, pro)):
        unseen, name = sample.fold == fold, recipe.name
        weights[name] = recipe(weights.__getitem__).fit(sample.take(~unseen), None)
        test = sample.take(unseen & (sample.season == sample.season.max()))
        whole = np.flatnonzero(test["champions"].all(axis=1))
        test = test.take(np.random.default_rng(0).permutation(whole))
        yield name, replace(Model.shipped(name), weights=weights[name]), test


def count_boards(model, test):
    """One board from each game, at a random pick, with both sides' picks as the terminal has."""
    rng, games = Random(0), test["champions"].tolist()
    picked = Counter((role_of(slot), c) for slots in games for slot, c in enumerate(slots))
    shown, reasons, boards, wrong, niche = Counter(), Counter(), Counter(), Counter(), []
    for slots in games[:BOARDS]:
        picks = rng.randrange(len(PICK_ORDER))
        lineup, side = part_way(slots, picks, rng), PICK_ORDER[picks]
        wanted = dict.fromkeys(slot for team in Side for slot in lineup.open_slots(team))
        analysis = analyse(model, lineup, wanted, [side])
        shown.update({shipped_champions().name_of(pick.champion) for pick in analysis.shown})
        for pick in analysis.shown:
            reasons["MENDS" if pick.mends else pick.reason.name] += 1
            niche.append(picked[pick.role, pick.champion] < NICHE * 2 * len(games))
        boards["ban advice"] += bool(analysis.shown_bans[side])
        boards["a scaling line"] += bool(advice.scaling(analysis.evaluation, side))
        boards["a warning for the side"] += bool(analysis.teams[side].warnings)
        wrong.update(contradictions(analysis, side))
        wrong.update(contradictions(analyse(model, Draft(tuple(slots))), side))
    total = len(games[:BOARDS])
    print(f"    {total:,} boards, {np.mean(niche):.1%} of their picks niche")
    print(f"    most shown: {shares(shown, total, 3)}\n    reasons: {shares(reasons, len(niche))}")
    print(f"    boards with {shares(boards, total)}")
    print(f"    contradictions, on these and on the whole drafts: {dict(wrong) or 'none'}")


def count_warnings(model, test):
    profiles, results = advisor_of(model).profiles, {flaw: [] for flaw in Weakness}
    test = test.take(slice(WHOLE_DRAFTS))
    for slots, blue_won in zip(test["champions"].tolist(), test.won, strict=True):
        for side in Side:
            for flaw in profiles.remedies([slots[slot] for slot in slots_of(side)]):
                results[flaw].append(side.chance(int(blue_won)))
    for flaw, won in results.items():
        share, wins = len(won) / (2 * len(test)), sum(won) / max(len(won), 1)
        print(f"    {flaw}: {share:.1%} of {2 * len(test):,} teams, which won {wins:.1%}")


def count_guesses(model, test):
    """Each team is entered a champion at a time, with no role given."""
    rng, role_shares, wrong = Random(0), advisor_of(model).role_shares, {True: [], False: []}
    for slots in test["champions"][:BOARDS].tolist():
        lineup = Lineup()
        for slot in rng.sample(range(len(slots)), len(slots)):
            lineup = lineup.placing(Side.of_slot(slot), {slots[slot]: None}, role_shares)
        marked = set(guessed_slots(lineup, role_shares))
        for slot, champion in enumerate(slots):
            wrong[slot in marked].append(lineup.slots[slot] != champion)
    print(
        f"    roles: {len(wrong[True]):,} marked, {np.mean(wrong[True]):.1%} of them wrong; "
        f"{len(wrong[False]):,} unmarked, {np.mean(wrong[False]):.1%} wrong"
    )


def shares(counts, total, most=None):
    return ", ".join(f"{name} {count / total:.0%}" for name, count in counts.most_common(most))


def draft_advice(inputs):
    if not inputs.real:
        print("  This section needs real games.")
        return
    for name, model, test in held_out(*samples(inputs.scratch)):
        print(f"  {name}")
        for count in (count_boards, count_warnings, count_guesses):
            count(model, test)


def losses_with_duo_prior(train, test, strength):
    counts = DraftCounts.empty().including(train)
    win, prior = (
        Features(counts).win,
        trusting_popular_duos(blank, DraftCounts.empty(), counts, strength),
    )
    fitted = fit_form(win, prior, counts.sample_keys(train), train.won)
    log_odds = read_form(win, fitted, counts.sample_keys(test)).ravel()
    return np.logaddexp(0, np.where(test.won, -log_odds, log_odds))


def duo_prior(inputs):
    """Holds out each tuning fold in turn, and fits who wins on the other three."""
    if not inputs.real:
        print("  This section needs real games.")
        return
    for name, sample in zip(("draft", "pro"), samples(inputs.scratch), strict=True):
        tuning, losses = sample.take(sample.fold != TEST_FOLD), {}
        folds = [tuning.fold == fold for fold in range(FOLDS) if fold != TEST_FOLD]
        for strength in DUO_STRENGTHS:
            each = (losses_with_duo_prior(tuning.take(~f), tuning.take(f), strength) for f in folds)
            losses[strength] = np.concatenate(list(each))
            change = losses[strength] - losses[0]
            print(
                f"  {name}, strength {strength}: log loss {losses[strength].mean():.5f}, "
                f"{change.mean():+.5f} ± {change.std() / len(change) ** 0.5:.5f} on {len(change):,}"
            )
