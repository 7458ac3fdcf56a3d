import re

import pytest

BLUE, RED = "🔵", "🔴"


def ranked(reply):
    lines = reply.embeds[0].description
    return re.findall(r"^\*\*(.+?)\*\* (\w+) \*\*([\d.]+)%", lines, re.MULTILINE)


def chance(board):
    return float(board.embed.title.split()[1].rstrip("%"))


@pytest.mark.parametrize(
    ("text", "weighed"),
    [
        ("ahri?", {"Ahri"}),
        ("what about ahri", {"Ahri"}),
        ("ahri？", {"Ahri"}),
        ("ahri or syndra", {"Ahri", "Syndra"}),
        ("ahri? ori? lee sin?", {"Ahri", "Orianna", "Lee Sin"}),
        ("ahri vs darius?", {"Ahri"}),
    ],
)
async def test_a_question_is_private_and_commits_nothing(server, board_from, text, weighed):
    board = await board_from(blue="garen", red="darius")
    before = board.text
    reply = await server.slash("pick", champion=text)
    assert reply.ephemeral
    assert {name for name, _, _ in ranked(reply)} == weighed
    assert ("Already picked" in reply.embeds[0].description) == ("darius" in text)
    assert board.text == before


async def test_a_button_commits_at_the_chance_that_was_shown(server, board_from):
    board = await board_from(blue="garen", red="darius j4")
    reply = await server.slash("pick", champion="mid: yone or lux?")
    (name, role, best), (_, other_role, worst) = ranked(reply)
    assert (role, other_role) == ("mid", "mid")
    assert float(best) >= float(worst)
    await server.member.click(reply, label=f"{name} mid")
    assert board.side(BLUE) == f"Garen top, {name} mid"
    assert chance(board) == pytest.approx(float(best), abs=0.11)


async def test_the_enemy_s_pick_and_a_ban_are_weighed_from_their_side(server, board_from):
    board = await board_from()
    theirs = await server.slash("pick", champion="them: zed?")
    ban = await server.slash("ban", champion="zed?")
    assert theirs.embeds[0].title.startswith("If Red picks")
    assert ranked(theirs) == ranked(ban)
    assert "Banned" not in board.text
    await server.member.click(ban, label="Ban Zed")
    assert "Banned: Zed" in board.text


async def test_a_teammate_sees_their_whole_pool_on_a_locked_board(server, board_from):
    await board_from(blue="garen")
    pool = [champion.name for champion in server.app.champions if champion.name != "Garen"][:40]
    await server.slash("pool set", server.other, mid=", ".join(pool))
    reply = await server.slash("pick", server.other, champion="pool?")
    (rest,) = reply.embeds[0].fields
    listed = [name for name, _, _ in ranked(reply)]
    listed += [each.rsplit(" ", 1)[0] for each in rest.value.split(", ")]
    assert sorted(listed) == sorted(pool)


async def test_a_teammate_s_question_is_ranked_by_the_captain_s_team(server, board_from):
    await server.slash("pool set", team="Owls", mid="zoe")
    board = await board_from(team="Owls", suggest="usual")
    assert board.turn.startswith("Your ban")
    assert ranked(await server.slash("pick", server.other, champion="?"))[0][0] == "Zoe"


async def test_more_picks_are_behind_a_button_or_a_role(server, board_from):
    board = await board_from(blue="garen")
    more = (await board.click("More picks", by=server.other)).response
    assert more.ephemeral
    assert len(more.embeds[0].fields) == 4
    for text in ("support?", "them: support?"):
        assert {role for _, role, _ in ranked(await server.slash("pick", champion=text))} == {
            "support"
        }


async def test_a_candidate_that_would_move_a_pick_says_so(server, board_from):
    await board_from(blue="yone mid")
    assert "moves Yone" in (await server.slash("pick", champion="ahri mid?")).embeds[0].description


async def test_a_question_starts_no_board(server):
    reply = await server.slash("pick", champion="ahri?")
    assert (len(ranked(reply)), reply.components) == (1, [])
    assert "no recent board" in (await server.slash("board")).content


@pytest.mark.parametrize("typed", ["", "yon", "mid yon", "them yon"])
async def test_a_choice_gives_its_chance_even_if_its_name_is_submitted(server, board_from, typed):
    board = await board_from(blue="garen", red="darius", side="Red")
    choice, *_ = await server.member.autocomplete(server.channel, "pick", "champion", typed)
    shown = float(re.search(r"([\d.]+)%", choice["name"])[1])
    await server.slash("pick", champion=choice["name"])
    assert chance(board) == pytest.approx(100 - shown if "them" in typed else shown, abs=0.11)
    by_name = board.text
    await board.click("Undo")
    await server.slash("pick", champion=choice["value"])
    assert board.text == by_name


@pytest.mark.parametrize("command", ["pick", "ban"])
@pytest.mark.parametrize("typed", ["ahri?", "ahri or syn", "ahri or ", "them: ze?", "mid?", "?"])
async def test_a_question_s_choices_stay_questions(server, board_from, command, typed):
    board = await board_from()
    before = board.text
    choice, *_ = await server.member.autocomplete(server.channel, command, "champion", typed)
    for text in choice["name"], choice["value"]:
        assert ranked(await server.slash(command, champion=text))
    assert board.text == before


async def test_a_question_in_a_new_board_s_lists_is_weighed_and_not_picked(server):
    result = await server.member.slash(
        server.channel, "draft", blue="garen, ahri or syndra?", red="darius, zed?"
    )
    board, (ours, theirs) = result.response, result.followups
    assert re.findall(r"\*\*(\w+)\*\* \w", board.embeds[0].description) == ["Garen", "Darius"]
    assert {name for name, _, _ in ranked(ours)} == {"Ahri", "Syndra"}
    assert (ranked(theirs)[0][0], theirs.ephemeral) == ("Zed", True)
    await server.member.click(ours, label="Ahri mid")
    assert "**Ahri** mid" in board.embeds[0].description


@pytest.mark.parametrize("option", ["bans", "fearless"])
async def test_a_question_among_the_bans_bans_nobody(server, option):
    assert "take no questions" in (await server.slash("draft", **{option: "yone, zed?"})).content


async def test_a_complete_draft_has_nothing_to_weigh(server, board_from):
    await board_from("pick", champion="garen darius j4 lee ahri syndra mf jinx thresh lulu")
    assert "draft is complete" in (await server.slash("pick", champion="zed?")).content


async def test_a_risk_of_under_a_point_is_left_out(server, board_from):
    await board_from("scout", mid="anivia")
    assert "falls" not in (await server.slash("pick", champion="ahri?")).embeds[0].description


async def test_a_question_in_a_list_is_completed_as_it_stands(server):
    choices = await server.member.autocomplete(server.channel, "draft", "blue", "garen, ahri?")
    assert [choice["value"] for choice in choices] == ["garen, ahri?"]
