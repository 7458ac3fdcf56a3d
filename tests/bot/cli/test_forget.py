import asyncio

import pytest

from bot.parsing.references import PlayerReference
from bot.riot.urgency import BATCH
from tests.support.members import finish_game


@pytest.fixture
async def zoe(app, riot):
    """Linked by members 1 and 2, and stored in one game under each of two names."""
    puuid = riot.add_player("Earlier Name", "EUW", puuid="puuid-of-zoe")
    await app.games.match(finish_game(riot, {0: puuid}), BATCH)
    riot.add_player("Zoë Ünique", "EUW", puuid=puuid)
    await app.games.match(finish_game(riot, {0: puuid}), BATCH)
    for member_id in (1, 2):
        await app.links.link(member_id, 100, PlayerReference("Zoë Ünique", "EUW"))
    return puuid


async def test_a_riot_id_leaves_no_trace_in_the_files_even_without_a_key(cli, app, zoe):
    result = await asyncio.to_thread(cli, "forget", "ZOËÜNIQUE#euw", "--json")
    assert result.lines == [{"who": "ZOËÜNIQUE#euw", "links": 2, "games": 2, "scrubbed": True}]
    stored = b"".join(path.read_bytes() for path in app.settings.data_dir.glob("riftstory.db*"))
    assert b"Player 2" in stored
    assert not [trace for trace in (zoe, "Zoë", "Earlier Name") if trace.encode() in stored]


async def test_riot_finds_a_player_who_was_renamed_since(cli, riot, zoe, monkeypatch):
    monkeypatch.setenv("RIFTSTORY_RIOT_URL", riot.url)
    monkeypatch.setenv("RIFTSTORY_RIOT_KEY", riot.key)
    riot.add_player("Newest", "EUW", puuid=zoe)
    result = await asyncio.to_thread(cli, "forget", "Newest#EUW")
    assert "Links removed: 2. Games made nameless: 2." in result.stdout


async def test_a_member_is_forgotten_and_a_bad_argument_stops_nothing(cli, app, zoe):
    await app.teams.set_members(100, None, {0: 1})
    result = await asyncio.to_thread(cli, "forget", "9" * 19, "1", "--json")
    assert result.exit_code == 1
    assert "Riot ID" in result.lines[0]["error"]
    assert result.lines[1] == {"who": "1", "links": 1, "games": 0, "scrubbed": True}
    assert await app.teams.store.get(100, None) == {}
    assert len(await app.links.own(2)) == 1
