"""Drafts to advise on, and what would make a captain distrust the advice."""

import re
from functools import cache

from bot.parsing.drafts import parse_lists
from bot.text.draft import advice, why
from models.draft.advice.advisor import advisor_of
from models.draft.draft import Draft
from models.league.champions import shipped_champions
from models.league.sides import Side, slots_of
from models.learning.model import Model

PICK_ORDER = [Side("BR".index(letter)) for letter in "BRRBBRRBBR"]

shipped = cache(Model.shipped)


def number(name):
    return shipped_champions().named(name).id


def typed(blue="", red="", bans=""):
    entries, _ = parse_lists(shipped_champions(), blue, red, bans, "")
    return Draft.of(entries.lineup(advisor_of(shipped("draft")).role_shares))


def part_way(slots, picks, rng):
    """The draft after so many of a game's picks, which each team makes in a random order."""
    orders = [iter(rng.sample(slots_of(side), 5)) for side in Side]
    made = {next(orders[side]) for side in PICK_ORDER[:picks]}
    return Draft(tuple(c if s in made else None for s, c in enumerate(slots)), frozenset(made))


def contradictions(analysis, side):
    """Yields a name for each, going by the words and figures as they are printed."""
    champions, evaluation = shipped_champions(), analysis.evaluation
    sections = why.sections(analysis, champions, side)
    *headings, _, plan = sections
    for line in filter(None, [advice.scaling(evaluation, side), sections[plan][1]]):
        if figures := [int(n) for n in re.findall(r"(\d+)%", line)]:
            long_game = "scales better" in line or "long game" in line
            if long_game != (figures[1] > figures[0]):
                yield "a scaling line against its figures"
            ours, theirs = map(evaluation.scales, (side, side.other))
            if ours == theirs or long_game != (ours > theirs):
                yield "a scaling line against the teams' scaling"
    chance = _figure(advice.side_chance(evaluation, side))
    edge, verdict = round(abs(chance - 50), 1), advice.verdict(evaluation)
    if not verdict.startswith("Too close" if edge < 2 else "Leans" if edge < 5 else "Favours"):
        yield "a verdict out of order"
    if abs(50 + sum(map(_figure, headings)) - chance) > 0.01:
        yield "parts that do not add up"
    picks = {pick.champion for pick in analysis.shown if pick.side is side}
    if picks & {ban.champion for ban in analysis.shown_bans.get(side, ())}:
        yield "a champion both to pick and to ban"


def _figure(text):
    return float(text.split()[-1].rstrip("%").replace("−", "-"))
