import pytest

from tests.support.riot_rig import open_rig


@pytest.fixture
async def rig(tmp_path):
    async with open_rig(tmp_path) as rig:
        yield rig


@pytest.fixture
async def api(rig):
    _, api = await rig.start()
    return api
