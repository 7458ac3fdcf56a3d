import dataclasses

import pytest

from bot.startup import background
from models.errors import because
from models.league.champions import Champion, Champions

BLUE, RED = "🔵", "🔴"
FULL = {"blue": "garen lee sin ahri jinx thresh", "red": "darius/j4/syndra/mf/lulu"}


async def test_a_whole_draft_pick_by_pick_across_a_restart(server, board_from):
    board = await board_from()
    await server.slash("ban", champion="zed, yasou, asol")
    banned = board.labels("ban")[0].removeprefix("Ban ")
    await board.click(f"Ban {banned}")
    assert f"Banned: Zed, Yasuo, Aurelion Sol, {banned}" in board.text
    await board.click("Undo")

    for champion in ("lee", "darius", "j4", "jinx", "thresh"):
        assert await server.slash("pick", champion=champion) is None  # no receipt is left
    await server.restart()
    for champion in ("syndra", "mf", "ahri"):
        await server.slash("pick", champion=champion)
    suggested = board.labels("pick")[0]
    await board.click(suggested)
    assert "Red's best answers" in board.text
    await server.slash("pick", champion="Lulu (Red)")

    assert board.side(BLUE) == f"{suggested}, Lee Sin jungle, Ahri mid, Jinx bot, Thresh support"
    assert board.side(RED) == (
        "Darius top, Jarvan IV jungle, Syndra mid, Miss Fortune bot, Lulu support"
    )
    assert board.labels("pick") == board.labels("ban") == []
    assert [message.id for message in server.channel.history()] == [board.message.id]
    assert (await server.picture(board.message)).startswith(b"\x89PNG")
    assert "Lee Sin" in board.message.attachments[0].description
    assert "months behind (last learned patch 26.10)" in board.embed.footer.text
    assert "complete" in (await server.slash("pick", champion="teemo")).content


async def test_several_picks_catch_up_in_turn_unless_a_side_is_named(server, board_from):
    board = await board_from("pick", champion="garen darius j4")
    assert (board.side(BLUE), board.side(RED)) == ("Garen top", "Darius top, Jarvan IV jungle")
    await board.click("Undo")
    await server.slash("pick", champion="them: darius j4 mf")
    assert (board.side(BLUE), board.side(RED).count(",")) == ("", 2)
    await board.click("Undo")
    await server.slash("pick", champion="garen darius j4 red kayn ahri syndra mf jinx thresh lulu")
    assert board.side(BLUE) == "Garen top, Kayn jungle, Ahri mid, Jinx bot, Thresh support"


async def test_a_refused_change_says_how_to_go_on(server, board_from):
    board = await board_from(blue="garen", bans="none")
    assert "/remove or Undo" in (await server.slash("pick", champion="garen")).content
    assert "listed twice" in (await server.slash("pick", champion="ahri ahri")).content
    assert "names no champion" in (await server.slash("ban", champion="none")).content
    assert "Banned" not in board.text


async def test_the_board_says_where_it_has_few_games(board_from):
    board = await board_from(blue="yuumi top", patch="30.1")
    assert "almost no games of Yuumi top" in board.text
    assert "the model has no games from 30.1" in board.text


async def test_a_suggestion_gives_the_chance_that_it_promised(board_from):
    board = await board_from(blue="garen", red="ahri", side="Red")
    promised = float(board.embed.fields[0].value.split("**")[3].rstrip("%"))
    await board.click(board.labels("pick")[0])
    assert float(board.embed.title.split()[1].rstrip("%")) == pytest.approx(promised, abs=0.11)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"blue": "mal"}, "Malphite or Malzahar"),
        ({"red": "@everyone"}, "No champion is called “everyone”"),
        ({"blue": "zed", "bans": "zed"}, "Zed is already banned"),
        ({"blue": "mf", "red": "mf"}, "Miss Fortune is already picked by Blue"),
        ({"patch": "soon"}, "not a patch"),
    ],
)
async def test_a_mistake_is_told_privately(server, options, message):
    reply = await server.slash("draft", **options)
    assert reply.ephemeral
    assert message in reply.content


async def test_roles_are_fixed_by_menu_or_by_typing(server, board_from):
    board = await board_from(**FULL)
    await board.choose("Garen to mid, Ahri to top")
    assert board.side(BLUE).startswith("Ahri top, Lee Sin jungle, Garen mid")
    await server.slash("pick", champion="lulu mid")
    assert board.side(RED).endswith("Lulu mid, Miss Fortune bot, Syndra support")
    await server.slash("remove", champion="syndra")
    assert "Syndra" not in board.side(RED)


async def test_side_rank_model_and_role_switches(board_from):
    board = await board_from(blue="kayle", red="lee sin")
    await board.click("We're Red")
    assert board.embed.title.startswith("Red")
    await board.choose("For support only")
    assert [label.split()[-1] for label in board.labels("pick")] == ["support"] * 5
    seen = {board.text}
    for setting in ("Solo queue, Iron", "Pro play"):
        await board.choose(setting)
        seen.add(board.text)
    assert len(seen) == 3
    assert "pro games" in board.text


async def test_a_fearless_series_rules_out_earlier_picks(server, board_from):
    board = await board_from(**FULL, fearless="nami")
    await board.choose("Next Fearless game")
    assert board.side(BLUE) == ""
    assert "Fearless: Nami, Garen" in board.text
    assert "Fearless series" in (await server.slash("pick", champion="lulu")).content


async def test_only_the_author_edits_until_the_board_is_open(server, board_from):
    board = await board_from(blue="garen")
    (refusal,) = (await board.click("We're Red", by=server.other)).followups
    assert refusal.ephemeral
    assert "Only its author" in refusal.content
    assert board.embed.title.startswith("Blue")

    await board.choose("Let anyone")
    await server.slash("pick", by=server.other, champion="ahri them")
    assert board.side(RED) == "Ahri mid"
    (refusal,) = (await board.choose("Let only the author", by=server.other)).followups
    assert "Only the board's author" in refusal.content

    await board.choose("Let only the author")
    own = await board_from(by=server.other)
    await server.slash("pick", by=server.other, champion="jinx")
    assert (own.side(BLUE), board.side(BLUE)) == ("Jinx bot", "Garen top")


async def test_a_pick_stays_in_its_channel(server, board_from):
    board = await board_from(blue="garen")
    await server.member.slash(server.guild.create_text_channel("other"), "pick", champion="ahri")
    assert "Ahri" not in board.embed.description


async def test_a_private_board_is_edited_in_place_then_posted_anew(server, board_from):
    board = await board_from(private=True)
    await server.slash("pick", champion="garen")
    assert board.message.ephemeral
    assert board.side(BLUE) == "Garen top"
    await server.restart()
    again = await board_from("pick", champion="ahri")
    assert again.message.ephemeral
    assert (again.side(BLUE), again.side(RED)) == ("Garen top", "Ahri mid")


async def test_a_board_that_cannot_be_edited_is_posted_anew(server, board_from):
    await board_from(blue="garen")
    await server.env.advance_time(1000)
    again = await board_from("pick", champion="ahri")
    assert not again.message.ephemeral
    await server.slash("pick", champion="jinx")
    assert again.side(RED) == "Ahri mid, Jinx bot"
    assert (await board_from("board")).side(RED) == again.side(RED)


async def test_a_board_in_a_direct_message(server):
    user = server.env.create_user("alone")
    message = (await user.slash("draft", blue="garen")).response
    await user.slash("pick", champion="ahri")
    assert "Ahri" in message.embeds[0].description
    await server.restart()
    (again,) = (await user.slash("pick", champion="jinx")).followups
    assert "**Ahri** mid, **Jinx** bot" in again.embeds[0].description


async def test_an_old_board_is_pruned(server, board_from, monkeypatch):
    old = await board_from()
    later = server.app.clock.now() + 8 * 86_400
    monkeypatch.setattr(server.app.clock, "now", lambda: later)
    await background.housekeeping(server.app).step()
    assert "expired" in (await old.click("We're Red")).followups[0].content


async def test_a_withheld_model_shows_nothing_and_changes_nothing(server, board_from):
    shelf = server.app.models
    shelf.overwrite(
        "pro",
        dataclasses.replace(shelf.load("pro"), withheld=because("verbatim", text="it did badly")),
    )
    board = await board_from()
    assert "withheld" in (await board.choose("Pro play")).followups[0].content
    await server.slash("pick", champion="garen")
    assert board.side(BLUE) == "Garen top"


async def test_a_champion_newer_than_the_data(server, board_from):
    server.app.names.current = Champions(
        [*server.app.champions, Champion(9999, "Newt", "Newt", ())]
    )
    board = await board_from(blue="newt jungle")
    assert "Newt is newer than the data, and counts as average" in board.text


async def test_the_fullest_board_fits_in_a_message(server, board_from):
    longest = sorted((champion.name for champion in server.app.champions), key=len, reverse=True)
    lists = {
        "blue": longest[:3],
        "red": longest[3:6],
        "bans": longest[6:15],
        "fearless": longest[15:75],
    }
    board = await board_from(**{option: ",".join(names) for option, names in lists.items()})
    assert len(board.labels("pick")) == 5
    assert len(board.embed) < 6000


async def test_autocomplete(server, board_from):
    async def offered(command, option, text, **filled):
        choices = await server.member.autocomplete(server.channel, command, option, text, **filled)
        assert len(choices) <= 25
        assert all(len(c["name"]) <= 100 and c["name"].startswith(c["value"]) for c in choices)
        return [choice["value"] for choice in choices]

    assert len(await offered("draft", "blue", "")) == 25
    assert await offered("draft", "blue", "j4, mal", red="malph") == ["j4, Malzahar"]
    assert await offered("draft", "blue", "garen " * 16 + "miss") == []
    await board_from(blue="jinx", bans="zed")
    assert await offered("pick", "champion", "jh") == ["Jhin (Red)", "Jhin (Blue)"]
    assert await offered("pick", "champion", "garen jh") == ["garen Jhin"]
    assert await offered("pick", "champion", "us jh") == ["Jhin (Blue)"]
    assert await offered("pick", "champion", "jinx mid") == ["jinx mid"]
    assert await offered("ban", "champion", "ze") == ["Zeri", "Zed"]
    assert await offered("remove", "champion", "") == ["Jinx", "Zed"]
