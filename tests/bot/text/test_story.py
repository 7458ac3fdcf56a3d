import re
from types import SimpleNamespace

import numpy as np
import pytest

from bot.text.formats import side_name
from bot.text.story.headlines import headline
from bot.text.story.narrator import Narrator
from bot.text.story.telling import describe
from models.league.champions import shipped_champions
from models.league.sides import Side
from models.records.timeline import LAST_TAKEDOWN, Kind
from models.story.feats import Feats
from models.story.headline import headline_of
from models.story.plays import Play
from models.story.story import tell
from tests.support.games import record_of
from tests.support.simulator.generator import make_game
from tests.support.timelines import MODELS, event

NAMES = dict(
    enumerate(["Garen", "Vi", "Ahri", "Jinx", "Lulu", "Darius", "Graves", "Zed", "Ashe", "Nami"])
)
EARLIER_KILL = event(1, Kind.KILL, target=9)


def kill(killer, victim, **fields):
    side = Side.of_slot(victim).other
    return event(900_000, Kind.KILL, side, victim, actor=killer, x=7000, y=7200)._replace(**fields)


def red(kind, **fields):
    return event(901_000, kind, side=1, **{"actor": 6} | fields)


def told(*events, names=NAMES, before=(EARLIER_KILL,), hero=None):
    thief = SimpleNamespace(slot=6, steals=1)
    narrator = Narrator(Feats.of([*before, *events], [thief]), names, hero)
    takedowns = tuple(event for event in events if event.kind <= LAST_TAKEDOWN)
    return narrator.describe(Play(0, 1, 0.6, 0.3, takedowns))


@pytest.mark.parametrize(
    ("events", "text"),
    [
        (
            [kill(8, 0), kill(8, 1), kill(8, 2), kill(3, 9), kill(7, 3), red(Kind.BARON)],
            "Red won a fight 4 for 1 and took Baron, led by Ashe (3 kills)",
        ),
        (
            [kill(0, 5), kill(0, 7), kill(6, 1), red(Kind.BARON, helpers=0b1111)],
            "Red lost a fight 1 for 2 but stole Baron, with the kill for Graves",
        ),
        (
            [kill(7, victim) for victim in range(5)],
            "Red won a fight 5 for 0 in mid lane, led by Zed (5 kills)",
        ),
        (
            [kill(7, victim) for victim in range(5)]
            + [event(900_000, kind, side=1, actor=7) for kind in (Kind.ACE, Kind.PENTAKILL)],
            "Red aced Blue 5 for 0 in mid lane, with a pentakill for Zed",
        ),
        (
            [kill(7, 2, shutdown=700), kill(3, 7)],
            "Red traded kills 1 for 1 in mid lane and shut down Ahri, with the kill for Zed",
        ),
        (
            [kill(5, 0, x=1000, y=13_000), kill(-1, 3, x=13_000, y=1000)],
            "Red went 2 for 0 across the map, led by Darius",
        ),
        ([kill(-1, 3)], "Red saw Jinx executed in mid lane"),
        (
            [
                kill(0, 6),
                red(Kind.TOWER),
                red(Kind.INHIBITOR, target=2),
                event(902_000, Kind.ELDER),
            ],
            "Red lost Graves but took a top tower and the bot inhibitor; Blue took Elder",
        ),
        ([red(Kind.OTHER_MONSTER), red(Kind.DRAKE)], "Red took a drake and an epic monster"),
    ],
)
def test_a_play_in_words(events, text):
    assert told(*events) == text


def test_first_blood_and_the_soul_need_the_whole_game():
    assert told(kill(7, 2), before=()) == "Red drew first blood in mid lane, with the kill for Zed"
    drakes = [event(ms, Kind.DRAKE, side=1, target=3) for ms in (1, 2, 3)]
    assert told(red(Kind.DRAKE, target=3), before=drakes) == "Red took Ocean soul"


def test_a_players_story_is_in_their_words():
    assert told(kill(7, 2), hero=7) == "Zed picked off Ahri in mid lane"
    assert told(red(Kind.BARON), hero=7) == "Zed's team took Baron"
    assert told(red(Kind.BARON), hero=2) == "The enemy took Baron"


def test_a_timeline_alone_is_told_without_names():
    assert told(kill(7, 2), names={}) == "Red picked off a champion in mid lane"


@pytest.mark.parametrize("seed", range(12))
def test_every_moment_starts_with_the_gainer_and_gives_the_whole_score(seed):
    story = tell(record_of(make_game(seed)), MODELS, shipped_champions())
    for moment in story.moments(99):
        side = Side.BLUE if moment.after > moment.before else Side.RED
        kills = [e.side for e in moment.play.events if e.kind == Kind.KILL]
        score = [f"{kills.count(side)} for {kills.count(side.other)}"] * (len(kills) > 1)
        assert describe(story, moment).startswith(f"{side_name(side)} ")
        assert re.findall(r"\d+ for \d+", describe(story, moment)) == score


@pytest.mark.parametrize(
    ("every_five_minutes", "line"),
    [
        ([0.5, 0.7, 0.85, 0.95], "Stomp: Red was in control from 5:00"),
        ([0.5, 0.3, 0.12, 0.5, 0.9], "Comeback: Red won from 12%"),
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
    story = SimpleNamespace(headline=facts, champion=None, winner=Side.RED, missing_ms=0)
    assert headline(story) == line
