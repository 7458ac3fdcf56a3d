"""Where the real games are, on a machine that has them."""

import os
from pathlib import Path

_BESIDE_THE_PROJECT = Path(__file__).parents[3] / "shared" / "data"
REAL_DATA = Path(os.environ.get("RIFTSTORY_TEST_DATA", _BESIDE_THE_PROJECT)).absolute()
