import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing.references import (
    LONGEST_REFERENCE,
    MatchReference,
    PlayerReference,
    other_reading,
    parse_reference,
    parse_riot_id,
)
from models.errors import ExplainedError
from models.league.platforms import PLATFORMS
from tests.support.errors import refused

GAME = MatchReference("EUW1_7858694222")
FAKER = PlayerReference("Hide on bush", "KR1")

MATCH_IDS = [
    "EUW1_7858694222",
    "euw1_7858694222",
    "EUW1-7858694222",
    "euw 7858694222",
    "EUW1:7858694222",
    "EUW1 – 7858694222",
    "EUW#7858694222",
    "euw7858694222",
    "EUW17858694222",
    r"EUW1\_7858694222",
    "ＥＵＷ１＿７８５８６９４２２２",
    "`EUW1_7858694222`",
    "<EUW1_7858694222>",
    " “EUW1_7858694222”,\n",
    "**EUW1_7858694222**",
    "\u2066EUW1\u2069_\u20667858694222\u2069\u200b",
]
MATCH_LINKS = [
    "https://www.leagueofgraphs.com/match/euw/7858694222",
    "leagueofgraphs.com/fr/match/euw/7858694222/",
    "<HTTP://WWW.LEAGUEOFGRAPHS.COM/match/EUW/7858694222?utm=1>",
    "https://www.leagueofgraphs.com/match/euw/7858694222#participant11",
    "https://app.mobalytics.gg/lol/match/euw/some%20one-euw/7858694222",
    "mobalytics.gg/fr_fr/lol/match/euw/some-one-1234/7858694222",
    "https://www.deeplol.gg/summoner/EUW/Some%20One-EUW/matches/7858694222",
    "www.deeplol.gg/summoner/na/Moved-NA1/matches/EUW1_7858694222",
    "https://tactics.tools/player/euw/Some%20One/EUW/EUW1_7858694222",
    "https://www.metatft.com/player/euw/Some%20One-EUW?match=EUW1_7858694222",
]
PROFILE_LINKS = [
    "https://op.gg/lol/summoners/kr/Hide%20on%20bush-KR1",
    "www.op.gg/summoners/kr/Hide on bush-KR1/champions",
    "https://op.gg/zh-cn/lol/summoners/kr/Hide%20on%20bush-KR1?queue_type=SOLORANKED",
    "https://u.gg/lol/profile/kr/Hide%20on%20bush-KR1/overview",
    "https://www.leagueofgraphs.com/summoner/kr/Hide+on+bush-KR1#championsData-all",
    "https://www.leagueofgraphs.com/de/summoner/champions/kr/Hide+on+bush-KR1/soloqueue",
    "https://www.deeplol.gg/summoner/KR/Hide%20on%20bush-KR1/ingame",
    "https://mobalytics.gg/lol/profile/kr/Hide%20on%20bush-KR1/overview",
    "https://op.gg/tft/summoners/kr/Hide%20on%20bush-KR1",
    "https://op.gg/tr/tft/summoners/kr/Hide%20on%20bush-KR1/matches",
    "https://lolchess.gg/profile/kr/Hide%20on%20bush-KR1/set15/matches?hl=en",
    "https://www.metatft.com/player/kr/Hide%20on%20bush-KR1",
    "https://tactics.tools/player/kr/Hide%20on%20bush/KR1",
    "https://mobalytics.gg/tft/profile/kr/Hide%20on%20bush-KR1/overview",
    "https://u.gg/tft/profile/kr/Hide%20on%20bush-KR1",
    "https://www.leagueofgraphs.com/tft/summoner/kr/Hide+on+bush-KR1",
]


@pytest.mark.parametrize("text", MATCH_IDS + MATCH_LINKS)
def test_a_game_is_read_however_it_is_written(text):
    assert parse_reference(text, "KR") == GAME


@pytest.mark.parametrize(
    ("text", "match_id"),
    [("kr_123", "KR_123"), ("LAS 123", "LA2_123"), ("eune-12", "EUN1_12"), ("ph2_7", "PH2_7")],
)
def test_regions_become_platforms(text, match_id):
    assert parse_reference(text, None) == MatchReference(match_id)


@pytest.mark.parametrize("text", ["7858694222", "#7858694222", "７８５８６９４２２２"])
def test_a_bare_number_takes_the_default_region(text):
    assert parse_reference(text, "EUW1") == GAME
    with refused(ExplainedError, match=r"no region.*EUW 7858694222"):
        parse_reference(text, None)


@pytest.mark.parametrize(("participant", "slot"), [(1, 0), (3, 2), (10, 9)])
def test_league_of_graphs_points_at_a_player(participant, slot):
    link = f"leagueofgraphs.com/match/euw/7858694222#participant{participant}"
    assert parse_reference(link, None) == MatchReference(GAME.match_id, slot)


@pytest.mark.parametrize("link", PROFILE_LINKS)
def test_a_profile_link_gives_the_player_and_region(link):
    expected = PlayerReference("Hide on bush", "KR1", "KR")
    assert parse_reference(link, "EUW1") == parse_riot_id(link) == expected


def test_an_op_gg_match_link_gives_a_time_and_not_a_game_number():
    link = "https://op.gg/lol/summoners/euw/Jean-Luc-EUW/matches/a_B%2Fc%3D/1779150944000"
    expected = PlayerReference("Jean-Luc", "EUW", "EUW1", around_ms=1779150944000)
    assert parse_reference(link, None) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hide on bush#KR1", FAKER),
        ("Hide on bush #KR1", FAKER),
        ("\u2066Hide\u00a0on bush\u2069 #\u2066KR1\u2069", FAKER),
        ("dpm.lol/Hide%20on%20bush-KR1/live", FAKER),
        ("Hide on bush#KR1 13", PlayerReference("Hide on bush", "KR1", nth=13)),
        ("Nilo#NA 1", PlayerReference("Nilo", "NA 1")),
        ("Nilo#NA 1 2", PlayerReference("Nilo", "NA 1", nth=2)),
        ("Nilo#NA 1 na", PlayerReference("Nilo", "NA 1", "NA1")),
        ("Kai Ro#JP1, euw", PlayerReference("Kai Ro", "JP1", "EUW1")),
        ("Kai Ro#JP1 (EUW)", PlayerReference("Kai Ro", "JP1", "EUW1")),
        ("Bob #EUW joined the lobby", PlayerReference("Bob", "EUW")),
        ("Kai Ro#JP1 (EUW), 2", PlayerReference("Kai Ro", "JP1", "EUW1", nth=2)),
        ("Bob #EUW: hi", PlayerReference("Bob", "EUW")),
        ("Kai Ro#JP1 euw", PlayerReference("Kai Ro", "JP1", "EUW1")),
        ("Kai Ro#JP1 EUNE 3", PlayerReference("Kai Ro", "JP1", "EUN1", nth=3)),
        ('"Name#1234"　１２', PlayerReference("Name", "1234", nth=12)),
        ("페이커＃한국", PlayerReference("페이커", "한국")),
        ("ｶﾀｶﾅº#JP1", PlayerReference("ｶﾀｶﾅº", "JP1")),
        ("Zoe\u0308#EUW", PlayerReference("Zoë", "EUW")),
        ("Name#0 0", PlayerReference("Name", "0 0")),
        ("EUW#1234", PlayerReference("EUW", "1234")),
        ("EUW1#1234", PlayerReference("EUW1", "1234")),
        ("☆☆☆#1234", PlayerReference("☆☆☆", "1234")),
        ("12345#6789", PlayerReference("12345", "6789")),
        ("op.gg#EUW", PlayerReference("op.gg", "EUW")),
    ],
)
def test_riot_ids(text, expected):
    assert parse_reference(text, "EUW1") == parse_riot_id(text) == expected


@pytest.mark.parametrize(
    ("text", "explanation"),
    [
        ("", "not a match id.*EUW1_"),
        ("Faker", "not a match id.*Name#TAG"),
        ("Zed 3", "not a match id"),
        ("EUW1_١٢٣", "not a match id"),
        ("EUW1_" + "9" * 20, "not a match id"),
        ("XX1_123", "not a region"),
        ("Name#", "not a whole Riot ID"),
        ("#TAG", "not a whole Riot ID"),
        ("..#..", "not a whole Riot ID"),
        ("One#EUW Two#EUW", "not a whole Riot ID"),
        ("Name#TAGS 0", "from 1 to 100"),
        ("Name#TAG 101", "from 1 to 100"),
        ("https://example.com/match/euw/123", "League of Graphs.*Name#TAG"),
        ("https://op.gg.example.com/summoners/euw/a-b", "League of Graphs"),
        ("https://op.gg@example.com/summoners/euw/a-b", "League of Graphs"),
        ("https://op.gg/lol/champions/ahri/build", "does not lead to a game"),
        ("https://op.gg/summoners/euw/NoTag", "does not lead to a game"),
        ("https://op.gg/summoners/euw/Name-EUW/matches/cut-short", "does not lead to a game"),
        ("deeplol.gg/summoner/euw/Name-EUW/matches/oops", "does not lead to a game"),
        ("leagueofgraphs.com/match/moon/123", "not a region"),
        ("a" * (LONGEST_REFERENCE + 1), "limit is 500 characters"),
    ],
    ids=lambda value: value[:60],
)
def test_what_cannot_be_read_is_explained(text, explanation):
    with refused(ExplainedError, match=explanation):
        parse_reference(text, "EUW1")


@pytest.mark.parametrize("text", ["Faker", MATCH_IDS[0], MATCH_LINKS[0]])
def test_a_game_or_a_name_alone_is_not_a_riot_id(text):
    with refused(ExplainedError, match="Name#TAG"):
        parse_riot_id(text)


@st.composite
def damaged_references(draw):
    text = draw(st.sampled_from([*MATCH_IDS, *MATCH_LINKS, *PROFILE_LINKS, "Name#TAG 3"]))
    start = draw(st.integers(0, len(text)))
    noise = draw(st.text(st.characters() | st.sampled_from("#/_-% .0²٣\ud800"), max_size=4))
    return text[:start] + noise + text[start + draw(st.integers(0, 6)) :]


@settings(max_examples=400)
@given(st.text() | damaged_references(), st.sampled_from([None, *PLATFORMS]))
def test_any_text_is_read_soundly_or_explained(text, default_platform):
    try:
        reference = parse_reference(text, default_platform)
    except ExplainedError:
        return
    if isinstance(reference, MatchReference):
        assert re.fullmatch(r"[A-Z0-9]+_[0-9]+", reference.match_id)
    else:
        assert reference.name.encode() and reference.tag.encode()
        assert "#" not in reference.name + reference.tag


LETTERS = st.sampled_from("abcXYZ019éßЖλ한글名前あ")


@given(
    st.lists(st.text(LETTERS, min_size=1, max_size=5), min_size=1, max_size=3).map(" ".join),
    st.text(LETTERS, min_size=3, max_size=5),
    st.integers(1, 100),
)
def test_a_riot_id_survives_typing_and_linking(name, tag, nth):
    typed = parse_reference(f"{name}#{tag} {nth}", None)
    assert (other_reading(typed) or typed) == PlayerReference(name, tag, nth=nth)
    link = f"https://op.gg/lol/summoners/oce/{quote(name)}-{quote(tag)}"
    assert parse_reference(link, None) == PlayerReference(name, tag, "OC1")
