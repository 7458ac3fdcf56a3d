import asyncio
import os
from pathlib import Path
from unittest.mock import Mock

import pytest

from bot.riot.errors import KeyRejectedError, NoKeyError, NoTftAccessError
from bot.riot.key import KeyKind
from bot.riot.keyring import REPROBE_SECONDS
from bot.riot.known_keys import KeyStatus
from bot.riot.urgency import BATCH
from bot.store.keys import SECRET_FILE
from bot.text.reasons import explain
from models.errors import ExplainedError
from tests.support.errors import refused
from tests.support.riot_rig import MATCH, open_rig
from tests.support.riot_server import KEY

NEW_KEY = "RGAPI-11111111-1111-1111-1111-111111111111"


@pytest.fixture
async def rig(tmp_path):
    async with open_rig(tmp_path) as rig:
        rig.server.add_key(NEW_KEY)
        yield rig


async def status(keys, kind=KeyKind.LEAGUE):
    return (await keys.state(kind)).status


async def test_without_a_key_nothing_is_called(rig):
    keys, api = await rig.start(riot_key=None)
    assert await status(keys) == KeyStatus.MISSING
    with refused(NoKeyError, match="/admin key"):
        await api.match(MATCH, BATCH)
    assert not rig.server.calls


async def test_a_pasted_key_wins_at_once_in_every_process_and_is_stored_encrypted(rig):
    _, api = await rig.start()
    other_keys, _ = await rig.start()
    await api.match(MATCH, BATCH)
    await other_keys.set(KeyKind.LEAGUE, f' "{NEW_KEY}"\u200b\r\n')
    await api.match(MATCH, BATCH)
    assert rig.server.calls[-1].key == NEW_KEY
    assert not any(b"RGAPI" in file.read_bytes() for file in rig.data_dir.iterdir())
    if os.name == "posix":
        assert (rig.data_dir / SECRET_FILE).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "text", ["RGAPI-wrong", "two words", "clé", "a.discord.token", "RGAPI-tft"]
)
async def test_a_bad_key_is_explained_and_leaves_the_old_one(rig, text):
    rig.server.add_key("RGAPI-tft", "tft", games=["tft"])
    keys, api = await rig.start()
    with refused(ExplainedError, match=r"developer\.riotgames\.com") as raised:
        await keys.set(KeyKind.LEAGUE, text)
    assert text not in explain(raised.value) + repr(raised.value.reason)
    await api.match(MATCH, BATCH)
    assert rig.server.calls[-1].key == KEY


async def test_a_malformed_key_in_the_settings_is_explained(rig):
    keys, _ = await rig.start(riot_key="RGAPI-line\nbreak")
    assert "not a well-formed key" in explain((await keys.state(KeyKind.LEAGUE)).problem)


@pytest.mark.parametrize("damage", [lambda file: file.unlink(), lambda file: file.write_text("x")])
async def test_a_lost_secret_is_explained_and_a_new_key_mends_it(rig, damage):
    async with rig.process() as (keys, _):
        await keys.set(KeyKind.LEAGUE, NEW_KEY)
    damage(rig.data_dir / SECRET_FILE)
    keys, api = await rig.start()
    assert await status(keys) == KeyStatus.UNREADABLE
    with refused(NoKeyError, match="cannot be read"):
        await api.match(MATCH, BATCH)
    await keys.set(KeyKind.LEAGUE, NEW_KEY)
    assert await api.match(MATCH, BATCH)


async def test_an_expired_key_stops_the_queue_until_it_is_replaced(rig):
    keys, api = await rig.start()
    await api.match(MATCH, BATCH)
    rig.server.expire_key()
    expired_at = rig.clock.now()
    calls = (api.match(MATCH, BATCH) for _ in range(80))
    outcomes = await rig.run(asyncio.gather(*calls, return_exceptions=True))
    assert all(isinstance(outcome, KeyRejectedError) for outcome in outcomes)
    assert rig.server.count("match") <= 20
    assert rig.server.count("account") <= 3
    state = await keys.state(KeyKind.LEAGUE)
    assert state.status == KeyStatus.REJECTED
    assert expired_at <= state.rejected_since <= rig.clock.now()

    await rig.run(keys.set(KeyKind.LEAGUE, NEW_KEY))
    assert await status(keys) == KeyStatus.WORKING
    assert await rig.run(api.match(MATCH, BATCH))


async def test_a_rejected_key_is_probed_rarely_and_can_recover(rig):
    keys, api = await rig.start()
    rig.server.expire_key()
    began = rig.clock.now()
    for _ in range(7):
        with pytest.raises(KeyRejectedError):
            await rig.run(api.match(MATCH, BATCH))
        await rig.clock.run_for(REPROBE_SECONDS / 3)
    assert (rig.server.count("match"), rig.server.count("account")) == (1, 3)
    assert (await keys.state(KeyKind.LEAGUE)).rejected_since == began

    rig.server.add_key(KEY)
    await rig.clock.run_for(REPROBE_SECONDS)
    assert await rig.run(api.match(MATCH, BATCH))
    assert await status(keys) == KeyStatus.WORKING


async def test_queued_calls_move_to_the_replacement_key(rig):
    keys, api = await rig.start()
    batch = asyncio.gather(*(api.match(MATCH, BATCH) for _ in range(30)))
    await rig.clock.run_for(0.5)
    rig.server.expire_key()
    await keys.set(KeyKind.LEAGUE, NEW_KEY)
    assert len(await rig.run(batch)) == 30
    assert await status(keys) == KeyStatus.WORKING
    assert rig.server.overruns == 0


async def test_a_key_without_tft_fails_for_tft_alone(rig):
    rig.server.add_key(KEY, games=["lol"])
    keys, api = await rig.start()
    for _ in range(3):
        with pytest.raises(NoTftAccessError):
            await api.tft_match_ids("ana", "EUW1", BATCH)
    assert rig.server.count("tft_match_ids") == 1
    assert await status(keys) == KeyStatus.WORKING
    assert (await keys.state(KeyKind.TFT)).borrowed

    await keys.set(KeyKind.TFT, NEW_KEY)
    assert await api.tft_match_ids("ana", "EUW1", BATCH) == []


async def test_an_expired_tft_key_leaves_league_working(rig):
    keys, api = await rig.start(tft_key=NEW_KEY)
    rig.server.expire_key(NEW_KEY)
    with refused(KeyRejectedError, match="for TFT"):
        await api.tft_match(MATCH, BATCH)
    assert await status(keys, KeyKind.TFT) == KeyStatus.REJECTED
    assert await api.match(MATCH, BATCH)


async def test_a_secret_that_cannot_be_opened_is_not_replaced(rig, monkeypatch):
    keys, _ = await rig.start()
    await keys.set(KeyKind.TFT, NEW_KEY)
    with monkeypatch.context() as patched:
        patched.setattr(Path, "read_bytes", Mock(side_effect=PermissionError))
        assert await status(keys, KeyKind.TFT) == KeyStatus.UNREADABLE
        with refused(ExplainedError, match="not saved"):
            await keys.set(KeyKind.LEAGUE, KEY)
    assert (await keys.current(KeyKind.TFT)).secret == NEW_KEY


@pytest.mark.parametrize(
    ("kind", "hidden"), [(KeyKind.LEAGUE, "RIFTSTORY_RIOT_KEY"), (KeyKind.TFT, "the League key")]
)
async def test_a_bad_stored_key_says_what_it_hides_and_can_be_removed(rig, kind, hidden):
    keys, api = await rig.start()
    await keys.set(kind, NEW_KEY)
    rig.server.expire_key(NEW_KEY)
    with refused(KeyRejectedError, match=f"overrides {hidden}"):
        await rig.run(api.account("Ana", "EUW", BATCH, kind=kind))
    await keys.remove(kind)
    assert await rig.run(api.account("Ana", "EUW", BATCH, kind=kind))
    with refused(ExplainedError, match="No key for"):
        await keys.remove(kind)
