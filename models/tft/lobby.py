"""From eight boards' strengths to their chances, given that exactly four finish in the top four."""

from itertools import combinations

import numpy as np

from models.learning.weights import Array
from models.records.tft import LOBBY_SIZE, TOP

# Strengths are fitted to say who outlasts whom, a noisier question than who makes the top half.
# The best factor was 1.3 on held-out matches of a known set, and about 1.2 on an unseen one.
_SHARPNESS_IN_A_KNOWN_SET = 1.3
_SHARPNESS_IN_A_NEW_SET = 1.2
_LEAST_CHANCE = 0.001  # anyone can surrender or lose their connection
# Within a lobby of set 14 or 15, a level more or a place higher each goes with 1.0 more strength.
# This is the spread around that.
_SPREAD_OF_A_GUESS = 1.5
_GUESSES = 512

_TOP_FOURS = np.array(
    [np.isin(range(LOBBY_SIZE), four) for four in combinations(range(LOBBY_SIZE), TOP)], float
)


def top_four_chances(strengths: Array, known_set: Array | bool) -> Array:
    """Each possible four is as likely as exp(its total strength). Lobbies are the last axis."""
    sharpness = np.where(known_set, _SHARPNESS_IN_A_KNOWN_SET, _SHARPNESS_IN_A_NEW_SET)
    totals = (strengths * sharpness) @ _TOP_FOURS.T
    odds = np.exp(totals - totals.max(axis=-1, keepdims=True))
    chances = odds @ _TOP_FOURS / odds.sum(axis=-1, keepdims=True)
    return _LEAST_CHANCE + (1 - 2 * _LEAST_CHANCE) * chances


def chances_among_unseen(strengths: Array, hints: Array, seen: Array, known_set: bool) -> Array:
    """Give the chances of the boards that were recorded, averaged over guesses at the others.

    `hints` is each board's level less its placement, and `strengths` has only the seen boards.
    """
    usual = strengths.mean() + np.sort(hints[~seen]) - hints[seen].mean()
    guesses = np.random.default_rng(0).normal(usual, _SPREAD_OF_A_GUESS, (_GUESSES, len(usual)))
    lobbies = np.c_[np.tile(strengths, (_GUESSES, 1)), guesses]
    return top_four_chances(lobbies, known_set).mean(axis=0)[: len(strengths)]
