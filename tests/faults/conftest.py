import sqlite3
from contextlib import closing

import pytest

from bot.runtime.settings import load_settings
from tests.support.discord_exchange import Seat
from tests.support.simulator.generator import make_game


@pytest.fixture
def games(riot):
    """The ids of three games that Riot has."""
    return [riot.add_game(game.match, game.timeline) for game in map(make_game, range(3))]


@pytest.fixture
def story(wire):
    """Runs /story, and returns "a story" or else the words that came in its place."""

    async def ask(match_id, member=1):
        exchange = await (await wire.slash("story", Seat(member), match=match_id)).answered()
        return "a story" if exchange.files else exchange.message["content"]

    return ask


@pytest.fixture
def sql():
    """Runs a statement on the data folder's database, as another program would."""

    def run(statement, *parameters):
        with closing(
            sqlite3.connect(load_settings().database_path, isolation_level=None)
        ) as connection:
            return connection.execute(statement, parameters).fetchall()

    return run
