import gzip
import re

import pytest

from tests.support import games
from tests.support.simulator.generator import make_game

ROW = re.compile(r"[:,] ([^:,]+) \d+/\d+/\d+ (\d+)%")
ZOË = ("puuid-of-zoe", "Zoë", "EUW")


def rows_in(message):
    """The chance and champion of each line that the picture's alt text reads out."""
    return [row[::-1] for row in ROW.findall(message.attachments[0].description)]


async def test_a_real_game_names_who_played_like_a_winner_in_a_loss(server, riot, real_data):
    match = (real_data / "samples" / "EUW1_7891876119.match.json.gz").read_bytes()
    reply = await server.slash("boxscore", match=riot.add_game(gzip.decompress(match)))
    [embed] = reply.embeds

    assert re.fullmatch(r"Garen \(\d\d%\) played like a winner in a loss\.", embed.description)
    assert re.findall("Blue lost|Red won", reply.attachments[0].description) == [
        "Blue lost",
        "Red won",
    ]
    assert [name for _, name in rows_in(reply)][:3] == ["Garen", "Viego", "Vex"]


async def test_a_riot_id_opens_on_that_players_line_and_needs_no_timeline(server, riot):
    riot.add_game(make_game(1, players=[ZOË]).match)
    reply = await server.slash("boxscore", match="Zoë#EUW")
    chance, champion = rows_in(reply)[0]

    assert len(rows_in(reply)) == 10
    assert reply.embeds[0].description.startswith(
        f"A line like **{champion}**'s wins **{chance}%**"
    )
    assert "(usually " in reply.embeds[0].description
    assert "finished game" in reply.embeds[0].footer.text
    assert riot.count("timeline") == 0


async def test_the_storys_button_and_the_menu_work_after_a_restart(server, riot):
    game = make_game(1)
    story = await server.slash("story", match=riot.add_game(game.match, game.timeline))
    title = story.embeds[0].title
    await server.restart()
    riot.calls.clear()

    box = (await server.member.click(story, label="Box score")).response
    await server.member.select(box, ["7"], custom_id=f"boxscore-player:{game.match_id}")

    assert box.embeds[0].description.startswith(f"A line like **{rows_in(box)[7][1]}**")
    assert story.embeds[0].title == title
    assert riot.calls == []


@pytest.mark.parametrize(
    ("spoil", "cause"), [(games.arena, "no two teams"), (games.remake, "remake")]
)
async def test_an_ineligible_game_is_explained(server, riot, spoil, cause):
    reply = await server.slash("boxscore", match=riot.add_game(spoil(make_game(1)).match))
    assert cause in reply.content


async def test_a_new_champions_name_stays_text(server, riot):
    game = games.next_season(make_game(1, players=[ZOË]))
    game.match["info"]["participants"][0]["championName"] = "[New](x)"
    riot.add_game(game.match)
    reply = await server.slash("boxscore", match="Zoë#EUW")
    assert r"**\[New\](x)**" in reply.embeds[0].description


async def test_only_the_names_that_the_picture_cannot_draw_are_in_the_text(server, riot):
    game = make_game(1, players=[ZOË, ("puuid-of-faker", "페이커_", "KR1")])
    reply = await server.slash("boxscore", match=riot.add_game(game.match))
    assert f"**{rows_in(reply)[1][1]}** · 페이커\\_" in reply.embeds[0].description
    assert "Zoë" not in reply.embeds[0].description
    assert not reply.embeds[0].fields


async def test_what_cost_a_line_is_told_only_in_private(server, riot):
    game = make_game(1, players=[ZOË])
    game.match["info"]["participants"][0] |= {"deaths": 15, "assists": 0}
    riot.add_game(game.match)
    public = await server.slash("boxscore", match="Zoë#EUW")
    menu = f"boxscore-player:{game.match_id}"
    private = (await server.member.select(public, ["0"], custom_id=menu)).response

    assert "Deaths 15" not in public.embeds[0].description
    assert "Deaths 15" in private.embeds[0].description
    assert private.ephemeral
