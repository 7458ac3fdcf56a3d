import asyncio
import json
import signal

import pytest

from models.league.champions import shipped_champions
from tests.support.client_games import PLAYER_NAME, scrim
from tests.support.league_client import RECORDINGS, LoopbackClient, ranked_draft, recording
from tests.support.processes import riftstory
from tests.support.simulator.generator import make_game


async def followed(league, states, *arguments, stop=signal.SIGINT, until=b"", **settings):
    """All that the real command prints while the client shows each state."""
    log = league.lockfile.with_name("log")
    with log.open("wb") as output:
        async with (
            riftstory("follow", *arguments, output=output, **settings) as process,
            asyncio.timeout(30),
        ):
            # The last is fetched twice, by when the first answer has been printed.
            for state in [*states, *states[-1:]]:
                await league.show(state)
            while until not in log.read_bytes():
                await asyncio.sleep(0.1)
            process.send_signal(stop)
            assert await process.wait() == 0
    text = log.read_text()
    assert not any(word in text for word in (PLAYER_NAME, league.password, "Traceback"))
    return text


def lines_in(text):
    return [json.loads(line) for line in text.splitlines() if line.startswith("{")]


async def test_each_change_is_one_line_as_draft_gives_it(tmp_path):
    states = ranked_draft()
    async with LoopbackClient(tmp_path) as league:
        shown = [states[1], states[2], states[2], states[3]]
        text = await followed(league, shown, "--json", "--lockfile", league.lockfile)
    banned, hovered, locked = lines_in(text)
    typed = ("--blue", "bot: jinx", "--bans", ", ".join(banned["banned"]), "--side", "blue")
    # A process too: this one may have more BLAS threads, which round differently.
    async with riftstory("draft", *typed, "--json") as process:
        [expected] = lines_in((await process.stdout.read()).decode())
    assert {key: locked[key] for key in expected} == expected
    assert (hovered["picks"], hovered["blue"]) == ({}, banned["blue"])
    [jinx] = hovered["what_if"]
    assert (jinx["champion"], jinx["role"], jinx["side"]) == ("Jinx", "bottom", "blue")
    assert jinx["chance"] == pytest.approx(locked["blue"], abs=0.001)


async def test_a_player_reads_of_their_role_a_hover_and_a_dodge_over_plain_http(tmp_path):
    async with LoopbackClient(tmp_path, tls=False) as league:
        states = [ranked_draft()[2], None]
        text = await followed(league, states, stop=signal.SIGTERM, client_url=league.url)
    assert "You are on Blue (support). Blue has first pick." in text
    assert "What if Blue locks in Jinx (bot)?" in text and "dodge" in text


async def test_a_scrim_that_ends_is_told(tmp_path):
    made_up = make_game(1)
    async with LoopbackClient(tmp_path) as league:
        league.finish(*scrim(made_up))
        options = ("--json", "--lockfile", tmp_path, "--png", tmp_path)
        [told] = lines_in(await followed(league, [], *options, until=b"moments"))
    assert told["match_id"] == made_up.match_id
    assert (tmp_path / f"{made_up.match_id}.png").exists()


@pytest.mark.parametrize("name", RECORDINGS)
async def test_a_recorded_draft_ends_with_its_ten_picks(tmp_path, real_data, name):
    states = recording(real_data, name)[::-12][::-1]
    async with LoopbackClient(tmp_path) as league:
        last = lines_in(await followed(league, states, "--json", "--lockfile", tmp_path))[-1]
    for side, team in (("blue", "myTeam"), ("red", "theirTeam")):
        picked = {shipped_champions().name_of(cell["championId"]) for cell in states[-1][team]}
        assert {name for slot, name in last["picks"].items() if slot.startswith(side)} == picked
