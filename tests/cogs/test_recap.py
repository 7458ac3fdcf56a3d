import pytest
from msgspec.structs import replace

from bot.store.records import Packed, RecordStore
from tests.support import games
from tests.support.members import finish_game, link, made_up_game

WINNER = 0 if made_up_game(1).match["info"]["participants"][0]["win"] else 5
LOSER = 5 - WINNER


def menu_of(reply):
    return reply.components[0]["components"][0]


def play(riot, slots, count, **kind):
    return [finish_game(riot, slots, ago=4000 * (count - n), **kind) for n in range(count)]


def first_player_leaves(game):
    game = games.with_info(game)
    for mate in game.match["info"]["participants"][1:5]:
        mate["challenges"] = {"hadAfkTeammate": 1}
    return game


@pytest.fixture
def riot(riot):
    riot.app_limits = "500:10"
    return riot


async def test_a_recap_has_its_figures_and_picture(server, riot):
    ana = await link(server, riot, "Ana")
    for number in range(11):
        finish_game(riot, {number % 10: ana}, seed=number % 4, ago=4000 * (20 - number))

    reply = await server.slash("recap", games=10)
    embed = reply.embeds[0]
    assert embed.title.startswith("member: ")
    assert embed.title.endswith("in the last 10 games")
    assert reply.ephemeral
    for line in ("Trend", "Lane", "Champions", "Roles", "Queue"):
        assert f"**{line}**" in embed.description
    assert "Too few" not in embed.description
    assert (await server.picture(reply)).startswith(b"\x89PNG")

    short = await server.slash("recap", member=server.member, games=3)
    assert short.embeds[0].description.startswith("**Too few games")


async def test_the_roster_recap_takes_games_played_on_one_team(server, riot):
    members = (server.member, server.other, server.admin)
    a, b, c = [await link(server, riot, name, by) for name, by in zip("ABC", members, strict=True)]
    await server.app.teams.set_members(
        server.guild.id, None, {i: m.id for i, m in enumerate(members)}
    )
    for slots in ({0: a, 1: b, 2: c}, {5: a, 6: b, 9: c}, {0: a, 1: b}, {0: a, 1: b, 5: c}):
        finish_game(riot, slots)

    title = (await server.slash("recap", roster=True)).embeds[0].title
    assert title == "The roster: 1–1 in the last 2 games"


async def test_a_roster_with_one_linked_member_shows_only_highlights(server, riot):
    play(riot, {LOSER: await link(server, riot, "Ana")}, 2)
    await server.app.teams.set_members(
        server.guild.id, None, {0: server.member.id, 1: server.other.id}
    )
    [embed] = (await server.slash("recap", roster=True)).embeds
    assert embed.title == "The roster: recent Rift highlights"
    assert "0–2" not in embed.description


async def test_with_no_roster_it_takes_what_linked_members_played_together(server, riot):
    a, b = await link(server, riot, "A"), await link(server, riot, "B", server.other)
    for slots in ({WINNER: a, WINNER + 1: b}, {0: a}, {0: a, 5: b}):
        finish_game(riot, slots)
    reply = await server.slash("recap", roster=True)
    assert reply.embeds[0].title == "Played together: 1–0 in the last game"
    assert not reply.ephemeral

    menu = menu_of(reply)
    choice = [menu["options"][0]["value"]]
    opened = await server.other.select(reply, choice, custom_id=menu["custom_id"])
    assert f":{WINNER + 1}" in menu_of(opened.response)["custom_id"]


async def test_a_losing_run_is_told_to_its_player_alone(server, riot):
    play(riot, {LOSER: await link(server, riot, "Ana")}, 3)
    await server.app.teams.set_members(server.guild.id, None, {0: server.member.id})
    own = await server.slash("recap")
    assert "0–3" in own.embeds[0].title

    asked = await server.slash("recap", by=server.other, member=server.member)
    shared = (await server.member.click(own, label="Share highlights")).response
    for public in (asked, shared, await server.slash("recap", roster=True)):
        embed = public.embeds[0]
        said = f"{embed.title} {embed.description} {public.attachments[0].description}"
        assert not public.ephemeral
        assert "Most played" in said
        assert not any(word in f"{said} {menu_of(public)}" for word in ("0–3", "loss", "Defeat"))
    mine = (await server.member.click(asked, label="My recap")).response
    assert mine.ephemeral
    assert mine.embeds[0].title == own.embeds[0].title


async def test_a_game_that_they_left_is_not_in_their_highlights(server, riot):
    ana = await link(server, riot, "Ana")
    finish_game(riot, {0: ana}, shape=first_player_leaves)
    public = await server.slash("recap", by=server.other, member=server.member)
    assert "Most played" not in public.embeds[0].description
    assert "options" not in menu_of(public)
    assert len(menu_of(await server.slash("recap"))["options"]) == 1


async def test_the_menu_opens_a_game_from_their_side_after_a_restart(server, riot):
    oldest, _ = play(riot, {7: await link(server, riot, "Ana")}, 2)
    reply = await server.slash("recap", by=server.other, member=server.member)
    await server.restart()
    menu = menu_of(reply)
    choice = [menu["options"][1]["value"]]
    opened = (await server.other.select(reply, choice, custom_id=menu["custom_id"])).response
    assert opened.ephemeral
    assert menu_of(opened)["custom_id"] == f"my-game:{oldest}:7"


async def test_modes_are_counted_apart_and_a_queue_can_be_chosen(server, riot):
    ana = await link(server, riot, "Ana")
    play(riot, {WINNER: ana}, 1)
    play(riot, {LOSER: ana}, 3, queue=450, shape=games.aram)
    play(riot, {0: ana}, 2, queue=1700, shape=games.arena)

    async def embed(**options):
        return (await server.slash("recap", **options)).embeds[0]

    most = await embed()
    assert most.title == "member: 0–3 in the last 3 ARAM games"
    assert "Rift 1–0" in most.description
    assert "Lane" not in most.description
    assert riot.count("timeline") == 1
    assert (await embed(queue=420)).title == "member: 1–0 in the last game"
    assert "top half" in (await embed(queue=1700)).title
    assert "that queue" in (await server.slash("recap", queue=440)).content


async def test_an_arena_game_stored_without_placements_is_read_again(server, riot):
    [match_id] = play(riot, {0: await link(server, riot, "Ana")}, 1, queue=1700, shape=games.arena)
    first = (await server.slash("recap")).embeds[0]
    game = await server.app.games.stored(match_id)
    old = tuple(replace(p, placement=0, team=None, teammate_left=None) for p in game.players)
    await RecordStore(server.app.db).rewrite(Packed.of(replace(game, players=old)))
    again = (await server.slash("recap")).embeds[0]
    assert (again.title, again.description) == (first.title, first.description)


async def test_what_is_missing_is_said(server, riot):
    assert "/link" in (await server.slash("recap")).content
    assert "/roster set" in (await server.slash("recap", roster=True)).content
    await server.app.teams.set_members(server.guild.id, None, {0: server.member.id})
    assert "Nobody on the roster" in (await server.slash("recap", roster=True)).content
    await link(server, riot, "Ana")
    assert "no recent games" in (await server.slash("recap")).content
