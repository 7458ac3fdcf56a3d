"""Stories and box scores of games that are stored or that Riot has."""

from dataclasses import replace

from bot.parsing.references import MatchReference
from bot.riot.urgency import Urgency
from bot.runtime.worker import compute
from bot.startup.app import App
from models.boxscore.scores import BoxScore, box_score
from models.league.sides import Side
from models.story.story import Story, tell


async def story_of(
    app: App, match: MatchReference, urgency: Urgency, side: Side | None = None
) -> Story:
    """With no `side`, it is that of the player whom the reference names, or blue."""
    models = await app.models.for_stories()
    game = await app.games.with_timeline(match.match_id, urgency)
    story = await compute(tell, game, models, app.champions, match.slot)
    players = await app.games.participants(match.match_id)
    riot_ids = {p.slot: f"{p.name}#{p.tag}" for p in players if p.name}
    return replace(story, side=story.side if side is None else side, riot_ids=riot_ids)


async def box_score_of(app: App, reference: MatchReference, urgency: Urgency) -> BoxScore:
    model = await app.models.usable("boxscore")
    game = await app.games.match(reference.match_id, urgency)
    return await compute(box_score, game, model.weights, app.champions)
