import re
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from msgspec import structs

from bot.text.story.endings import ending, highlights, the_rest
from bot.text.story.headlines import headline
from bot.text.story.my_game import sections
from bot.text.story.narrator import narrate
from bot.text.story.telling import describe, message
from bot.text.story.voice import Voice
from models.league.champions import shipped_champions
from models.league.modes import RIFT
from models.league.sides import Side
from models.records.leavers import Leaver
from models.records.timeline import LAST_TAKEDOWN, Kind, Timeline
from models.story.ending import Finish
from models.story.feats import Feats
from models.story.headline import headline_of
from models.story.plays import Play
from models.story.review import review_of
from models.story.story import Moment, Story, tell
from tests.support.games import record_of
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS, event, with_events

NAMES = dict(
    enumerate(["Garen", "Vi", "Ahri", "Jinx", "Lulu", "Darius", "Graves", "Zed", "Ashe", "Nami"])
)
EARLIER_KILL = event(1, Kind.KILL, target=9)
TOP, PIT = {"x": 1000, "y": 13_000}, {"x": 5000, "y": 10_250}


def kill(killer, victim, **fields):
    side = Side.of_slot(victim).other
    return event(1_500_000, Kind.KILL, side, victim, actor=killer, x=7000, y=7200)._replace(
        **fields
    )


def red(kind, **fields):
    return event(1_501_000, kind, side=1, actor=6)._replace(**fields)


def called(kind):
    return event(1_500_000, kind, side=1, actor=7)


def told(*events, names=NAMES, before=(EARLIER_KILL,), hero=None):
    feats = Feats.of([*before, *events], [SimpleNamespace(slot=6, steals=1)])
    game = SimpleNamespace(played_in=RIFT)
    story = Story(game, names, Side.RED, None, None, [], feats).about(hero)
    takedowns = tuple(event for event in events if event.kind <= LAST_TAKEDOWN)
    return " ".join(narrate(Voice(story), Play(0, 1, 0.6, 0.3, takedowns))[:2]).strip()


def story_of(seed, slot=None):
    return tell(record_of(make_game(seed)), MODELS, shipped_champions(), slot)


@pytest.mark.parametrize(
    ("events", "text"),
    [
        ([kill(6, 0, helpers=1 << 5, **TOP)], "Graves caught Garen top."),
        (
            [kill(8, 0), kill(8, 1), kill(8, 2), kill(3, 9), kill(7, 3), red(Kind.BARON)],
            "Ashe got three kills as Red won the fight mid, 4 for 1. Baron followed.",
        ),
        (
            [event(1_490_000, Kind.BARON), called(Kind.ACE)]
            + [kill(max(victim + 4, 6), victim, **PIT) for victim in range(5)],
            "Blue took Baron, but paid for it. "
            "Graves got three kills as Red aced Blue at the Baron pit, 5 for 0.",
        ),
        (
            [kill(0, 5), kill(0, 7), kill(6, 1), red(Kind.BARON, helpers=0b1111)],
            "Red went 1 for 2 mid, but Graves stole Baron.",
        ),
        (
            [*(kill(7, victim) for victim in range(5)), called(Kind.ACE), called(Kind.PENTAKILL)],
            "Zed got a pentakill as Red aced Blue mid, 5 for 0.",
        ),
        (
            [*(kill(5 + n % 3, n % 5) for n in range(6)), called(Kind.ACE)],
            "Darius caught Garen mid, and Red won the fight 6 for 0.",
        ),
        (
            [kill(7, 2, shutdown=700), kill(3, 7)],
            "Zed shut down Ahri mid as Red went 1 for 1.",
        ),
        (
            [kill(5, 0, **TOP), kill(8, 3, x=13_000, y=1000)],
            "Darius caught Garen top, and Ashe got Jinx bot.",
        ),
        (
            [
                kill(5 + n, n, **where)
                for where in (TOP, {"x": 13_000, "y": 1000})
                for n in range(4)
            ],
            "Darius killed Garen top, and Red went 8 for 0 overall.",
        ),
        (
            [kill(5 + n // 2, n, **TOP if n % 2 else {}) for n in range(4)],
            "Darius and Graves got two kills each as Red went 4 for 0, mid and top.",
        ),
        (
            [red(Kind.TOWER, ms=1_490_000), kill(5, 0), kill(6, 1)],
            "Darius and Graves caught Garen and Vi mid.",
        ),
        (
            [kill(7, 2), *map(red, (Kind.GRUB, Kind.TOWER, Kind.INHIBITOR, Kind.BARON))],
            "Zed solo-killed Ahri mid. Red then took the top inhibitor and Baron.",
        ),
        ([kill(-1, 3)], "Blue lost a player to an execution mid."),
        (
            [kill(0, 6), red(Kind.INHIBITOR, target=2), event(1_502_000, Kind.ELDER)],
            "Blue struck mid, but Red took the bot inhibitor. Blue got Elder in return.",
        ),
        ([red(Kind.TOWER, target=2)], "Red took a tower bot."),
    ],
)
def test_a_play_in_words(events, text):
    assert told(*events) == text


def test_first_blood_and_the_soul_need_the_whole_game():
    assert told(kill(7, 2), before=()) == "Zed drew first blood on Ahri mid."
    drakes = [event(ms, Kind.DRAKE, side=1, target=3) for ms in (1, 2, 3)]
    assert "secured Ocean soul" in told(red(Kind.DRAKE, target=3), before=drakes)


def test_a_players_story_speaks_of_us_and_them_and_names_none_of_our_dead():
    assert told(kill(7, 2), hero=7) == "Zed solo-killed Ahri mid."
    assert told(kill(7, 2), hero=2) == "Their Zed got a solo kill mid."
    assert told(red(Kind.INHIBITOR), hero=7) == "We took an inhibitor in their base."
    assert told(red(Kind.INHIBITOR), hero=2) == "They took an inhibitor in our base."


def test_a_timeline_alone_is_told_without_names():
    assert told(kill(7, 2), names={}) == "Red got a solo kill mid."


@pytest.mark.parametrize("seed", range(12))
def test_every_moment_has_a_place_and_any_score_in_it_is_the_whole_score(seed):
    story = story_of(seed, [None, 2, 7][seed % 3])
    for moment in story.moments(99):
        side = Side.BLUE if moment.play.after > moment.play.before else Side.RED
        kills = [e.side for e in moment.play.events if e.kind == Kind.KILL]
        text = describe(story, moment)
        assert set(re.findall(r"\d+ for \d+", text)) <= {
            f"{kills.count(side)} for {kills.count(side.other)}"
        }
        assert re.search(r"\b(top|mid|bot|pit|base)\b|on the map", text)


def test_their_champions_are_introduced_once():
    baron = red(Kind.BARON, ms=1_490_000, actor=5)
    assert told(baron, kill(7, 2), hero=2) == "Their Darius secured Baron. Zed got a solo kill mid."


@pytest.mark.parametrize("seed", range(6))
def test_a_fight_that_was_won_names_a_champion(seed):
    story = story_of(seed, [None, 2, 7][seed % 3])
    for moment in story.moments(99):
        won, lost = moment.play.score
        if won > lost and all(each.actor >= 0 for each in moment.play.kills):
            assert any(name in describe(story, moment) for name in story.champions.values())


def story_with(*events, slot=None):
    """Tells a level game, won by Red, in which only these happened."""
    game = record_of(make_game(1))
    blank = Timeline(game.timeline.frame_ms, 0 * game.timeline.frames, game.timeline.events[:0])
    game = structs.replace(game, winner=Side.RED, timeline=with_events(blank, *events))
    return replace(tell(game, MODELS, shipped_champions(), slot), champions=NAMES, leavers=())


def moment_of(story, *events, swing=None):
    start, end = events[0].ms - 1, events[-1].ms
    before = story.curve.at(start)
    after = story.curve.at(end) if swing is None else before - swing
    return Moment(Play(start, end, before, after, events), before, after)


def test_a_highlight_that_a_moment_tells_is_not_repeated():
    story = story_with(red(Kind.ELDER, ms=900_000))
    assert highlights(story) == ["Red took Elder at 15:00"]
    assert message(story, story.moments()).count("Elder") == 1
    assert "★ Red took Elder at 15:00." in message(story, [])


def test_the_players_part_stands_in_its_moment_unless_that_told_it():
    events = [kill(7, victim, ms=300_000 + victim, helpers=1 << 9) for victim in range(3)]
    zed, nami = (story_with(*events, slot=slot) for slot in (7, 9))
    assert "3 for 0. Nami had three assists.\n" in message(nami, [moment_of(nami, *events)])
    assert "Zed had" not in message(zed, [moment_of(zed, *events)])


def test_a_long_stretch_after_the_last_moment_is_summed_up():
    later = [kill(7, n, ms=600_000 + 70_000 * n) for n in range(4)]
    story = story_with(first := kill(7, 2, ms=60_000), *later, kill(2, 7, ms=900_000))
    assert the_rest(story, [moment_of(story, first)]) == "From there Red led the kills 4–1."


def test_a_swing_that_its_objective_does_not_explain_says_so():
    story = story_with(drake := red(Kind.DRAKE, ms=900_000))
    assert "farm and timers" not in describe(story, moment_of(story, drake))
    inflated = moment_of(story, drake, swing=0.4)
    assert describe(story, inflated).endswith("Most of the swing came from farm and timers.")


def test_a_leaver_changes_the_headline_and_is_never_named_as_a_player():
    story = replace(story_of(1), leavers=(Leaver(4, 120_030, None),), riot_ids={4: "Ana#EUW"})
    story = replace(story, winner=Side.RED).about(4)
    assert f"{story.champion} left" in headline(story)
    assert f"{story.champion} left at about 2:00" in highlights(story)
    assert "Ana" not in message(story, story.moments())


def test_a_base_race_is_told_from_each_side(monkeypatch):
    monkeypatch.setattr(Story, "finish", Finish("base_race"))
    story = replace(story_of(1), winner=Side.RED)
    assert ending(story).startswith("Red won a base race at ")
    assert ending(story.about(0)).startswith("We lost the base race at ")


@pytest.mark.parametrize(
    ("every_five_minutes", "line"),
    [
        ([0.5, 0.7, 0.85, 0.95], "Stomp: Red was in control from minute 5"),
        ([0.5, 0.3, 0.12, 0.5, 0.9], "Comeback: Red won from 12%"),
        ([0.5, 0.12, 0.5, 0.6, 0.9], "Slow start: Red took over after minute 15"),
        ([0.5, 0.3, 0.7, 0.3, 0.7, 0.9], "Back and forth: Red won after 3 lead changes"),
        ([0.5, 0.5, 0.45, 0.55, 0.5, 0.5, 0.9], "Close game: Red broke away after minute 25"),
        ([0.5, 0.55, 0.65, 0.7, 0.9], "Steady win: Red pulled away after minute 5"),
        ([0.5, 0.7, 0.95, 0.45, 0.9], "A scare: Red fell from 95% to 45%, but won"),
        ([0.5, 0.7, 0.9, 0.8, 0.7, 0.55, 0.9], "A scare: Red fell from 90% to 55%, but won"),
        ([0.5, 0.4, 0.3, 0.2], "Against the odds: Red won from 20%"),
    ],
)
def test_the_headline_says_what_kind_of_game_it_was(every_five_minutes, line):
    ms = 300_000 * np.arange(len(every_five_minutes))
    facts = headline_of(ms, np.array(every_five_minutes))
    story = SimpleNamespace(
        headline=facts, champion=None, winner=Side.RED, missing_ms=0, leavers=(), length_ms=0
    )
    assert headline(story) == line


def test_a_best_play_has_the_swing_that_the_card_shows():
    story = tell(record_of(make_game(1)), MODELS, shipped_champions())
    review = next(r for slot in range(10) if (r := review_of(story, slot)).best_play)
    play = replace(review.best_play.play, before=0.306, after=0.754)  # 31% to 75%
    review = review._replace(best_play=review.best_play._replace(play=play, credit=0.2))
    told = dict(sections(story.about(review.part.player.slot), review))
    assert any("worth 20 of its 44 points" in text for text in told.values())
