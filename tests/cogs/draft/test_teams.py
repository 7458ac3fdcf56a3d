import asyncio

import pytest

from bot.services.draft.teams import MOST_TEAMS
from bot.store.teams import Place
from models.league.champions import shipped_champions
from tests.support.members import link


def number(name):
    return shipped_champions().named(name).id


def text(message):
    return message.embeds[0].description


async def test_a_captain_types_a_team_and_drafts_from_it(server, board_from):
    await server.slash("pool set", team="Night Owls", top="kled", mid="ahri, ori")
    saved = await server.slash("pool set", team=" night  OWLS", top="sett")
    assert saved.embeds[0].title == "Night Owls"
    assert text(saved) == "**Top** Sett\n**Mid** Ahri, Orianna"
    assert "empty" in text(await server.slash("pool show"))
    board = await board_from(team="night owls")
    assert {"Sett top", "Ahri mid"} <= set(board.labels("pick"))
    assert "**Night Owls** has nothing free for jungle, bot and support" in board.text


async def test_a_team_is_its_captains_alone(server):
    await server.slash("pool set", team="Owls", top="kled")
    for command in ("pool show", "pool clear", "roster show", "roster clear", "scout", "draft"):
        assert (
            "no saved team" in (await server.slash(command, by=server.other, team="Owls")).content
        )
    assert "Yours are Owls" in (await server.slash("pool show", team="Owl")).content
    assert "empty" in text(await server.slash("roster show"))


async def test_a_members_pool_serves_until_champions_are_typed(server):
    await server.slash("pool set", by=server.other, top="kled", mid="lux")
    await server.slash("roster set", team="Owls", mid=server.other)
    shown = await server.slash("roster set", team="Owls", top=server.other)
    assert text(shown) == f"**Top** <@{server.other.id}>: Kled"
    assert text(await server.slash("pool set", team="Owls", top="sett")).endswith(">: Sett")
    assert "not kept" in text(await server.slash("pool clear", team="Owls", role=0))
    assert await server.app.teams.names(server.member.id) == []


async def test_a_players_mastery_fills_their_role(server, riot):
    riot.set_mastery(riot.add_player("Friend", "EUW"), {number("Ivern"): 900, number("Kled"): 100})
    assert "**Jungle** Ivern" in text(
        await server.slash("pool mastery", player="Friend#EUW", team="A")
    )
    assert "**Top** Kled" in text(await server.slash("pool mastery", player="Friend#EUW", role=0))


async def test_a_linked_accounts_mastery_stands_in_for_a_pool(server, riot, board_from):
    riot.set_mastery(await link(server, riot, "Ana"), {number("Ivern"): 90_000})
    assert (await board_from()).labels("pick")[0] == "Ivern jungle"
    board = await board_from(suggest="pool")
    assert board.labels("pick") == ["Ivern jungle"]
    await server.slash("roster set", by=server.admin, jungle=server.member)
    assert "Ivern" in text(await server.slash("roster show", by=server.other))
    assert riot.count("mastery") == 1


async def test_an_account_linked_elsewhere_is_not_shown_to_a_captain(server, riot):
    riot.set_mastery(await link(server, riot, "Ana"), {number("Ivern"): 90_000})
    await server.app.db.write("UPDATE links SET guild_id = 1")
    shown = await server.slash("roster set", by=server.other, team="A", jungle=server.member)
    assert "nothing saved" in text(shown)


async def test_a_board_does_not_need_riot_to_answer(server, riot, board_from):
    await link(server, riot, "Ana")
    riot.fail(404, endpoint="mastery")
    board = await board_from()
    await server.slash("pick", champion="garen")
    assert "Garen" in board.side("🔵")
    assert riot.count("mastery") == 1


async def test_typed_opponents_are_saved_and_last_a_series(server, board_from):
    board = await board_from()
    await server.slash("scout", team="Rivals", mid="anivia, lux")
    await server.slash("scout", top="kled")
    await server.slash("pick", champion="garen, anivia")
    await board.choose("Next Fearless")
    assert "Top: Kled\nMid: Lux" in board.text
    assert "Mid: Anivia, Lux" in (await board_from(opponents="rivals", side="Red")).text
    later = await board_from()
    await server.slash("scout", team="Rivals")
    assert "Mid: Anivia, Lux" in later.text


async def test_opponents_are_saved_beside_a_locked_board(server, board_from):
    board = await board_from()
    saved = await server.slash("scout", server.other, team="Rivals", mid="anivia")
    assert "saved as **Rivals**" in saved.content
    assert "favourites" not in board.text
    assert "Only its author" in (await server.slash("scout", server.other, team="Rivals")).content
    assert "Mid: Anivia" in (await board_from(by=server.other, opponents="Rivals")).text


async def test_a_teams_name_stays_text(server):
    name = "**@everyone** '); --"
    saved = await server.slash("pool set", team=name, top="kled")
    assert saved.embeds[0].title.startswith("\\*\\*@\u200beveryone")
    assert await server.app.teams.names(server.member.id) == [name]
    assert "name needs" in (await server.slash("pool set", team="\u200b", top="kled")).content


async def test_teams_are_limited(server):
    for n in range(MOST_TEAMS):
        await server.app.teams.set_picks(server.member.id, str(n), {0: {86: 0.75}})
    assert "at most 25" in (await server.slash("pool set", team="More", top="kled")).content
    assert "Kled" in text(await server.slash("pool set", team="3", top="kled"))


@pytest.mark.parametrize(("who", "left"), [("member", []), ("other", [(2,)])])
async def test_erasure_reaches_a_captain_and_their_players(server, who, left):
    await server.slash("roster set", team="Owls", top=server.other)
    await server.slash("pool set", team="Owls", mid="ahri")
    await server.slash("unlink", by=getattr(server, who))
    assert await server.app.db.all("SELECT role FROM team_places") == left


async def test_a_player_whose_pool_is_banned_out_gets_the_usual_picks(server, board_from):
    await server.slash("pool set", team="Owls", top="sett", mid="ahri, ori")
    board = await board_from(team="Owls", blue="vi, jinx, lulu", bans="ahri ori")
    assert {label.split()[-1] for label in board.labels("pick")} == {"top", "mid"}
    assert "Picks for Blue, from Owls" in board.text
    assert "**Owls** has nothing free for mid" in board.text


async def test_the_pool_on_a_teams_board_is_the_teams_unless_a_teammate_has_one(server, board_from):
    await server.slash("pool set", team="Owls", mid="zoe")
    await server.slash("pool set", mid="lux")
    await board_from(team="Owls")
    for asker in (server.member, server.other):
        assert text(await server.slash("pick", asker, champion="pool?")).startswith("**Zoe**")
    await server.slash("pool set", server.other, top="kled")
    assert text(await server.slash("pick", server.other, champion="pool?")).startswith("**Kled**")


async def test_changes_made_at_once_are_all_kept(app):
    pools, teams = app.pools, app.teams
    await pools.save(1, {4: "lux"})
    await asyncio.gather(
        pools.save(1, {0: "kled"}),
        pools.clear(1, 4),
        pools.save(1, {2: "ahri"}),
        *(teams.set_members(9, None, {role: 100 + role}) for role in range(3)),
        *(teams.set_members(1, "Owls", {role: 100 + role}) for role in range(3)),
    )
    assert await pools.of_member(1) == {0: [number("Kled")], 2: [number("Ahri")]}
    for owner, name in ((9, None), (1, "Owls")):
        assert await teams.store.get(owner, name) == {role: Place(100 + role) for role in range(3)}


async def test_a_roster_and_a_named_team_with_one_owners_id_stay_apart(app):
    await app.teams.set_members(1, None, {0: 100})
    await app.teams.set_members(1, "Owls", {1: 101})
    assert await app.teams.store.get(1, "Owls") == {1: Place(101)}
    await app.teams.clear(1, "owls")
    assert await app.teams.store.get(1, None) == {0: Place(100)}


@pytest.mark.parametrize(("team", "why"), [("\u200b", "name"), ("One more", str(MOST_TEAMS))])
async def test_a_team_that_cannot_be_saved_costs_no_call(server, riot, team, why):
    for n in range(MOST_TEAMS):
        await server.app.teams.set_members(server.member.id, f"Team {n}", {0: 1})
    assert why in (await server.slash("scout", opponents="Foe#EUW", team=team)).content
    assert why in (await server.slash("pool mastery", player="Foe#EUW", team=team)).content
    assert riot.calls == []
