import discord
import pytest

from bot.jobs.scheduler import run_jobs
from bot.riot.key import KeyKind
from bot.text.help import RIOT_NOTICE
from tests.support.clock import SimulatedClock
from tests.support.simulator.generator import make_game
from tests.support.upkeep import running

NEW_KEY = "RGAPI-11111111-2222-3333-4444-555555555555"


async def key_in_use(server):
    return (await server.app.keys.current(KeyKind.LEAGUE)).secret


async def test_a_key_is_checked_and_never_stored_or_shown_in_plain(server, riot, caplog):
    for accepted in (False, True):
        if accepted:
            riot.add_key(NEW_KEY)
        form = await server.admin.slash(server.channel, "admin key")
        reply = (await server.admin.submit_modal(form, {"key": f" {NEW_KEY}\n"})).response
        assert ("accepted" if accepted else "rejected") in reply.content
        assert await key_in_use(server) == (NEW_KEY if accepted else riot.key)
        assert NEW_KEY not in reply.content + caplog.text
    assert not any(
        NEW_KEY.encode() in f.read_bytes() for f in server.app.settings.data_dir.iterdir()
    )


async def test_an_admin_of_an_unlisted_server_may_not_change_the_key(server, riot):
    form = await server.admin.slash(server.channel, "admin key")
    server.app.settings.admin_guilds = frozenset()
    refused = await server.admin.submit_modal(form, {"key": riot.add_key(NEW_KEY)})
    assert "only the bot's owner" in refused.response.content
    assert "only the bot's owner" in (await server.slash("admin key", by=server.admin)).content
    assert await key_in_use(server) == riot.key


async def test_the_applications_owner_may_change_the_key_from_a_direct_message(server):
    owner = server.env.create_user("owner")
    assert "only the bot's owner" in (await owner.slash("admin key")).response.content
    server.env.bot.application.owner = discord.Object(owner.id)
    assert (await owner.slash("admin key")).modal


@pytest.mark.parametrize(
    ("command", "options"), [("key", {}), ("region", {"region": "KR"}), ("channels", {})]
)
async def test_rights_are_checked_even_where_a_server_opens_the_commands_to_all(
    server, command, options
):
    admin = discord.utils.get(await server.env.bot.tree.fetch_commands(), name="admin")
    server.guild.set_command_permissions(admin, {server.member: True})
    reply = await server.slash(f"admin {command}", **options)
    assert reply.ephemeral
    assert "only" in reply.content.lower()
    assert (await server.app.guilds.get(server.guild.id)).platform is None


async def test_outside_the_chosen_channels_answers_are_private(server, riot):
    game = make_game(1)
    match_id = riot.add_game(game.match, game.timeline)
    stories = server.guild.create_text_channel("stories")
    menu = await server.slash("admin channels", by=server.admin)

    await server.admin.select(menu, [stories], custom_id="channels")
    assert (await server.slash("story", match=match_id)).ephemeral
    assert not (await server.member.slash(stories, "story", match=match_id)).response.ephemeral

    await server.admin.select(menu, [], custom_id="channels")
    assert not (await server.slash("story", match=match_id)).ephemeral


async def test_help_names_every_command_and_carries_riots_notice(server):
    embed = (await server.slash("help")).embeds[0]
    text = " ".join(field.value for field in embed.fields)
    assert embed.footer.text == RIOT_NOTICE
    names = {command.name for command in server.env.bot.tree.get_commands()} - {"help"}
    assert {name for name in names if f"`/{name}" not in text} == set()


async def test_an_unexpected_failure_gets_a_reply_without_its_text(server, monkeypatch):
    async def fail(*_):
        raise RuntimeError(NEW_KEY)

    monkeypatch.setattr(server.app.riot, "match", fail)
    reply = await server.slash("story", match="EUW1_1234567")
    assert "Try again" in reply.content
    assert NEW_KEY not in reply.content


async def test_only_an_operator_removes_a_stored_key(server, riot):
    await server.app.keys.set(KeyKind.LEAGUE, riot.add_key(NEW_KEY))
    server.app.settings.admin_guilds = frozenset()
    await server.slash("admin key", by=server.admin, remove=True)
    assert await key_in_use(server) == NEW_KEY
    server.app.settings.admin_guilds = frozenset({server.guild.id})
    assert "now in use" in (await server.slash("admin key", by=server.admin, remove=True)).content
    assert await key_in_use(server) == riot.key


async def test_an_operator_whom_discord_no_longer_lists_loses_the_right(server):
    bot, former = server.env.bot, server.env.create_user("former")
    bot.application.owner = discord.Object(former.id)
    server.app.clock = clock = SimulatedClock()
    (job,) = [job for job in bot.background if job.step == bot.refresh_operators]
    async with running(run_jobs(clock, job)):
        await clock.run_for(301)
    assert "only the bot's owner" in (await former.slash("admin key")).response.content
