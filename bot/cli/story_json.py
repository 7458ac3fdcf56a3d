"""A story as `riftstory story --json` prints it. Chances are blue's, whoever's story it is."""

from bot.text.reasons import explain
from bot.text.story import my_game, telling
from bot.text.story import result as result_words
from bot.text.story.endings import ending, highlights
from bot.text.story.headlines import headline
from models.records.game import Player
from models.records.timeline import NOBODY
from models.story.part import BestPlay, Deeds, deeds_in
from models.story.result import GameResult, Team
from models.story.review import Death, review_of
from models.story.story import Moment, Story

Json = dict[str, object]

_PLACES = 6


def as_json(story: Story) -> Json:
    blue = story.curve.blue.astype(float).round(_PLACES).tolist()
    return {
        "match_id": story.game.match_id,
        "mode": story.game.played_in.name,
        "winner": story.winner.name.lower(),
        "headline": headline(story),
        "draft": telling.draft_verdict(story),
        "note": telling.caveat(story.game),
        "curve": [
            {"ms": ms, "blue": b} for ms, b in zip(story.curve.ms.tolist(), blue, strict=True)
        ],
        "moments": [_moment(story, moment) for moment in story.moments()],
        "ending": ending(story),
        "highlights": highlights(story),
        **({} if story.slot is None else {"player": _player(story, story.slot)}),
    }


def result_as_json(result: GameResult) -> Json:
    """Has a story's keys, and `teams`. A game that no side won has a null `winner`."""
    winner = next((team.side for team in result.teams if team.won), None)
    told: Json = {
        "match_id": result.game.match_id,
        "mode": result.game.played_in.name,
        "winner": None if winner is None else winner.name.lower(),
        "headline": result_words.headline(result),
        "draft": None,
        "note": explain(result.why),
        "curve": [],
        "moments": [],
        "ending": result_words.ending(result),
        "highlights": [],
        "teams": [
            _standing(team) | {"players": [_line(result, each) for each in team.players]}
            for team in result.teams
        ],
    }
    if result.player and result.team:
        unknown = {"lane_gold14": None, "costliest_death": None}
        told["player"] = _line(result, result.player) | _standing(result.team) | unknown
    return told


def _standing(team: Team) -> Json:
    side = None if team.side is None else team.side.name.lower()
    return {"side": side, "placement": team.place or None, "won": team.won}


def _line(result: GameResult, player: Player) -> Json:
    stats = {stat: getattr(player, stat) for stat in ("kills", "deaths", "assists", "damage")}
    return {"champion": result.champions[player.slot], **stats}


def _moment(story: Story, moment: Moment) -> Json:
    play = moment.play
    return {
        "start_ms": play.start_ms,
        "end_ms": play.end_ms,
        "before": round(play.before, _PLACES),
        "after": round(play.after, _PLACES),
        "side": play.gainer.name.lower(),
        "kills": play.score,
        "text": telling.describe(story, moment),
    }


def _player(story: Story, slot: int) -> Json:
    (player, damage_share, participation, lane), best, death, usual, focus = review_of(story, slot)
    return {
        "champion": story.champion,
        "won": story.won,
        "kills": player.kills,
        "deaths": player.deaths,
        "assists": player.assists,
        "creeps": player.creeps,
        "damage_share": damage_share,
        "kill_participation": participation,
        "opponent": lane and story.champions[lane.opponent.slot],
        "lane_gold14": lane and lane.gold_lead,
        "moments": [_deeds(deeds_in(moment.play, slot)) for moment in story.moments()],
        "best_play": best and _best_play(best),
        "costliest_death": death and _death(story, death),
        "usual": usual,
        "work_on": focus and my_game.advice(focus),
    }


def _deeds(deeds: Deeds) -> Json:
    return {"kills": deeds.kills, "assists": deeds.assists, "objectives": len(deeds.objectives)}


def _best_play(best: BestPlay) -> Json:
    return {"ms": best.play.events[0].ms, "gain": round(best.credit, _PLACES), **_deeds(best.deeds)}


def _death(story: Story, death: Death) -> Json:
    killer = death.kill.actor
    return {
        "ms": death.kill.ms,
        "cost": round(death.cost, _PLACES),
        "place": death.place,
        "killer": None if killer == NOBODY else story.champions[killer],
        "outnumbered": death.outnumbered,
    }
