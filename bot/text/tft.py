"""The words of /tft and `riftstory tft`."""

from collections.abc import Iterator

from bot.text.formats import percent, points
from bot.text.markdown import safe
from models.records.tft import TOP, Trait, Unit
from models.tft.names import TftNames
from models.tft.parts import is_sold_up, shared_traits
from models.tft.review import Review
from models.tft.traits import FEWEST_BOARDS, BestTraits, TraitTally

USAGE = "Give a match id, a Riot ID or a path, or ask for --traits."
TITLE = "How the final boards compare"
BOARDS = "Place, and chance of a top four"
TERMINAL_TITLE = "{setting} · chance of a top four"
LOOK_CLOSER = "Look closer at a board"
BEST_TRAITS = "Best traits"
PAST_SET = "Set {number} (past)"
UNLEARNED_TITLE = "No best traits for this set yet"
UNLEARNED = (
    "They appear once the bot has learned from a few hundred set {number} matches. Your own games "
    "work already: try `/tft match:Name#TAG`."
)

_QUEUES = {1090: "Normal", 1100: "Ranked"}
_UNNAMED = "Unnamed"
_COMPARISONS = {
    "level": "{bold}Level: {grade}{bold}, {own} to the others' {usual:g}",
    "units": "{bold}Units: {grade}{bold}, {own} gold's worth to the others' {usual:g}",
    "items": "{bold}Items: {grade}{bold}, {own} finished to the others' {usual:g}",
    "traits": "{bold}Traits: {grade}{bold}, with {traits}",
}
# Where the count and the model disagree, by whether the model finds the board better.
_DESPITE = {
    ("units", True): _COMPARISONS["units"] + ", but well chosen",
    ("units", False): _COMPARISONS["units"] + ", but a weaker mix",
    ("items", True): _COMPARISONS["items"] + ", but better ones or better placed",
    ("items", False): _COMPARISONS["items"] + ", but weaker ones or on weaker units",
}
_GRADES = {-2: "very weak", -1: "weak", 0: "even", 1: "strong", 2: "very strong"}
_CLEAR_EDGE, _BIG_EDGE = 0.3, 1.2  # in log-odds
_SURPRISE = 0.3
_TRAITS_NAMED, _LONGEST_TRAITS = 3, 195


def setting(review: Review) -> str:
    return f"{review.match.match_id} · Set {review.match.set_number} {_QUEUES[review.match.queue]}"


def caveat(review: Review) -> str:
    judged = "Each final board is judged against the other seven, after the game."
    if None in review.chances:
        judged += " A board with no units gets no chance, and counts as usual for its place."
    if review.predictor.knows(review.match.set_number):
        return judged
    return f"{judged} This set is new to the bot, so only what all sets share is weighed."


def chance(review: Review, slot: int) -> str:
    return "–" if (top_four := review.chances[slot]) is None else percent(top_four)


def summary(review: Review, slot: int) -> str:
    """Say enough to know a board by: Level 9, 6 Juggernaut, Sett ★★"""
    board, names = review.match.boards[slot], review.names
    unit = review.predictor.strongest_unit(review.match.set_number, board)
    if unit is None:
        return f"Level {board.level}, no units recorded"
    if is_sold_up(board):
        return f"Level {board.level}, broken up"
    trait = max(shared_traits(board), key=lambda trait: (trait.units, trait.style))
    return f"Level {board.level}, {trait_name(trait, names)}, {unit_name(unit, names)}"


def verdict(review: Review, slot: int) -> str:
    board, top_four = review.match.boards[slot], review.chances[slot]
    if top_four is None:
        return "Riot recorded no units on this board, so there is nothing to judge."
    said = f"In this lobby, such a board makes the top four {percent(top_four)} of the time."
    if is_sold_up(board):
        said += " It was sold or broken up before the end, so that rests mostly on its level."
    elif board.placement <= TOP and top_four < _SURPRISE:
        said += " It beat the odds."
    elif board.placement > TOP and top_four > 1 - _SURPRISE:
        said += " It was good enough to finish higher."
    return said


def comparisons(review: Review, slot: int, markup: bool = False) -> Iterator[str]:
    """Grade each aspect of a board, and give the fact behind that. `markup` is Discord's."""
    biggest = sorted(shared_traits(review.match.boards[slot]), key=lambda trait: -trait.units)
    traits = ", ".join(trait_name(trait, review.names) for trait in biggest[:_TRAITS_NAMED])
    bold, traits = ("**", safe(traits, _LONGEST_TRAITS)) if markup else ("", traits)
    for aspect, edge, own, usual in review.edges(slot):
        size, line = (abs(edge) >= _CLEAR_EDGE) + (abs(edge) >= _BIG_EDGE), _COMPARISONS[aspect]
        if size and (own - usual) * edge <= 0:
            line = _DESPITE.get((aspect, edge > 0), line)
        grade = _GRADES[size if edge > 0 else -size]
        yield line.format(bold=bold, grade=grade, own=own, usual=usual, traits=traits)


def unit_name(unit: Unit, names: TftNames) -> str:
    return f"{names.unit(unit.name) or _UNNAMED} {'★' * min(unit.stars, 4)}"


def trait_name(trait: Trait | TraitTally, names: TftNames) -> str:
    return f"{trait.units} {names.trait(trait.name) or _UNNAMED}"


def trait_line(tally: TraitTally, names: TftNames, markup: bool = False) -> str:
    edge, name = points(tally.edge, 0), trait_name(tally, names)
    if markup:
        return f"`{edge:>3}` **{safe(name)}** · top four in {tally.rate:.0%} of {tally.boards:,}"
    return f"{edge:>5}  {name:<22}top four in {tally.rate:.0%} of {tally.boards:,} boards"


def traits_title(best: BestTraits) -> str:
    if best.is_current:
        return f"Set {best.set_number}'s best traits"
    return f"Set {best.set_number}'s best traits (a past set)"


def traits_warning(best: BestTraits) -> str:
    over = f"Set {best.set_number} is over, so its traits are no advice for today's games."
    return "" if best.is_current else over


def traits_caveat(best: BestTraits) -> str:
    thin = f" Withheld for having under {FEWEST_BOARDS} boards: {best.withheld}."
    return (
        "The first figure is the points of top-four rate gained over other final boards with as "
        "many units. A newer set appears once the bot has collected enough of it."
    ) + (thin if best.withheld else "")
