"""A story's processor time, from Riot's bytes to its picture and text."""

import json
import time
from functools import partial
from itertools import product

from bot.charts.card import story_card
from bot.files.art import ArtFolder
from bot.text.charts import card_alt_text
from cogs.story.message import story_embed
from models.league.champions import shipped_champions
from models.learning.model import Model
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.story.models import StoryModels
from models.story.story import tell
from tests.benchmarks.measure import at_most, compare
from tests.benchmarks.plain import charts, winchance


def story(inputs):
    models = StoryModels(*(Model.shipped(name).weights for name in StoryModels._fields))

    def ours(folder, match, timeline):
        game = read_match(match)[0].completed_by(read_timeline(timeline))
        told = tell(game, models, shipped_champions())
        story_embed(told, moments := told.moments())
        card_alt_text(told, moments)
        art = folder.portraits((player.champion for player in game.players), shipped_champions())
        return story_card(told, moments, art)

    def plain_curve(match, timeline):
        json.loads(match)
        return charts.story_chart(winchance.story(winchance.digest(json.loads(timeline))))

    def plain_card(match, timeline):
        match, timeline = json.loads(match), json.loads(timeline)
        told = winchance.story(winchance.digest(timeline))
        return charts.story_card(told, match, timeline, full.path / "champion")

    full = inputs.art
    runs = {
        "new portraits": partial(ours, full),
        "known portraits": partial(ours, full),  # framed already, as in a bot that has run a while
        "no portraits": partial(ours, ArtFolder(inputs.scratch)),
    }
    seconds, largest = _in_turn([*runs.values(), plain_card, plain_curve], inputs.games)
    for label, work in runs.items():
        compare(f"{label}, mean of {len(inputs.games)} games", seconds[work], seconds[plain_card])
        at_most("share of the plain time", 100 * seconds[work] / seconds[plain_card], 25, "%")
        compare("against a plain curve alone", seconds[work], seconds[plain_curve])
        at_most("largest PNG", largest[work] / 1000, 120, "KB")


def _in_turn(works, games):
    """Gives each work's mean time and largest picture. Taking turns, all share any busy spell."""
    for work in works:
        work(*games[0])
    seconds, largest = dict.fromkeys(works, 0), dict.fromkeys(works, 0)
    for first, work in product(range(0, len(games), 10), works):
        started = time.process_time()
        largest[work] = max(
            largest[work], *(len(work(*game)) for game in games[first : first + 10])
        )
        seconds[work] += (time.process_time() - started) / len(games)
    return seconds, largest
