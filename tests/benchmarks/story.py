"""A story's processor time, from Riot's bytes to its picture and text."""

import json
import tarfile
import time
from functools import partial
from pathlib import Path

from bot.charts.card import story_card
from bot.files.art import ArtFolder
from bot.text.charts import card_alt_text
from cogs.story.message import story_embed
from models.league.champions import shipped_champions
from models.learning.model import Model
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.story.story import StoryModels, tell
from tests.benchmarks.measure import at_most, compare
from tests.benchmarks.plain import charts, winchance
from tests.support.pictures import noise
from tests.support.real_data import REAL_DATA


def story(inputs):
    models = StoryModels(*(Model.shipped(name).weights for name in StoryModels._fields))

    def ours(folder, match, timeline):
        game = read_match(match)[0].completed_by(read_timeline(timeline))
        told = tell(game, models, shipped_champions())
        story_embed(told, moments := told.moments())
        card_alt_text(told, moments)
        art = folder.portraits((player.champion for player in game.players), shipped_champions())
        return story_card(told, moments, art)

    def plain(match, timeline):
        json.loads(match)
        return charts.story_chart(winchance.story(winchance.digest(json.loads(timeline))))

    plain_time, _ = _each(plain, inputs.games)
    full = _portraits(inputs)
    # A bot keeps the portraits that it has framed. In the first pass it has none yet.
    runs = {
        "no portraits": ArtFolder(inputs.scratch),
        "new portraits": full,
        "known portraits": full,
    }
    for label, folder in runs.items():
        our_time, pictures = _each(partial(ours, folder), inputs.games)
        compare(f"{label}, mean of {len(pictures)} games", our_time, plain_time)
        at_most("share of the plain time", 100 * our_time / plain_time, 25, "%")
        at_most("largest PNG", max(map(len, pictures)) / 1000, 120, "KB")


def _portraits(inputs):
    folder, champions = ArtFolder(inputs.scratch / "art"), shipped_champions()
    art = noise(champion.id for champion in champions)
    if inputs.real:
        with tarfile.open(REAL_DATA / "ddragon" / "portraits.tar") as tar:
            named = ((champions.named(Path(each.name).stem), each) for each in tar)
            art |= {
                champion.id: tar.extractfile(each).read() for champion, each in named if champion
            }
    for champion, png in art.items():
        folder.save("champion", champion, png, time.time())
    return folder


def _each(work, games):
    work(*games[0])
    started = time.process_time()
    pictures = [work(*game) for game in games]
    return (time.process_time() - started) / len(games), pictures
