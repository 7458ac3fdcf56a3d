"""The Why view: where a side's edge comes from, what each team is made of, and the plan."""

from collections.abc import Iterator

from bot.text.draft import advice
from bot.text.formats import ROLE_NAMES, counted, listed, points, side_name
from models.draft.advice.analysis import Analysis
from models.draft.advice.makeup import FEWEST_PICKS_TO_JUDGE
from models.draft.advice.why import Pair, key_lane
from models.league.champions import Champions
from models.league.sides import TEAM_SIZE, Side, slot_of

BUTTON = "Why"

_CONTROL = {-1: "little crowd control", 0: "average crowd control", 1: "lots of crowd control"}
_SCALING = {-1: "best early", 0: "even over time", 1: "best late"}
_TEMPOS = {
    -1: "End it early: {early:.0%} if it is over by 25 minutes, {late:.0%} after 35.",
    0: "The draft gives no clear reason to rush or to stall, so take what the game gives.",
    1: "Play for a long game: {early:.0%} if it is over by 25 minutes, {late:.0%} after 35.",
}
_PAIRS = {  # by whether we have one of the two, and whether they do
    (True, True): "{a} vs {b} {edge}",
    (True, False): "{a} with {b} {edge}",
    (False, True): "Facing {a} with {b} {edge}",
}
_MAKE_UP_PAIRS_SHOWN = 3
_LEAST_MAKE_UP_PAIR = 0.003


def title(analysis: Analysis, side: Side) -> str:
    chance = side.chance(analysis.evaluation.blue)
    edge = points(round(chance, 3) - 0.5)
    return f"Why {side_name(side)} has {chance:.1%}: {edge} points from even"


def sections(analysis: Analysis, champions: Champions, side: Side) -> dict[str, list[str]]:
    """Lines by heading. The first five headings add up to the title's figure."""
    why, sign = analysis.why, 1 if side is Side.BLUE else -1
    parts = {name: round(sign * edge, 3) for name, edge in why.parts.items()}
    # The champions' part takes the rounding, so that the figures add up as printed.
    parts["champions"] += (
        round(side.chance(analysis.evaluation.blue), 3) - 0.5 - sum(parts.values())
    )
    largest = sorted(why.make_up, key=lambda pair: -abs(pair.edge))[:_MAKE_UP_PAIRS_SHOWN]
    notable = [pair for pair in largest if abs(pair.edge) >= _LEAST_MAKE_UP_PAIR]

    def told(pairs: list[Pair]) -> list[str]:
        return [_pair(pair, analysis, champions, side) for pair in pairs]

    worth = {name: points(part) for name, part in parts.items()}
    teams = [_team(analysis, champions, team) for team in (side, side.other)]
    return {
        f"Champions {worth['champions']}": [
            "Each champion's own strength in its role, picked or still to come."
        ],
        f"Lanes {worth['lanes']}": told(why.lanes) or ["No lane has both its picks yet."],
        f"Duos {worth['duos']}": told(why.duos) or ["No duo is complete yet."],
        f"Make-up {worth['make_up']}": [
            "How all the other picks fit and counter each other.",
            *told(notable),
        ],
        f"Side {worth['side']}": [f"What playing on {side_name(side)} is worth before any pick."],
        "Teams": [*teams, *advice.warnings(analysis)],
        f"Plan for {side_name(side)}": list(plan(analysis, champions, side)),
    }


def footer(pro: bool) -> str:
    if pro:
        return "A pair's figure is what the two add by meeting. Games include solo queue's."
    return "A pair's figure is what the two add by meeting, beyond their own strength."


def plan(analysis: Analysis, champions: Champions, side: Side) -> Iterator[str]:
    """Yields which lane to play through, and whether to end early."""
    slots, evaluation = analysis.draft.slots, analysis.evaluation
    if lane := key_lane(slots, evaluation, side):
        picks = [slots[slot_of(side, role)] for role in lane.roles]
        who = listed([champions.name_of(champion) for champion in picks if champion])
        name, gold = ROLE_NAMES[lane.roles[0]], f"{abs(round(lane.lead, -1)):,.0f}"
        if lane.lead > 0:
            yield f"Play through {name}: {who} should be about {gold} gold up at 15."
        else:
            yield f"No lane is favoured, so cover {name}: {who} may be {gold} gold down at 15."
    else:
        yield "No lane stands out, so play through whichever gets ahead."
    early, late = evaluation.early_and_late(side)
    yield _TEMPOS[evaluation.tempo(side)].format(early=early, late=late)


def _pair(pair: Pair, analysis: Analysis, champions: Champions, side: Side) -> str:
    slots = sorted(pair.slots, key=lambda slot: Side.of_slot(slot) is not side)
    first, second = (champions.name_of(analysis.draft.slots[slot] or 0) for slot in slots)
    owners = set(map(Side.of_slot, slots))
    edge = points(pair.edge if side is Side.BLUE else -pair.edge)
    line = _PAIRS[side in owners, side.other in owners].format(a=first, b=second, edge=edge)
    if pair.games == 0:
        return f"{line} (no games: judged by similar champions)"
    return line if pair.games is None else f"{line} ({counted(pair.games, 'game')})"


def _team(analysis: Analysis, champions: Champions, side: Side) -> str:
    team = analysis.teams[side]
    picks = TEAM_SIZE - len(analysis.draft.open_slots(side))
    if team.physical is None or picks < FEWEST_PICKS_TO_JUDGE:
        return f"{side_name(side)}: too few picks to judge yet"
    physical, frontline = round(100 * team.physical), advice.names(team.frontline, champions)
    facts = (
        f"{physical}% physical, {100 - physical}% magic",
        f"frontline: {frontline}" if frontline else "frontline: none",
        _CONTROL[team.control],
        _SCALING[analysis.evaluation.scales(side)],
    )
    return f"{side_name(side)}: {' · '.join(facts)}"
