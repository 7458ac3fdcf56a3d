import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.files.problem import Problem
from bot.files.records import records_at
from bot.files.rows import read_number
from bot.text.reasons import explain
from models.league.champions import shipped_champions
from models.records.record import decode, encode

HEADER = "match_id,patch,minute,blue_win,gold,kills\n"
ROWS = "EUW1_1,16.10,10.5,1,4148,-2\nEUW1_2,16.4,15,0,-900,\n"
CLEAN = HEADER + ROWS

seeded = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@seeded
@given(
    delimiter=st.sampled_from(",;\t|"),
    decimal=st.sampled_from(".,"),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    opening=st.sampled_from(["", "\ufeff", "sep=;\n", "Gold, by minute\n\n", "\ufeff;;;\n"]),
    case=st.sampled_from([str, str.upper, str.lower, str.title]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    order=st.permutations(range(6)),
    spacer=st.sampled_from([[], [[]], [[""] * 6]]),
)
def test_however_it_is_saved_a_table_reads_the_same(
    read, delimiter, decimal, newline, opening, case, quoting, order, spacer
):
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=delimiter, lineterminator=newline, quoting=quoting)
    for cells in csv.reader(case(CLEAN).splitlines()):
        writer.writerows([[cells[index].replace(".", decimal) for index in order], *spacer])
    assert read(opening + saved.getvalue()) == read(CLEAN)


def test_what_else_people_and_programs_do_changes_nothing(read):
    noted = CLEAN.replace("kills\n", "kills,note\n").replace("-2\n", '-2,"one, then\ntwo"\n')
    for content in (
        HEADER.replace("match_id", "Match ID").replace("blue_win", "blueWin") + ROWS,
        HEADER + ROWS.replace("\n", ",\n"),
        CLEAN.replace("4148", "4 148").replace("-900,", "−900,NA"),
        CLEAN.replace("-900,", "-900,NaN"),
        CLEAN + CLEAN,
        noted.replace("-900,", "-900,,"),
    ):
        assert read(content) == read(CLEAN), content


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('EUW1_3,16.4,10,1,"1,234",0', "may be 1234 or a fraction"),
        ("EUW1_3,16.4,10,1,1.234,0", "may be 1234 or a fraction"),
        ("EUW1_3,16.4,10,1,1,234,", "has 7 cells and the header has 6"),
        ("EUW1_3,16.4,10,1,12", "has 5 cells and the header has 6"),
        ("EUW1_3,16-Oct,10,1,0,0", "format the column as text"),
        ("EUW1_3,16.4,10,1,5000000,0", "gold: “5000000” is impossible"),
        ("EUW1_3,16.4,600,1,0,0", "is not a minute"),
        ("EUW1_3,16.4,10,1,inf,0", "is not a number"),
        ("7.86E+09,16.4,10,1,0,0", "rounded by a spreadsheet"),
        ("EUW1_2,16.4,20,1,0,0", "contradicts an earlier row"),
        ("EUW1_2,16.4,15,0,900,", "already in this game"),
    ],
)
def test_a_doubtful_row_is_named_and_the_others_go_on(read, row, cause):
    problem, *records = read(CLEAN + row)
    assert "line 4" in explain(problem.why)
    assert cause in explain(problem.why)
    assert records == read(CLEAN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\3\4\x14\0\0\0\x08\0\xe9", "Save a workbook as CSV"),
        (CLEAN.replace("kills", "Gold"), "two gold columns"),
        (CLEAN.replace("gold,kills", "gold_diff,kill_diff"), "no lead column"),
        (CLEAN.replace("blue_win", "winner"), "no blue_win column"),
        (CLEAN.replace(",4148", ',"4148'), 'line 2: A quote (") is not closed'),
        (ROWS, "no header row"),
        (HEADER, "no games or rows"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused_whole(read, content, cause):
    (problem,) = read(content)
    assert cause in explain(problem.why)


def test_a_misnamed_lead_is_pointed_out(read, remarks):
    read(CLEAN.replace("kills", "kill_diff"))
    assert "kill_diff" in "".join(remarks)


@given(st.integers(-(10**9), 10**9), st.sampled_from([",.", ".,", " ,", "'."]), st.booleans())
def test_a_grouped_number_is_read_rightly_or_not_at_all(whole, marks, with_cents):
    text = format(whole, ",.2f" if with_cents else ",").translate(str.maketrans(",.", marks))
    try:
        assert read_number(text, True) == whole
    except ValueError:
        assert not with_cents and 1000 <= abs(whole) < 10**6


CELLS = st.sampled_from(
    ["", "0", "1", "-1", "16.1", "16.20", "0.10", "1e999", "9" * 400, "Ahri", "blue", "top", '"']
) | st.text(max_size=4)


@seeded
@given(
    st.sampled_from(
        [
            HEADER,
            "match_id,patch,blue_win,blue_top,duration_s,blue_top_gold15\n",
            "gameid,patch,side,position,champion,result\n",
        ]
    ),
    st.lists(st.lists(CELLS, min_size=5, max_size=7), max_size=6),
)
def test_any_cells_give_problems_or_records_that_can_be_stored(read, header, rows):
    for item in read(header + "\n".join(map(",".join, rows))):
        assert isinstance(item, Problem) or decode(type(item), encode(item)) == item


def test_no_real_state_is_refused_or_doubted(real_data, remarks):
    path = real_data / "tables" / "snapshots.csv.gz"
    records = list(records_at([path], shipped_champions(), remarks.append))
    assert len(records) == 7258
    assert not any(isinstance(record, Problem) for record in records)
    assert not remarks
