import numpy as np
import pytest

from models.league.sides import Side


@pytest.mark.parametrize("number", [int, np.int32])
def test_a_slot_has_a_side_even_when_read_from_an_array(number):
    assert [Side.of_slot(number(slot)) for slot in range(10)] == [Side.BLUE] * 5 + [Side.RED] * 5
