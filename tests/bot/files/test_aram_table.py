import pytest

from bot.files.records import records_at
from bot.text.reasons import explain
from models.league.champions import shipped_champions

HEADER = (
    "match_id,time_s,last_frame,blue_gold,red_gold,blue_deaths,red_deaths,"
    "blue_first_tower_min,red_first_tower_min,blue_win"
)
START = "KR_1,0,0,7000,7000,0,0,,,0"


def read(tmp_path, *rows):
    (tmp_path / "aram.csv").write_text("\n".join([HEADER, *rows]))
    return list(records_at([tmp_path / "aram.csv"], shipped_champions()))


def test_rows_become_leads_with_no_look_ahead_and_no_last_frame(tmp_path):
    [record] = read(
        tmp_path,
        "KR_1,600,0,30000,33000,20,15,,8.5,0",
        START,
        "KR_1,300,0,19000,18000,7,9,,8.5,0",
        "KR_1,900,1,40000,50000,40,20,,8.5,0",
    )
    assert (record.kind, record.blue_win) == ("aram", False)
    assert record.minutes == ((0, 0, 0, 0), (5, 1000, 2, 0), (10, -3000, -5, -1))


def test_a_game_that_begins_on_the_rifts_gold_is_refused(tmp_path):
    [problem] = read(tmp_path, "KR_1,0,0,2500,2500,0,0,,,0")
    assert "may not be ARAM" in explain(problem.why)


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ("KR_1,60,0,,7000,0,0,,,0", "blue_gold"),
        ("KR_1,60,0,7000,7000,0,-1,,,0", "red_deaths"),
        ("KR_1,60,0,7000,7000,0,0,,,1", "blue_win"),
        ("KR_1,99999,0,7000,7000,0,0,,,0", "time_s"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_kept(tmp_path, row, column):
    problem, record = read(tmp_path, START, row)
    assert column in explain(problem.why)
    assert len(record.minutes) == 1
