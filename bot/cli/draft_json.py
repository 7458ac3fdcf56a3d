"""The JSON that `riftstory draft` and `riftstory follow` print for a draft."""

from bot.text.draft import advice
from models.draft.advice.analysis import Analysis
from models.draft.advice.picks import Offer, best_first
from models.draft.advice.why import Pair
from models.draft.turns import Turn
from models.league.champions import Champions
from models.league.sides import ROLES, SLOTS, Side


def analysis_json(analysis: Analysis, champions: Champions, turn: Turn) -> dict[str, object]:
    evaluation, why = analysis.evaluation, analysis.why
    picks = zip(SLOTS, analysis.draft.slots, strict=True)
    bans = [(side, ban) for side, best in analysis.bans.items() for ban in best]
    return {
        "blue": evaluation.blue,
        "range": [evaluation.low, evaluation.high],
        "too_close": evaluation.too_close,
        "picks": {slot: champions.name_of(champion) for slot, champion in picks if champion},
        "by_length": evaluation.by_length,
        "gold15": evaluation.gold15,
        "gold15_each": evaluation.gold15_each,
        "impact": evaluation.impact,
        "suggestions": [offer_json(offer, champions) for offer in analysis.offers],
        "shown": [offer_json(offer, champions) for offer in sorted(analysis.shown, key=best_first)],
        "teams": {side.name.lower(): _team_json(analysis, side, champions) for side in Side},
        "why": why.parts,
        "pairs": list(map(_pair_json, (*why.lanes, *why.duos))),
        "bans": [
            {
                "champion": champions.name_of(ban.champion),
                "role": ROLES[ban.role],
                "side": side.name.lower(),
                "gain": ban.gain,
                "pick_chance": ban.pick_chance,
            }
            for side, ban in sorted(bans, key=lambda each: -each[1].gain)
        ],
        "newer": list(map(champions.name_of, evaluation.newer)),
        "rare": [SLOTS[slot] for slot in evaluation.rare],
        "guessed": [SLOTS[slot] for slot in analysis.guessed],
        "patch": str(analysis.patch),
        "games": analysis.basis.games,
        "patches": [str(analysis.basis.oldest), str(analysis.basis.newest)],
        **_turn_json(turn, analysis.draft.first_side),
    }


def _turn_json(turn: Turn, first: Side) -> dict[str, object]:
    side = None if turn.side is None else turn.side.name.lower()
    return {"first": first.name.lower(), "order": turn.order, "phase": turn.phase, "turn": side}


def _team_json(analysis: Analysis, side: Side, champions: Champions) -> dict[str, object]:
    team = analysis.teams[side]
    return {
        "physical": team.physical,
        "frontline": list(map(champions.name_of, team.frontline)),
        "control": team.control,
        "scaling": analysis.evaluation.scales(side),
        "warnings": team.warnings,
    }


def _pair_json(pair: Pair) -> dict[str, object]:
    return {"slots": [SLOTS[slot] for slot in pair.slots], "edge": pair.edge, "games": pair.games}


def offer_json(offer: Offer, champions: Champions) -> dict[str, object]:
    return {
        "champion": champions.name_of(offer.champion),
        "role": ROLES[offer.role],
        "side": offer.side.name.lower(),
        "chance": offer.chance,
        "reason": advice.reason(offer, champions),
        "specialist": offer.specialist,
        "counter": offer.counter and champions.name_of(offer.counter),
        "countered_chance": offer.countered_chance,
    }
