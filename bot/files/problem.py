"""An input that could not be used. The others go on."""

from typing import NamedTuple


class Problem(NamedTuple):
    match_id: str | None
    why: str
