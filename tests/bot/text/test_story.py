import re
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from bot.text.story.endings import ending, highlights
from bot.text.story.headlines import headline
from bot.text.story.narrator import narrate
from bot.text.story.telling import describe, message
from bot.text.story.voice import Voice
from models.league.champions import shipped_champions
from models.league.sides import Side
from models.records.leavers import Leaver
from models.records.timeline import LAST_TAKEDOWN, Kind
from models.story.ending import Finish
from models.story.feats import Feats
from models.story.headline import headline_of
from models.story.plays import Play
from models.story.story import Story, tell
from tests.support.games import record_of
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS, event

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
    return event(1_501_000, kind, side=1, **{"actor": 6} | fields)


def called(kind):
    return event(1_500_000, kind, side=1, actor=7)


def told(*events, names=NAMES, before=(EARLIER_KILL,), hero=None):
    feats = Feats.of([*before, *events], [SimpleNamespace(slot=6, steals=1)])
    story = Story(None, Side.RED, None, None, [], feats, names).about(hero)
    takedowns = tuple(event for event in events if event.kind <= LAST_TAKEDOWN)
    return " ".join(narrate(Voice(story), Play(0, 1, 0.6, 0.3, takedowns))).strip()


def story_of(seed, slot=None):
    return tell(record_of(make_game(seed)), MODELS, shipped_champions(), slot)


@pytest.mark.parametrize(
    ("events", "text"),
    [
        ([kill(6, 0, helpers=1 << 5, **TOP)], "Graves caught Garen in top lane."),
        (
            [kill(8, 0), kill(8, 1), kill(8, 2), kill(3, 9), kill(7, 3), red(Kind.BARON)],
            "Ashe got three kills in mid lane as Red won the fight 4 for 1. Baron followed.",
        ),
        (
            [event(1_490_000, Kind.BARON), called(Kind.ACE)]
            + [kill(max(victim + 4, 6), victim, **PIT) for victim in range(5)],
            "Blue took Baron, but Red aced them at the Baron pit, 5 for 0 with three to Graves.",
        ),
        (
            [kill(0, 5), kill(0, 7), kill(6, 1), red(Kind.BARON, helpers=0b1111)],
            "Red went 1 for 2 in mid lane, but Graves stole Baron.",
        ),
        (
            [*(kill(7, victim) for victim in range(5)), called(Kind.ACE), called(Kind.PENTAKILL)],
            "Red aced Blue in mid lane, 5 for 0 with a pentakill for Zed.",
        ),
        (
            [*(kill(5 + n % 3, n % 5) for n in range(6)), called(Kind.ACE)],
            "Red won a long brawl in mid lane, 6 for 0.",
        ),
        (
            [kill(7, 2, shutdown=700), kill(3, 7)],
            "Red went 1 for 1 in mid lane, but Zed got the shutdown on Ahri.",
        ),
        (
            [kill(5, 0, **TOP), kill(8, 3, x=13_000, y=1000)],
            "Darius caught Garen in top lane and Ashe got Jinx in bot lane, 2 for 0.",
        ),
        (
            [
                kill(5 + n, n, **where)
                for where in (TOP, {"x": 13_000, "y": 1000})
                for n in range(4)
            ],
            "Red won fight after fight, in top lane and in bot lane: 8 for 0 in all.",
        ),
        ([kill(-1, 3)], "Blue lost a player to an execution in mid lane."),
        (
            [kill(0, 6), red(Kind.INHIBITOR, target=2), event(1_502_000, Kind.ELDER)],
            "Blue struck in mid lane, but Red took the bot inhibitor. Blue got Elder in return.",
        ),
        ([red(Kind.TOWER, target=2)], "Red took a tower in bot lane."),
    ],
)
def test_a_play_in_words(events, text):
    assert told(*events) == text


def test_first_blood_and_the_soul_need_the_whole_game():
    assert told(kill(7, 2), before=()) == "Zed drew first blood on Ahri in mid lane."
    drakes = [event(ms, Kind.DRAKE, side=1, target=3) for ms in (1, 2, 3)]
    assert "secured Ocean soul" in told(red(Kind.DRAKE, target=3), before=drakes)


def test_a_players_story_speaks_of_us_and_them_and_names_none_of_our_dead():
    assert told(kill(7, 2), hero=7) == "Zed solo-killed Ahri in mid lane."
    assert told(kill(7, 2), hero=2) == "Their Zed got a solo kill in mid lane."
    assert told(red(Kind.INHIBITOR), hero=7) == "We took an inhibitor in their base."
    assert told(red(Kind.INHIBITOR), hero=2) == "They took an inhibitor in our base."


def test_a_timeline_alone_is_told_without_names():
    assert told(kill(7, 2), names={}) == "Red got a solo kill in mid lane."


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
        assert re.search("lane|river|jungle|pit|base|on the map", text)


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
        ([0.5, 0.7, 0.85, 0.95], "Stomp: Red was in control from 5:00"),
        ([0.5, 0.3, 0.12, 0.5, 0.9], "Comeback: Red won from 12%"),
        ([0.5, 0.12, 0.5, 0.6, 0.9], "Slow start: Red took over after 15:00"),
        ([0.5, 0.3, 0.7, 0.3, 0.7, 0.9], "Back and forth: Red won after 3 lead changes"),
        ([0.5, 0.5, 0.45, 0.55, 0.5, 0.5, 0.9], "Close game: Red broke away after 25:00"),
        ([0.5, 0.55, 0.65, 0.7, 0.9], "Steady win: Red pulled away after 5:00"),
        ([0.5, 0.7, 0.95, 0.45, 0.9], "A scare: Red fell from 95% to 45%, but won"),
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
