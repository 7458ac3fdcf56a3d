import pytest

from bot.startup.app import open_app
from tests.support.clock import SimulatedClock
from tests.support.riot_server import FakeRiot


@pytest.fixture
def clock():
    return SimulatedClock()


@pytest.fixture
async def riot(clock):
    async with FakeRiot(clock) as server:
        yield server


@pytest.fixture
async def app(settings, clock):
    async with open_app(settings, clock) as opened:
        yield opened
