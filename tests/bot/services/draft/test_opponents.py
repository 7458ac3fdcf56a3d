from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.services.draft.opponents import LONGEST_TEAM, parse_opponents
from models.errors import ExplainedError


@pytest.mark.parametrize(
    ("text", "platform"),
    [
        ("Hide on bush#KR1, Jean-Luc#EUW", None),
        ("Hide on bush#KR1 Jean-Luc#EUW hide on bush#kr1, Hide on bush#KR1", None),
        ("\u2066Hide on bush\u2069 #KR1 joined the lobby Jean-Luc #EUW joined the lobby", None),
        ("https://op.gg/lol/multisearch/euw?summoners=Hide+on+bush%23KR1%2CJean-Luc%23EUW", "EUW1"),
        ("https://www.op.gg/multisearch/kr?summoners=Hide on bush#KR1,Jean-Luc#EUW,", "KR"),
        ("u.gg/multisearch?summoners=Hide%20on%20bush-KR1,Jean-Luc-EUW&region=na1", "NA1"),
        ("<https://porofessor.gg/pregame/euw/Hide+on+bush-KR1,Jean-Luc-EUW>", "EUW1"),
    ],
)
def test_reads_a_team(text, platform):
    assert [(p.name, p.tag, p.platform) for p in parse_opponents(text)] == [
        ("Hide on bush", "KR1", platform),
        ("Jean-Luc", "EUW", platform),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" , ", "one to five"),
        (",".join(f"Player{n}#EUW" for n in range(6)), "one to five"),
        ("https://op.gg/lol/multisearch/euw", "one to five"),
        ("Faker, Caps#EUW", "not a whole Riot ID"),
        ("a" * (LONGEST_TEAM + 1), "too long"),
    ],
)
def test_says_what_is_wrong(text, message):
    with pytest.raises(ExplainedError, match=message):
        parse_opponents(text)


@given(
    st.sampled_from(["", "a#b ", "op.gg/multisearch/euw?summoners=", "x.gg/pregame/"]), st.text()
)
def test_any_text_is_read_or_explained(start, text):
    with suppress(ExplainedError):
        assert all(player.name and player.tag for player in parse_opponents(start + text))
