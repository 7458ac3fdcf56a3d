"""Stories and box scores of games that are stored or that Riot has."""

from dataclasses import dataclass, replace

from bot.parsing.references import Asked, MatchReference
from bot.riot.urgency import FEED, INTERACTIVE_STORY, Urgency
from bot.runtime.worker import compute
from bot.services.champions import ChampionNames
from bot.services.games.finder import GameFinder, Viewer
from bot.services.games.league import Games
from bot.services.games.matches import Found
from bot.services.models import ModelShelf
from models.boxscore.scores import BoxScore, box_score
from models.errors import TemporaryError
from models.records.game import Game
from models.story.story import Story, tell


class DelayedStoryError(TemporaryError):
    """The game was found, but its timeline cannot be had yet."""

    match: MatchReference  # so that another try tells this game, even if a newer one has ended


@dataclass
class Stories:
    finder: GameFinder
    games: Games
    models: ModelShelf
    names: ChampionNames

    async def story(self, asked: Asked, viewer: Viewer | None = None) -> tuple[Story, Found[Game]]:
        await self.require_model()
        found = await self.finder.find(asked, viewer, for_story=True)
        self.games.renew(found.game)
        try:
            return await self.tell(found, INTERACTIVE_STORY), found
        except TemporaryError as error:
            delayed = DelayedStoryError.of(error.reason)
            delayed.match = found.reference
            raise delayed from error

    async def for_feed(self, match: MatchReference) -> Story:
        return await self.tell(await self.finder.find(match, urgency=FEED), FEED)

    async def box_score(
        self, asked: Asked, viewer: Viewer | None = None
    ) -> tuple[BoxScore, Found[Game]]:
        model = await self.models.usable("boxscore")
        found = await self.finder.find(asked, viewer)
        game = await self.games.add_match(found.game)
        box = await compute(box_score, game, model.weights, self.names.current)
        players = await self.games.participants(game.match_id)
        return replace(box, names={p.slot: p.name for p in players if p.name}), found

    async def tell(self, found: Found[Game], urgency: Urgency) -> Story:
        """Works out a loaded game's story, fetching its timeline if need be."""
        models = await self.models.for_stories()
        game = await self.games.add_timeline(found.game, urgency)
        story = await compute(tell, game, models, self.names.current, found.slot)
        players = await self.games.participants(game.match_id)
        return replace(story, riot_ids={p.slot: f"{p.name}#{p.tag}" for p in players if p.name})

    async def require_model(self) -> None:
        """Raises if stories are withheld, so that no call is spent on one."""
        await self.models.usable("winchance")
