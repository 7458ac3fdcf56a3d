"""Stories and box scores of games that are stored or that Riot has."""

from dataclasses import dataclass, replace

from bot.parsing.references import Asked, MatchReference
from bot.riot.errors import WithheldError
from bot.riot.urgency import FEED, INTERACTIVE_STORY, Urgency
from bot.runtime.worker import compute
from bot.services.champions import ChampionNames
from bot.services.games.finder import GameFinder, Viewer
from bot.services.games.league import Games, LostGameError
from bot.services.games.matches import Found
from bot.services.models import ModelShelf
from models.boxscore.scores import BoxScore, box_score
from models.errors import ExplainedError, Reason, TemporaryError, because
from models.records.game import Game
from models.story.models import StoryModels
from models.story.result import GameResult, story_or_result, why_result_only
from models.story.story import Story


class DelayedStoryError(TemporaryError):
    """The game was found, but its timeline cannot be had yet."""

    match: MatchReference  # so that another try tells this game, even if a newer one has ended


@dataclass
class Stories:
    finder: GameFinder
    games: Games
    models: ModelShelf
    names: ChampionNames

    async def story(
        self, asked: Asked, viewer: Viewer | None = None
    ) -> tuple[Story | GameResult, Found[Game]]:
        found = await self.finder.find(asked, viewer, for_story=True)
        try:
            return await self.tell(found, INTERACTIVE_STORY, renew=True), found
        except TemporaryError as error:
            delayed = DelayedStoryError.of(error.reason)
            delayed.match = found.reference
            raise delayed from error

    async def for_my_game(self, match: MatchReference, viewer: Viewer | None = None) -> Story:
        """Tells a story with its players. A game that has no curve is refused."""
        found = await self.finder.find(match, viewer, for_story=True)
        found = found._replace(game=await self.games.add_match(found.game))
        told = await self.tell(found, INTERACTIVE_STORY, renew=True)
        if isinstance(told, GameResult):
            raise ExplainedError.of(told.why)
        return told

    async def for_feed(self, match: MatchReference) -> Story | GameResult:
        return await self.tell(await self.finder.find(match, urgency=FEED), FEED)

    async def box_score(
        self, asked: Asked, viewer: Viewer | None = None, frank: bool = False
    ) -> tuple[BoxScore, Found[Game]]:
        """Grades a game. Only a `frank` answer, which is private, may point at a leaver."""
        model = await self.models.usable("boxscore")
        found = await self.finder.find(asked, viewer)
        game = await self.games.add_match(found.game)
        box = await compute(box_score, game, model.weights, self.names.current)
        if not any(n.player.slot == found.slot and (frank or not n.left) for n in box.lines):
            found = found._replace(slot=None)
        players = await self.games.participants(game.match_id)
        return replace(box, names={p.slot: p.name for p in players if p.name}), found

    async def tell(
        self, found: Found[Game], urgency: Urgency, renew: bool = False
    ) -> Story | GameResult:
        """Tells a loaded game of any mode: its story, or its result where it can have no curve."""
        models = await self.models.for_stories()
        if renew and not why_result_only(found.game, models):
            self.games.renew(found.game)
        game, no_timeline = await self.completed(found.game, models, urgency)
        names = self.names.current
        told = await compute(story_or_result, game, models, names, found.slot, no_timeline)
        players = await self.games.participants(game.match_id)
        return replace(told, riot_ids={p.slot: f"{p.name}#{p.tag}" for p in players if p.name})

    async def completed(
        self, game: Game, models: StoryModels, urgency: Urgency
    ) -> tuple[Game, Reason | None]:
        """Fetches what telling a game takes. Also says why, if its timeline will never come."""
        if why_result_only(game, models):
            game = await self.games.add_match(game, urgency)
            return await self.games.add_placements(game, urgency), None
        try:
            return await self.games.add_timeline(game, urgency), None
        except LostGameError as error:
            return game, error.reason
        except WithheldError:
            return game, because("timeline_withheld")
