"""python -m tests.support.doc_pictures: redraws docs/images from real games."""

import io
import json
import tarfile
from pathlib import Path

from PIL import Image

from bot.charts.card import story_card
from bot.charts.draft import draft_png
from bot.charts.odds import odds_chart
from bot.charts.recap import recap_chart
from bot.charts.result import result_card
from bot.charts.scoreboard import scoreboard
from bot.files.records import records_at
from bot.riot.league_client.session import read_champion_select
from models.boxscore.scores import box_score
from models.draft.advice.advise import advise_live
from models.draft.advice.analysis import analyse
from models.draft.draft import Draft
from models.league.champions import shipped_champions
from models.league.patch import UNKNOWN_PATCH
from models.learning.model import Model
from models.story.recap import RecapKind, Run, recap_game
from models.story.result import story_or_result
from models.winchance.odds import described, odds_of
from tests.support.league_client import recording
from tests.support.pictures import MODELS
from tests.support.real_data import REAL_DATA

IMAGES = Path(__file__).parents[2] / "docs" / "images"
CHAMPIONS = shipped_champions()
STORY = ("KR_8166489844", "Ahri")
FEED = ("NA1_5515199021", "Miss Fortune")
CLIENT_GAME = "client/queue-420.game.json.gz"
SELECT = ("select-tournament-2022.jsonl.gz", 27)  # a recording, and the state with seven picks
TEAMS = {3: "Jinx", 7: "Malzahar", 9: "Thresh"}  # by slot
ARENA = "NA1_5586649224"
RECAP = {  # one player's games, newest first
    "NA1_5516191340": "Camille",
    "NA1_5516165367": "Kog'Maw",
    "NA1_5516136278": "Kog'Maw",
    "NA1_5516118105": "Nidalee",
    "NA1_5515812699": "Smolder",
    "NA1_5515803199": "Ashe",
    "NA1_5515533199": "Nidalee",
    "NA1_5515374544": "Ezreal",
    "NA1_5514920124": "Nidalee",
    "NA1_5514857796": "Nidalee",
}


def portraits():
    with tarfile.open(REAL_DATA / "ddragon" / "portraits.tar") as tar:
        files = {Path(each.name).stem: tar.extractfile(each).read() for each in tar}
    return {c.id: files[c.code_name] for c in CHAMPIONS if c.code_name in files}


def pictures():
    paths = [REAL_DATA / "games/rift-2026.tar.xz", REAL_DATA / f"samples/{ARENA}.match.json.gz"]
    games, art = {game.match_id: game for game in records_at(paths)}, portraits()

    def told(match_id, champion):
        story = story_or_result(games[match_id], MODELS, CHAMPIONS)
        return story.about(story.slot_playing(CHAMPIONS.named(champion)))

    def card(story):
        return story_card(story, story.moments(), art)

    def board(picks):
        draft = Draft(tuple(picks), frozenset(slot for slot, pick in enumerate(picks) if pick))
        return draft_png(analyse(Model.shipped("draft"), draft), CHAMPIONS, art)

    story = told(*STORY)
    yield "story", card(story)
    yield "feed", card(told(*FEED))

    [scrim] = records_at([REAL_DATA / CLIENT_GAME])
    yield "scrim", card(story_or_result(scrim, MODELS, CHAMPIONS))

    box = box_score(story.game, Model.shipped("boxscore").weights, CHAMPIONS)
    yield "boxscore", scoreboard(box, story.slot, art, {})

    yield "draft", board([player.champion for player in story.game.players])
    yield "teams", board([CHAMPIONS.named(TEAMS[n]).id if n in TEAMS else None for n in range(10)])

    name, state = SELECT
    select = read_champion_select(json.dumps(recording(REAL_DATA, name)[state]).encode())
    analysis = advise_live(Model.shipped("draft"), select, None, UNKNOWN_PATCH, own_role=False)
    yield "follow", draft_png(analysis, CHAMPIONS, art)

    run = Run([recap_game(s.game, s.slot, CHAMPIONS, s) for s in map(told, RECAP, RECAP.values())])
    yield "recap", recap_chart(run, RecapKind.FRANK, art)

    yield "result", result_card(story_or_result(games[ARENA], MODELS, CHAMPIONS, 0), art)

    leads = {"gold": -3000, "dragons": 3}
    state = described(MODELS.winchance, 24, leads, UNKNOWN_PATCH)
    z = odds_of(MODELS.winchance, state, leads, 24, UNKNOWN_PATCH).z
    yield "odds", odds_chart(z, z)


if __name__ == "__main__":
    for name, png in pictures():
        small = Image.open(io.BytesIO(png)).convert("RGB").quantize(method=Image.FASTOCTREE)
        small.save(IMAGES / f"{name}.png", optimize=True)
