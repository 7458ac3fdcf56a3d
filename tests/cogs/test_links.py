from contextlib import closing

import pytest

from bot.riot.key import KeyKind
from bot.startup import background
from bot.store.connection import connect
from bot.text.members import NOT_SCRUBBED
from tests.support.members import finish_game, link


@pytest.fixture
def riot(riot):
    riot.app_limits = "500:10"
    return riot


def told(message):
    return message.embeds[0].footer.text.split()[0]


async def names_in(app, match_id):
    return {player.name for player in await app.games.participants(match_id)}


async def use_another_application(app, riot):
    await app.keys.set(
        KeyKind.LEAGUE, riot.add_key("RGAPI-another-0123456789", application="other")
    )


async def test_story_alone_tells_the_latest_game_of_any_account(server, riot):
    main, smurf = await link(server, riot, "Ana"), await link(server, riot, "_Ana_")
    older = finish_game(riot, {0: main}, ago=9000)
    latest = finish_game(riot, {7: smurf}, ago=5000, queue=450)

    reply = await server.slash("story")
    assert told(reply) == latest
    assert reply.embeds[0].description.startswith("**\\_Ana\\_#EUW** as ")
    assert told(await server.slash("story", nth=2)) == older
    assert told(await server.slash("story", by=server.other, member=server.member)) == latest
    assert "only 2" in (await server.slash("story", nth=3)).content


async def test_without_a_link_story_says_so_privately(server):
    for options in ({}, {"member": server.other}):
        reply = await server.slash("story", **options)
        assert reply.ephemeral
        assert "/link" in reply.content


async def test_a_link_made_in_a_direct_message_serves_only_its_member(server, riot):
    match_id = finish_game(riot, {0: riot.add_player("Ana", "EUW")})
    await server.member.user.slash("link", riot_id="ana#euw")

    assert told((await server.member.user.slash("story")).response) == match_id
    assert told(await server.slash("story")) == match_id
    assert "only you" in (await server.slash("link")).content
    asked_by_another = await server.slash("story", by=server.other, member=server.member)
    assert "not linked" in asked_by_another.content


async def test_an_unknown_riot_id_and_a_sixth_account_are_refused(server, riot):
    assert "no record" in (await server.slash("link", riot_id="Nobody#EUW")).content
    assert "Name#TAG" in (await server.slash("link", riot_id="Nobody")).content
    for name in "ABCDEA":
        await link(server, riot, name)
    riot.add_player("F", "EUW")
    assert "5 accounts" in (await server.slash("link", riot_id="F#EUW")).content


async def test_autocomplete_offers_stored_games_without_calling_riot(server, riot):
    ana = await link(server, riot, "Ana")
    first, second = (finish_game(riot, {s: ana}, ago=ago) for s, ago in ((0, 90_000), (5, 7300)))
    await server.slash("story", nth=2)
    riot.calls.clear()

    async def offered(typed, by=server.member):
        return await by.autocomplete(server.channel, "story", "match", typed)

    choices = await offered("")
    assert [choice["value"] for choice in choices] == [second, first]
    champion, result, age, queue = choices[0]["name"].split(" · ")
    assert (age, queue) == ("2 h ago", "Ranked Solo/Duo")
    assert await offered(f"{result} {champion[:3]}".lower()) == choices[:1]
    assert await offered("", by=server.other) == []
    assert riot.calls == []
    assert f"** as {champion}" in (await server.slash("story", match=second)).embeds[0].description


async def test_a_link_survives_a_new_name_a_move_and_another_key(server, riot):
    ana = await link(server, riot, "Ana")
    riot.add_player("Anna", "NA", "NA1", puuid=ana)
    match_id = finish_game(riot, {0: ana}, platform="NA1")
    assert told(await server.slash("story")) == match_id

    await use_another_application(server.app, riot)
    assert told(await server.slash("story")) == match_id
    assert "**Anna#NA** (NA)" in (await server.slash("link")).content


async def test_a_link_survives_a_new_name_and_another_key_at_once(server, riot):
    ana = await link(server, riot, "Ana")
    match_id = finish_game(riot, {3: ana})
    await server.slash("story")
    riot.add_player("Anna", "EUW", puuid=ana)
    await use_another_application(server.app, riot)
    assert told(await server.slash("story")) == match_id


async def test_an_account_linked_under_both_keys_becomes_one(server, riot):
    finish_game(riot, {3: await link(server, riot, "Ana")})
    await use_another_application(server.app, riot)
    await link(server, riot, "Ana", by=server.other)
    await server.slash("story")
    mine, theirs = [await server.app.links.own(m.id) for m in (server.member, server.other)]
    assert len(mine) == 1
    assert mine == theirs


async def test_a_lost_account_is_explained_and_spoils_no_other(server, riot):
    del riot.players[await link(server, riot, "Gone")]
    assert "no longer knows Gone#EUW" in (await server.slash("story")).content
    match_id = finish_game(riot, {0: await link(server, riot, "Ana")})
    assert told(await server.slash("story")) == match_id


async def test_try_again_remembers_the_member(server, riot):
    match_id = finish_game(riot, {0: await link(server, riot, "Ana")})
    riot.fail(418, endpoint="match_ids")
    failed = await server.slash("story", by=server.other, member=server.member)
    await server.other.click(failed, label="Try again")
    assert told(server.channel.last_message) == match_id


async def test_unlink_erases_the_player_but_never_anothers_link(server, riot):
    match_id = finish_game(riot, {0: await link(server, riot, "Ana")})
    await link(server, riot, "Ana", by=server.other)
    await server.slash("story")
    await server.app.pools.save(server.member.id, {0: "Garen"})

    await server.slash("unlink", by=server.other, riot_id="ANA#euw")
    assert (
        "not linked" in (await server.slash("unlink", by=server.other, riot_id="Ana#EUW")).content
    )
    assert "Ana" in await names_in(server.app, match_id)
    assert told(await server.slash("story")) == match_id

    assert "Ana#EUW" in (await server.slash("unlink")).content
    assert "Ana" not in await names_in(server.app, match_id)
    assert await server.app.db.all("SELECT * FROM accounts") == []
    assert await server.app.pools.of_member(server.member.id) == {}
    assert await server.app.games.stored(match_id)


async def test_an_admin_removes_a_link_from_their_own_server_only(server, riot):
    await link(server, riot, "Ana")
    await server.member.user.slash("link", riot_id="Ana#EUW")
    reply = await server.slash("admin unlink", by=server.admin, member=server.member)
    assert "no longer has **Ana#EUW**" in reply.content
    assert await server.app.links.shared(server.member.id, server.guild.id) == []
    assert len(await server.app.links.own(server.member.id)) == 1
    again = await server.slash("admin unlink", by=server.admin, member=server.member)
    assert "has not linked" in again.content


async def test_unlink_leaves_no_copy_in_the_log_or_says_that_it_did(server, riot):
    def has_trace():
        files = server.app.settings.data_dir.glob("riftstory.db*")
        return any(b"Unusual" in file.read_bytes() for file in files)

    finish_game(riot, {0: await link(server, riot, "Unusual")})
    await server.slash("story")
    assert has_trace()
    assert NOT_SCRUBBED not in (await server.slash("unlink")).content
    assert not has_trace()

    await link(server, riot, "Unusual")
    with closing(connect(server.app.settings.database_path)) as refit:
        refit.execute("BEGIN")
        refit.execute("SELECT count(*) FROM records").fetchall()
        assert NOT_SCRUBBED in (await server.slash("unlink")).content
    await background.housekeeping(server.app).step()
    assert not has_trace()
