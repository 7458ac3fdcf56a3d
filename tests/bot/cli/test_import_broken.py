from pathlib import Path


def test_a_table_that_breaks_part_way_is_not_one_skipped_match(cli):
    rows = 'A_1,10,1,900\nA_2,10,0,-5\n"' + "A_3,10,1,0\n" * 50
    Path("a.csv").write_text("match_id,minute,blue_win,gold\n" + rows)
    result = cli("import", "a.csv", "--json")
    assert result.lines[-1] == {"added": 2, "known": 0, "skipped": 0, "cut_short": 1}
    assert result.exit_code == 1
    assert "broke part-way was not read" in cli("import", "a.csv").stdout
