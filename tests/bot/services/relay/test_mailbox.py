import re

import msgspec
import pytest
from msgspec.structs import replace

from bot.files.records import records_at
from bot.riot.league_client.session import read_champion_select
from bot.services.relay.mailbox import Mailbox, MisuseError, Note
from models.draft.board.client_link import LinkState
from models.errors import ExplainedError
from models.story.story import tell
from tests.support.client_games import read_pair, scrim
from tests.support.errors import refused
from tests.support.league_client import ranked_draft
from tests.support.simulator.generator import make_game

MAILBOX = Mailbox(10**18, 2 * 10**18, "-_" + "t" * 66)
NOTE = Note(LinkState.DRAFTING, read_champion_select(msgspec.json.encode(ranked_draft()[-1])))


@pytest.fixture(scope="module")
def game():
    return read_pair(*scrim(make_game(1)))


def test_a_code_is_one_plain_word_and_is_read_with_what_was_copied_around_it():
    assert re.fullmatch(r"[a-z][\w-]+", MAILBOX.code)
    assert Mailbox.of_code(f" `{MAILBOX.code}`\r\n") == MAILBOX
    assert MAILBOX.token not in repr(MAILBOX)


@pytest.mark.parametrize("code", ["", MAILBOX.code[:70], MAILBOX.code + "/../x", "https://a.test"])
def test_anything_else_is_no_code(code):
    with refused(ExplainedError, "not a board.s code"):
        Mailbox.of_code(code)


def test_a_whole_draft_fits_a_message_and_only_its_line_opens_it():
    sealed = MAILBOX.seal(NOTE)
    assert MAILBOX.open(sealed) == NOTE and len(sealed) < 1000
    for other in ("", "hello", f"{sealed} @everyone", Mailbox(1, 2, "u" * 68).seal(NOTE)):
        with pytest.raises(MisuseError):
            MAILBOX.open(other)


@pytest.mark.parametrize(
    "note",
    [
        {"state": "drafting"},
        {"state": "expired"},
        {"state": "waiting", "text": "hello"},
        {"state": "drafting", "select": {"stage": "drafting", "bans": [1] * 11}},
        {"state": "drafting", "select": {"stage": "drafting", "seats": [{"side": 0, "role": 5}]}},
    ],
)
def test_a_note_that_follow_would_not_write_is_refused(note):
    with pytest.raises(MisuseError):
        MAILBOX.open(MAILBOX.seal(note))


def test_a_scrim_arrives_with_none_of_its_text(game):
    players = tuple(replace(player, champion_name="hello") for player in game.players)
    sent = replace(game, match_id="hello", tier="hello", players=players)
    opened = MAILBOX.open_scrim(MAILBOX.seal_scrim(sent))
    assert "hello" not in repr(opened) and opened.from_client
    assert opened.timeline.takedowns == game.timeline.takedowns


@pytest.mark.parametrize(
    "change",
    [{"queue": 420, "custom": False}, {"mode": "hello"}, {"players": ()}, {"timeline": None}],
)
def test_any_other_game_is_refused(game, change):
    with pytest.raises(MisuseError):
        MAILBOX.open_scrim(MAILBOX.seal_scrim(replace(game, **change)))


@pytest.mark.parametrize("queue", [420, 430, 450])
async def test_a_recorded_game_is_told_the_same_at_both_ends(app, real_data, queue):
    [game] = records_at([real_data / "client" / f"queue-{queue}.game.json.gz"])
    game, models = replace(game, queue=0, custom=True), await app.models.for_stories()
    arrived = MAILBOX.open_scrim(MAILBOX.seal_scrim(game))
    here, there = (tell(each, models, app.champions) for each in (game, arrived))
    assert here.curve.blue.tolist() == there.curve.blue.tolist()
