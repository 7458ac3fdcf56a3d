import msgspec
import pytest

from models.draft.board.board import Board

BLUE, RED = "🔵", "🔴"


def names(team):
    return {pick.rsplit(" ", 1)[0] for pick in team.split(", ")}


async def test_a_red_first_tournament_draft(server, board_from):
    board = await board_from(side="Red", first="Red", order="tournament")
    steps = [
        ("Your ban · ban 1 of 6", "ban", "zed"),
        ("Blue bans · ban 2 of 6", "ban", "them: yasuo"),
        ("Your ban · ban 3 of 6", "ban", "us: yone, them: akali, us: lux, them: nami"),
        ("Your pick · pick 1 of 10", "pick", "jinx"),
        ("Blue picks two · picks 2 and 3 of 10", "pick", "darius j4"),
        ("Your two picks · picks 4 and 5 of 10", "pick", "lee"),
        ("Your pick · pick 5 of 10", "pick", "thresh"),
        ("Blue picks · pick 6 of 10", "pick", "mf"),
        ("Blue bans · second bans, 7 of 10 · then Blue picks", "ban", "sett"),
        ("Your ban · second bans, 8 of 10", "ban", "ori, viktor, braum"),
        ("Blue picks · pick 7 of 10", "pick", "syndra"),
        ("Your two picks · picks 8 and 9 of 10", "pick", "garen ahri"),
        ("Blue picks · pick 10 of 10", "pick", "lulu"),
    ]
    for turn, command, champions in steps:
        assert board.turn.startswith(turn)
        assert command == "ban" or not (board.labels("ban") or "Bans for" in board.text)
        assert await server.slash(command, champion=champions) is None
    assert board.turn == "Draft complete"
    assert names(board.side(RED)) == {"Garen", "Lee Sin", "Ahri", "Jinx", "Thresh"}
    assert names(board.side(BLUE)) == {"Darius", "Jarvan IV", "Syndra", "Miss Fortune", "Lulu"}


async def test_a_fearless_series_in_which_sides_and_first_pick_change(server, board_from):
    board = await board_from(order="tournament")
    await server.slash("pick", champion="garen darius j4 lee ahri syndra mf jinx thresh lulu")
    await board.click("Next Fearless game")

    await board.click("We're Red")
    await server.slash("pick", champion="us: sett")
    assert "Fearless series" in (await server.slash("pick", champion="ahri")).content
    await server.slash("pick", champion="ornn vi viego ori viktor ezreal cait nami braum")
    assert names(board.side(RED)) == {"Sett", "Viego", "Orianna", "Caitlyn", "Nami"}
    await board.click("Next Fearless game")

    await server.restart()
    assert "assuming Blue picks first" in board.turn
    await server.slash("pick", champion="jax")
    assert board.turn.startswith("Your two picks")
    played = next(line for line in board.text.splitlines() if "Fearless:" in line)
    assert played.count(",") == 19
    assert not [label for label in board.labels("pick") if label.rsplit(" ", 1)[0] + "," in played]


async def test_a_wrong_assumption_is_shown_and_mended_in_one_tap(server, board_from):
    board = await board_from("pick", champion="garen darius j4")
    assert "assuming Blue picks first" in board.turn
    await board.click("Red picks first")
    assert (board.side(RED), names(board.side(BLUE))) == ("Garen top", {"Darius", "Jarvan IV"})
    assert board.turn == "Red picks two · picks 4 and 5 of 10"


async def test_both_teams_may_ban_one_champion(server, board_from):
    board = await board_from(bans="zed")
    assert await server.slash("ban", champion="them: zed") is None
    assert board.turn.startswith("Both teams ban · 2 of 10 in")
    assert board.text.count("Zed") == 1


@pytest.mark.parametrize("command", ["pick", "ban"])
async def test_a_teammate_starts_no_second_board(server, board_from, command):
    board = await board_from(blue="garen")
    assert "Only its author" in (await server.slash(command, server.other, champion="ahri")).content
    assert [message.id for message in server.channel.history()] == [board.message.id]


async def test_a_teammate_s_old_board_does_not_take_the_pick(server, board_from, monkeypatch):
    await board_from(by=server.other)
    later = server.app.clock.now() + 7200
    monkeypatch.setattr(server.app.clock, "now", lambda: later)
    await board_from()
    assert "Only its author" in (await server.slash("pick", server.other, champion="ahri")).content


async def test_a_private_board_is_kept_from_others(server, board_from):
    await board_from(blue="garen", private=True)
    result = await server.other.slash(server.channel, "pick", champion="ahri")
    assert "this starts one" in result.response.content
    assert "Garen" not in result.followups[0].embeds[0].description


async def test_two_picks_at_once_share_a_board(wire, app):
    for name in ("garen", "ahri"):
        last = await wire.slash("pick", champion=name)
    await last.acknowledged()
    await wire.bot.finish_replies()
    ((state,),) = await app.db.all("SELECT state FROM draft_boards")
    assert len(msgspec.json.decode(state, type=Board).lineup.picks) == 2


async def test_undo_takes_back_a_change_of_side_and_no_pick_with_it(server, board_from):
    board = await board_from()
    await server.slash("pick", champion="garen")
    before = board.text
    await board.click("We're Red")
    await board.click("Undo")
    assert board.text == before
    await board.click("Undo")
    assert (board.embed.title.split()[0], board.side(BLUE)) == ("Blue", "")
