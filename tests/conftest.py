import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def real_data() -> Path:
    """The folder of real games. A test that takes it is skipped where there is none."""
    beside_the_project = Path(__file__).parents[2] / "shared" / "data"
    folder = Path(os.environ.get("RIFTSTORY_TEST_DATA", beside_the_project))
    if not folder.is_dir():
        pytest.skip("no real games: set RIFTSTORY_TEST_DATA to their folder")
    return folder
