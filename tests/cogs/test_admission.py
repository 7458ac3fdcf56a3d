"""Who may spend the Riot key, and what becomes of a server that removes the bot."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.parsing.references import PlayerReference
from bot.services.membership import GUESSES_A_MINUTE, TRUSTED_SECONDS
from bot.startup.app import open_app
from tests.support.discord_exchange import GUILD_ID, OWNER_ID, Seat
from tests.support.members import finish_game
from tests.support.processes import connected_bot

OTHER, STRANGER = 3001, 666
OWNER = Seat(OWNER_ID, guild_id=None)
REFUSAL = "kept for members of the servers"


@pytest.fixture
def running(settings):
    """Each use is a fresh start of the bot, in these servers."""

    @asynccontextmanager
    async def run(*guild_ids, **world):
        async with (
            open_app(settings) as app,
            connected_bot(app, guild_ids=guild_ids, **world) as discord,
        ):
            await discord.settled()
            yield discord

    return run


@pytest.fixture
def spends(riot):
    """Whether a story that is not stored gets told. A refusal costs no call."""

    async def ask(discord, seat):
        before = len(riot.calls)
        told = await (await discord.slash("story", seat, match=finish_game(riot, {}))).answered()
        if not told.files:
            assert REFUSAL in told.message["content"]
            assert len(riot.calls) == before
        return bool(told.files)

    return ask


@pytest.mark.parametrize("guild_id", [None, 999], ids=["direct message", "user install"])
async def test_a_stranger_causes_no_riot_call(wire, riot, guild_id):
    asks = {
        "story": {"match": "Made Up#EUW"},
        "boxscore": {"match": "EUW1_7654321"},
        "tft": {"match": "Made Up#EUW"},
        "link": {"riot_id": "Made Up#EUW"},
        "scout": {"opponents": "A b c#EUW, D e f#EUW"},
    }
    seat = Seat(STRANGER, guild_id)
    await (await wire.slash("draft", seat, blue="garen")).answered()
    for name, options in asks.items():
        told = await (await wire.slash(name, seat, **options)).answered()
        assert REFUSAL in told.message["content"], name
    assert not riot.calls
    assert wire.calls.count("member") == 1


async def test_what_needs_no_key_works_for_a_stranger(wire, riot):
    seat, match_id = Seat(STRANGER, None), finish_game(riot, {})
    await (await wire.slash("story", match=match_id)).answered()
    assert (await (await wire.slash("story", seat, match=match_id)).answered()).files
    assert (await (await wire.slash("draft", seat, blue="garen")).answered()).message["embeds"]
    assert "member" not in wire.calls


async def test_members_and_operators_spend_from_anywhere(wire, spends):
    assert await spends(wire, OWNER)
    assert await spends(wire, Seat(1, None))
    assert await spends(wire, Seat(1, 999))
    assert wire.calls.count("member") == 1


async def test_a_member_who_leaves_loses_the_key(wire, spends, monkeypatch):
    assert await spends(wire, Seat(1, None))
    wire.members.clear()
    later = wire.bot.app.clock.now() + TRUSTED_SECONDS
    monkeypatch.setattr(wire.bot.app.clock, "now", lambda: later)
    assert not await spends(wire, Seat(1, None))


async def test_a_public_bot_serves_all_and_asks_nothing(running, settings, spends):
    settings.public = True
    async with running(GUILD_ID) as discord:
        await discord.join(OTHER)
        assert await spends(discord, Seat(STRANGER, None))
        assert not discord.direct_messages
    settings.public = False
    async with running(GUILD_ID, OTHER) as discord:
        assert not await spends(discord, Seat(STRANGER, OTHER))
        assert len(discord.direct_messages) == 1


async def test_a_strangers_refusal_is_not_passed_to_a_member_who_wants_the_same_game(wire, riot):
    match_id, wire.member_delay = finish_game(riot, {}), 0.3
    stranger = await wire.slash("story", Seat(STRANGER, None), match=match_id)
    await wire.called("member")
    assert [event.kind for event in stranger.events] == ["acknowledge"]
    assert (await (await wire.slash("story", match=match_id)).answered()).files
    assert REFUSAL in (await stranger.answered()).message["content"]


async def test_strangers_neither_hammer_discord_nor_crowd_out_a_linked_member(wire, riot, spends):
    riot.add_player("Ana", "EUW")
    await wire.bot.app.links.link(1, GUILD_ID, PlayerReference("Ana", "EUW"))
    for number in range(GUESSES_A_MINUTE + 5):
        told = await wire.slash("link", Seat(10_000 + number, None), riot_id="Ana#EUW")
        await told.answered()
    assert "cannot check just now" in told.message["content"]
    assert wire.calls.count("member") == GUESSES_A_MINUTE
    assert await spends(wire, Seat(1, None))


async def test_discords_failure_is_not_taken_for_an_answer(wire, spends):
    wire.fail("member", 403)
    told = await (await wire.slash("link", Seat(1, None), riot_id="Ana#EUW")).answered()
    assert "cannot check just now" in told.message["content"]
    assert await spends(wire, Seat(1, None))


async def test_the_servers_at_the_upgrade_are_admitted_even_in_an_outage(running, spends):
    async with running(GUILD_ID, OTHER, unavailable={OTHER}):
        pass
    async with running(GUILD_ID, OTHER) as discord:
        assert await spends(discord, Seat(STRANGER, OTHER))
        assert not discord.direct_messages


async def test_the_first_server_and_an_operators_are_admitted_and_no_other(running, spends):
    async with running() as discord:
        await asyncio.gather(discord.join(1), discord.join(2), discord.join(3, OWNER_ID))
        assert [await spends(discord, Seat(10 + n, n)) for n in (1, 2, 3)] == [True, False, True]
        (question,) = discord.direct_messages
        assert "Server 2" in question.message["content"]


async def test_the_owner_is_asked_once_and_admits_after_a_restart_and_can_undo_it(running, spends):
    async with running(GUILD_ID) as discord:
        await discord.join(OTHER)
        (question,) = discord.direct_messages
    async with running(GUILD_ID, OTHER) as discord:
        assert not discord.direct_messages
        refused = await (await discord.click(question, "Admit", Seat(STRANGER, OTHER))).answered()
        assert "only the bot's owner" in refused.message["content"]
        assert not await spends(discord, Seat(STRANGER, OTHER))
        await (await discord.click(question, "Admit", OWNER)).answered()
    async with running(GUILD_ID, OTHER) as discord:
        assert await spends(discord, Seat(STRANGER, OTHER))
        assert await spends(discord, Seat(STRANGER, None))
        listing = await (await discord.slash("admin servers", OWNER)).acknowledged()
        assert listing.message["content"].count("admitted") == 2
        card = await (await discord.slash("admin servers", OWNER, server=str(OTHER))).answered()
        await (await discord.click(card, "Refuse")).answered()
        assert not await spends(discord, Seat(STRANGER, OTHER))
        assert not await spends(discord, Seat(STRANGER, None))


async def test_the_log_gives_a_waiting_servers_id_but_not_its_owner(running, caplog):
    async with running(GUILD_ID) as discord:
        await discord.join(OTHER, owner_id=987654321)
    assert f"Server {OTHER} waits" in caplog.text
    assert "987654321" not in caplog.text


async def test_only_an_operator_sees_the_servers(wire):
    told = await (await wire.slash("admin servers")).answered()
    assert "only the bot's owner" in told.message["content"]
    assert (await (await wire.autocomplete("admin servers", server="")).answered()).choices == []


async def regions(discord):
    return {each for (each,) in await discord.bot.app.db.all("SELECT guild_id FROM guilds")}


async def test_a_server_that_removed_the_bot_while_it_was_offline_is_erased(running):
    removed, in_an_outage, user_install = 1, 2, 3
    async with running(GUILD_ID, removed, in_an_outage) as discord:
        for guild_id in (GUILD_ID, removed, in_an_outage, user_install):
            await discord.bot.app.guilds.set_platform(guild_id, "KR")
    async with running(GUILD_ID, in_an_outage, unavailable={in_an_outage}) as discord:
        assert await regions(discord) == {GUILD_ID, in_an_outage, user_install}
        assert discord.bot.app.admissions.admitted == {GUILD_ID, in_an_outage}


async def test_so_is_one_whose_feed_is_from_before_the_upgrade(running, settings):
    async with open_app(settings) as app:
        for guild_id in (GUILD_ID, OTHER):
            await app.guilds.set_platform(guild_id, "KR")
            await app.feeds.start(guild_id, 1, [420], 0)
    async with running(GUILD_ID) as discord:
        assert await regions(discord) == {GUILD_ID}


async def test_another_bots_token_erases_nothing(running, settings):
    async with open_app(settings) as app:
        await app.admissions.meet(1, [OTHER])
        await app.guilds.set_platform(OTHER, "KR")
    async with running(GUILD_ID) as discord:
        assert await regions(discord) == {OTHER}


async def test_a_listed_server_is_admitted_only_while_it_is_listed(running, spends, settings):
    settings.admin_guilds = frozenset({OTHER})
    async with running(GUILD_ID) as discord:
        await discord.join(OTHER)
        assert await spends(discord, Seat(STRANGER, OTHER)) and not discord.direct_messages
        listing = await (await discord.slash("admin servers", OWNER)).acknowledged()
        assert listing.message["content"].count("admitted") == 2
    settings.admin_guilds = frozenset()
    async with running(GUILD_ID, OTHER) as discord:
        assert not await spends(discord, Seat(STRANGER, OTHER))
