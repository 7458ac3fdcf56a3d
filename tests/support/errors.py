"""Checks an error by what a person would be told."""

import re
from contextlib import contextmanager

import pytest

from bot.text.reasons import explain


@contextmanager
def refused(kind, match):
    """Like `pytest.raises`, matching the error's sentence."""
    with pytest.raises(kind) as caught:
        yield caught
    assert re.search(match, explain(caught.value))
