import io

import pytest

from bot.files.draft_table import TableDraft, draft_records, is_draft_table, table_drafts
from bot.files.problem import Problem
from bot.files.records import records_at
from bot.files.sources import InputFile
from bot.files.tables import CsvTable
from bot.text.reasons import explain
from models.draft.draft import Draft
from models.league.champions import shipped_champions
from models.league.patch import Patch
from models.records.table_rows import DraftRecord

HEADER = "match_id,patch,tier,duration_s,blue_win,blue_top,red_utility,blue_top_gold15"
GOOD = "A,26.10,Gold II,1800.0,1,Wukong,267,5100"


def table(*lines):
    return CsvTable(InputFile("drafts.csv", lambda: io.BytesIO("\n".join(lines).encode())), print)


def records(*lines):
    return list(draft_records(table(*lines), shipped_champions()))


def elixir_rows(game, names):
    slots = [(s, p) for s in ("Blue", "Red") for p in ("top", "jng", "mid", "bot", "sup")]
    rows = [
        f"{game},LCK,16.01,{side},{position},{name},1900,{int(side == 'Red')},{5000 + n}"
        for n, ((side, position), name) in enumerate(zip(slots, names, strict=False))
    ]
    return [*rows, f"{game},LCK,16.01,Blue,team,,1900,0,25000"]


def test_champions_are_names_or_numbers_and_missing_cells_are_unknown():
    champions, gold = (62, *[0] * 8, 267), (5100, *[0] * 9)

    assert records(HEADER, GOOD) == [
        DraftRecord("A", Patch(16, 10), champions, True, "GOLD", "", 1800, gold)
    ]


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("B,16.1,,,1,Wukongg,267,", "blue_top: “Wukongg” is not a champion"),
        ("B,16.1,,,1,Nami,267,", "red_utility: “267” is picked twice"),
        ("B,16.1,,,,62,267,", "blue_win: the empty cell must say who won"),
        ("B,16.1,,-5,1,62,267,", "duration_s: “-5” is not between"),
        ("B,16.1,,,1,62,99999999999,", "red_utility: “99999999999” is not a champion"),
        ("B,16.1,,,1,,,", "has no champions"),
    ],
)
def test_a_bad_row_is_named_and_the_others_go_on(row, complaint):
    problem, record = records(HEADER, row, GOOD)

    assert problem.match_id == "B"
    assert "line 2" in explain(problem.why)
    assert complaint in explain(problem.why)
    assert record.match_id == "A"


def test_drafts_to_evaluate_need_no_id_and_no_result():
    drafts = list(table_drafts(table("blue_top,tier", "Wukong,unranked"), shipped_champions()))

    assert drafts == [TableDraft(None, Draft().with_slot(0, 62))]


def test_oracles_elixir_rows_are_joined_into_games():
    header = "gameid,league,patch,side,position,champion,gamelength,result,goldat15"
    champions = list(shipped_champions())[:10]
    names = [champion.name for champion in champions]
    short, whole = records(header, *elixir_rows("G1", names[:9]), *elixir_rows("G2", names)[::-1])

    ids, gold = tuple(champion.id for champion in champions), tuple(range(5000, 5010))
    assert whole == DraftRecord("G2", Patch(16, 1), ids, False, "", "LCK", 1900, gold)
    assert isinstance(short, Problem)
    assert "ten players" in explain(short.why)


def test_a_state_table_is_not_a_draft_table():
    assert is_draft_table(table(HEADER))
    assert not is_draft_table(table("match_id,minute,gold,blue_win"))


def test_a_published_oracles_elixir_file_is_imported(real_data):
    partial, complete = records_at(
        [real_data / "tables" / "oracles-elixir-sample.csv"], shipped_champions()
    )

    assert (partial.league, partial.blue_won, partial.gold15) == ("LPL", True, ())
    assert all(complete.champions + complete.gold15)
