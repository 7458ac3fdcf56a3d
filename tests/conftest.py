import dataclasses
import json
import os
from contextlib import nullcontext
from pathlib import Path

import hypothesis
import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.runtime.settings import load_settings
from bot.startup.app import open_app
from tests.support import specs
from tests.support.discord_contract import held_to_discords_spec
from tests.support.discord_server import open_server
from tests.support.loopback_discord import LoopbackDiscord
from tests.support.processes import connected_bot, restoring_discord_urls
from tests.support.real_data import REAL_DATA
from tests.support.riot_server import FakeRiot
from tests.support.watchful_loop import WatchfulLoop

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None)
hypothesis.settings.load_profile("seeded")


def pytest_asyncio_loop_factories():
    """Run every test on the loop that the simulated clock needs."""
    return {"watchful": WatchfulLoop}


@pytest.fixture(scope="session")
def real_data() -> Path:
    """The folder of real games. A test that takes it is skipped where there is none."""
    if not REAL_DATA.is_dir():
        pytest.skip("no real games: set RIFTSTORY_TEST_DATA to their folder")
    return REAL_DATA


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test sees the developer's settings, .env file or data folder."""
    for name in os.environ:
        if name.startswith("RIFTSTORY_") and name != "RIFTSTORY_TEST_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("RIFTSTORY_DATA_DIR", str(tmp_path / "data"))
    for service in ("RIOT", "DDRAGON"):
        monkeypatch.setenv(f"RIFTSTORY_{service}_URL", "http://127.0.0.1:9")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _discord_contract():
    """Where the specs are at hand, a test fails if the bot sends what Discord's forbids."""
    with held_to_discords_spec() if specs.FOLDER.is_dir() else nullcontext():
        yield


@pytest.fixture
def cli():
    """`cli("story", path, "--json")` runs a terminal command; `.lines` are its JSON lines."""

    def run(*arguments, input=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)
        if "--json" in arguments:
            result.lines = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run


@pytest.fixture
async def riot():
    async with FakeRiot() as server:
        yield server


@pytest.fixture
def settings(riot):
    return dataclasses.replace(load_settings(), riot_url=riot.url, riot_key=riot.key)


@pytest.fixture
async def app(settings):
    async with open_app(settings) as opened:
        yield opened


@pytest.fixture
async def server(app):
    """The real client in a simulated Discord server."""
    async with open_server(app) as opened:
        yield opened


@pytest.fixture
async def loopback():
    """A loopback Discord that no bot has joined yet."""
    with restoring_discord_urls():
        async with LoopbackDiscord() as discord:
            yield discord


@pytest.fixture
async def wire(app):
    """The real client on a loopback Discord, for what a simulated server cannot show."""
    async with connected_bot(app) as discord:
        yield discord
