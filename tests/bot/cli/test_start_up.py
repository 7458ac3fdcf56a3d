import subprocess
import sys

import pytest


@pytest.mark.parametrize("command", ["story", "boxscore", "tft", "odds", "draft"])
def test_a_command_that_only_uses_a_model_imports_nothing_slow(command):
    fitter = {"models.learning.fitting", "models.learning.recipe", "scipy.linalg"}
    slow = fitter | {"discord", "aiohttp", "PIL"}
    check = f"import sys, bot.cli.{command}; print({slow} & {{*sys.modules}})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
