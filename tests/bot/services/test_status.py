"""What the status, and /odds, make of a new season."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.services.refitting import Refitter
from bot.startup.app import open_app
from bot.store.records import Origin, Packed, RecordStore
from bot.store.refits import Night, save_night
from bot.store.season import SeasonStore
from bot.text.attention import attention
from bot.text.status import sections
from models.errors import ExplainedError
from models.league.patch import Patch
from models.records.table_rows import DraftRecord
from models.winchance.scenario import Scenario
from tests.support.clock import START, SimulatedClock
from tests.support.errors import refused
from tests.support.new_rules import NEW, early_baron, edited, games_of_today, richer

DAY = 86_400
OLD = Patch(16, 24)  # the calendar's at START


@pytest.fixture
async def app(settings):
    async with open_app(settings, SimulatedClock()) as opened:
        yield opened


async def collected(app, games, patch=NEW, days_ago=0):
    """Store so many games as the collector would. Only their ids and patch are read."""
    packed = [Packed("game", f"KR_{patch}{days_ago}{n}", str(patch), 1, b"") for n in range(games)]
    await RecordStore(app.db).save(packed, Origin.COLLECTED, START - days_ago * DAY)


async def refitted_on(app, games):
    await RecordStore(app.db).save([*map(Packed.of, games)], Origin.COLLECTED, START)
    refitter = Refitter(app.settings.database_path, app.models)
    await asyncio.to_thread(refitter.refit, "winchance", START)


async def problems(app):
    return " ".join(attention(await app.status.read(), str))


@pytest.mark.parametrize(
    ("days", "now", "live"),
    [
        ([], START, OLD),
        ([(30, NEW, 0), (300, OLD, 0)], START, NEW),  # it came early
        ([(30, OLD, -9)], START + 9 * DAY, OLD),  # it came late
        ([(30, OLD, 0)], START + 9 * DAY, NEW),  # nothing was collected since
        ([(30, NEW, 0)], START + 4 * DAY, NEW),
        ([(30, Patch(24, 1), 0), (900, OLD, 0)], START, OLD),  # damaged
        ([(30, Patch(24, 1), 0), (30, OLD, 0)], START, OLD),  # many, but years away
    ],
)
async def test_games_beat_the_calendar_at_telling_the_live_patch(app, days, now, live):
    for games, patch, days_ago in days:
        await collected(app, games, patch, days_ago)
    assert await SeasonStore(app.db).live_patch(now) == live


async def test_it_shows_the_pace_and_the_progress_on_this_patch(app):
    for days_ago, games in enumerate((50, 300, 100, 7)):
        await collected(app, games, days_ago=days_ago)
    shown = sections(await app.status.read(), str)
    assert shown["Collector"][-2:] == [
        "It collects 200 games a day: 50 so far today.",
        "This patch, 27.1: 457 games stored, and 0 in the draft model.",
    ]
    assert "Stale: it is about 8 months behind" in shown["Models"][0]


async def test_stale_models_need_attention_only_when_the_admin_can_help(app):
    await app.collecting.switch(on=False)
    assert await problems(app) == ""  # a fresh install
    await save_night(app.db, Night(START + DAY, ran_at=START))
    assert "once /admin collector is switched on" in await problems(app)
    await app.collecting.switch(on=True)
    await collected(app, 1, days_ago=5)
    assert "stored nothing for 5 days" in await problems(app)
    await collected(app, 1)
    assert await problems(app) == ""


async def test_a_refit_notices_an_earlier_baron_and_the_odds_allow_it(app):
    asked = Scenario(18 * 60_000, given={"baron": 1})
    with refused(ExplainedError, "not before minute 20"):
        await app.scenarios.require_possible(asked)
    await refitted_on(app, [*map(early_baron, games_of_today()[:20]), *games_of_today()[20:]])

    assert "Patch 27.1 has rules that this version lacks: Baron" in await problems(app)
    await app.scenarios.require_possible(asked)
    outlook = await app.scenarios.outlook(asked)
    nudged = await app.scenarios.outlook(outlook.nudged(asked, "baron", -1))
    assert nudged.odds.chance < outlook.odds.chance
    assert next(term.value for term in nudged.odds.terms if term.lead == "baron") == -1


async def test_a_season_whose_games_are_left_out_needs_attention(app):
    await refitted_on(app, [richer(game, 10) for game in games_of_today()])
    assert "110 of 110 collected games of patch 27.1 look impossible" in await problems(app)


@pytest.mark.parametrize(
    ("patch", "games", "left_out"),
    [(NEW, 1, 0), (Patch(17, 9), 1, 1), (Patch(17, 2), 20, 0), (Patch(80, 1), 20, 20)],
)
async def test_no_model_learns_from_a_patch_that_is_not_out(app, patch, games, left_out):
    drafts = [DraftRecord(f"KR_{n}", patch, tuple(range(1, 11)), True) for n in range(games)]
    await RecordStore(app.db).save([*map(Packed.of, drafts)], Origin.COLLECTED, START)
    refitter = Refitter(app.settings.database_path, app.models)
    outcome = await asyncio.to_thread(refitter.refit, "draft", START)
    assert outcome.left_out.get("patch", 0) == left_out
    assert outcome.why.facts["games"] == games - left_out


async def test_damaged_timelines_are_weighed_against_timelines_alone(app):
    def falling(frames, _events):
        frames[10] = 0

    first, second, *others = games_of_today()
    matches = [replace(game, timeline=None) for game in others]
    await refitted_on(app, [edited(first, falling), second, *matches])
    said = await problems(app)
    assert "left out 1 of 2 stored timelines" in said and "stored games" not in said


async def test_solo_and_pro_drafts_count_only_for_their_own_model(app):
    solo = DraftRecord("KR_1", OLD, tuple(range(1, 11)), True, duration_s=5)
    drafts = [solo, replace(solo, match_id="LCK_1", league="LCK", duration_s=1800)]
    await RecordStore(app.db).save([*map(Packed.of, drafts)], Origin.IMPORTED, START)
    refitter = Refitter(app.settings.database_path, app.models)
    for model, left_out in (("draft", {"length": 1}), ("pro", {})):
        outcome = await asyncio.to_thread(refitter.refit, model, START)
        assert (outcome.left_out, outcome.records) == (left_out, 1)
