import math
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.parsing.leads import parse_lead, parse_minute
from models.errors import ExplainedError
from models.records.table_rows import LEADS
from models.winchance.leads import largest_leads
from models.winchance.odds import described, odds_of
from tests.support.timelines import PATCH, WEIGHTS


def odds(cli, *arguments):
    return cli("odds", *arguments, "--json").lines[0]


def test_the_terms_add_up_to_z_and_z_gives_the_chance(cli):
    line = odds(cli, "--minute", "24:30", "--gold", "-3k", "--dragons", 3)
    assert sum(line["terms"].values()) == pytest.approx(line["z"])
    assert line["blue"] == pytest.approx(1 / (1 + math.exp(-line["z"])))
    assert line["terms"]["gold"] == pytest.approx(-3000 * line["weights"]["gold"])


def test_a_gold_lead_alone_brings_what_is_typical_with_it(cli):
    alone = odds(cli, "--minute", 20, "--gold", 4000)
    level = odds(cli, "--minute", 20, "--gold", 4000, *(f"--{lead}=0" for lead in LEADS[1:]))
    assert alone["assumed"]["kills"] > 2
    assert alone["assumed"]["baron"] == alone["assumed"]["atakhan"] == 0
    assert alone["blue"] > level["blue"] + 0.03


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--minute", 12, "--baron", 1), "not before minute 20"),
        (("--minute", 9, "--dragons", -3), "at most 1"),
        (("--minute", 25, "--atakhan", 1), "not in that season"),
        (("--minute", 30, "--dragons", -3, "--soul", 1), "leads in dragons"),
        (("--minute", 30, "--dragons", 4, "--soul", 0), "has the soul"),
        (("--minute", 30, "--inhibitors", 3, "--towers", -5), "three towers"),
        (("--minute", "24:75"), "not a time"),
        (("--minute", 20, "--gold", "lots"), "not a lead"),
    ],
)
def test_an_impossible_state_is_explained(cli, arguments, cause):
    assert cause in odds(cli, *arguments)["error"]


def test_four_drakes_are_the_soul(cli):
    assert odds(cli, "--minute", 30, "--dragons", -4)["assumed"]["soul"] == -1


def test_a_table_row_gets_the_same_answer_as_its_flags(cli):
    Path("states.csv").write_text(
        "Match_ID;Minute;Gold;Kills\nA_1;24,5;-3000;\nA_2;x;1;1\nA_3;10;;2\n"
    )
    result = cli("odds", "--from", "states.csv", "--json")
    first, bad, last = result.lines
    assert first["z"] == pytest.approx(odds(cli, "--minute", "24:30", "--gold", "-3k")["z"])
    assert last["z"] == pytest.approx(odds(cli, "--minute", 10, "--kills", 2)["z"])
    assert (bad["match_id"], result.exit_code) == ("A_2", 1)
    assert "line 3, minute" in bad["error"]


@pytest.mark.parametrize(
    "text", ["2500", "2,500", "2.500", "2 500", "2.5k", "+2,5 K", "2.5k ahead"]
)
def test_leads_as_people_type_them(text):
    assert parse_lead(text) == 2500
    assert parse_lead("−3k") == parse_lead("3k behind") == parse_lead("Down by 3k") == -3000


@given(st.text("0123456789+-−.,: km", max_size=12) | st.text(max_size=60))
def test_any_text_is_a_finite_number_or_an_explained_error(text):
    for parse in (parse_lead, parse_minute):
        with suppress(ExplainedError):
            assert math.isfinite(parse(text))


@given(
    st.integers(1, 60), st.dictionaries(st.sampled_from(LEADS), st.floats(-0.2, 0.2), min_size=1)
)
def test_more_of_any_lead_never_lowers_the_chance(minute, shares):
    assume(not {"soul", "dragons"} <= shares.keys())

    def z(shares):
        leads = {lead: share * largest_leads(minute, PATCH)[lead] for lead, share in shares.items()}
        return odds_of(WEIGHTS, described(WEIGHTS, minute, leads, PATCH), leads, minute, PATCH).z

    assert z(shares | {next(iter(shares)): 0.25}) >= z(shares) - 1e-9
