"""A story's processor time, from Riot's bytes to its picture and text."""

import json
import time

from bot.charts.card import story_card
from bot.text.charts import card_alt_text
from cogs.story.message import story_embed
from models.league.champions import shipped_champions
from models.learning.model import Model
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.story.story import StoryModels, tell
from tests.benchmarks.measure import at_most, compare
from tests.benchmarks.plain import charts, winchance


def story(inputs):
    models = StoryModels(*(Model.shipped(name).weights for name in StoryModels._fields))

    def ours(match, timeline):
        game = read_match(match)[0].completed_by(read_timeline(timeline))
        told = tell(game, models, shipped_champions())
        story_embed(told, moments := told.moments())
        card_alt_text(told, moments)
        return story_card(told, moments, {})

    def plain(match, timeline):
        json.loads(match)
        return charts.story_chart(winchance.story(winchance.digest(json.loads(timeline))))

    (our_time, pictures), (plain_time, _) = _each(ours, inputs.games), _each(plain, inputs.games)
    compare(f"mean of {len(pictures)} games", our_time, plain_time)
    at_most("share of the plain time", 100 * our_time / plain_time, 25, "%")
    at_most("largest PNG", max(map(len, pictures)) / 1000, 120, "KB")


def _each(work, games):
    work(*games[0])
    started = time.process_time()
    pictures = [work(*game) for game in games]
    return (time.process_time() - started) / len(games), pictures
