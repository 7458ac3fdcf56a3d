"""Stories of games that are stored or that Riot has."""

from dataclasses import replace

from bot.parsing.references import MatchReference
from bot.riot.urgency import Urgency
from bot.runtime.worker import compute
from bot.services.story.story import Story, StoryModels, tell
from bot.startup.app import App
from models.league.sides import Side


async def story_of(
    app: App, match: MatchReference, urgency: Urgency, side: Side | None = None
) -> Story:
    """With no `side`, it is that of the player whom the reference names, or blue."""
    models = await StoryModels.in_use(app.models)
    game = await app.games.with_timeline(match.match_id, urgency)
    story = await compute(tell, game, models, app.champions, match.slot)
    return story if side is None else replace(story, side=side)


async def player_names(app: App, match_id: str) -> dict[int, str]:
    """Riot IDs by slot, as far as they are stored."""
    return {p.slot: f"{p.name}#{p.tag}" for p in await app.games.participants(match_id) if p.name}
