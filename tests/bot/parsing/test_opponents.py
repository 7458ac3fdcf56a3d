from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.opponents import LONGEST_TEAM, parse_opponents
from bot.parsing.references import parse_reference
from models.errors import ExplainedError
from tests.support.errors import refused

MARKED = "\u2066{}\u2069 #\u2066{}\u2069"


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
        ("porofessor.gg/pregame/euw/Hide+on+bush-KR1,Jean-Luc-EUW/soloqueue/season", "EUW1"),
        ("porofessor.gg/ru/pregame/euw/Hide+on+bush-KR1,Jean-Luc-EUW/ranked-only", "EUW1"),
        ("op.gg/tr/lol/multisearch/euw?summoners=Hide+on+bush%23KR1,Jean-Luc%23EUW", "EUW1"),
        ("Hide on bush#KR1 euw, Jean-Luc#EUW euw", "EUW1"),
        ("Hide on bush#KR1 euw Jean-Luc#EUW euw", "EUW1"),
        ("Hide on bush#KR1, euw, Jean-Luc#EUW (EUW)", "EUW1"),
        (
            "Hide on bush #KR1 joined the lobby Jean-Luc #EUW joined the lobby Jean-Luc: hi, mid",
            None,
        ),
        (
            "Hide on bush #KR1 se ha unido a la sala. Jean-Luc #EUW se fue. Jean-Luc: hola, mid",
            None,
        ),
        ("Hide on bush #KR1 csatlakozott Jean-Luc #EUW", None),
        ("Hide on bush#KR1、Jean-Luc#EUW", None),
        ("https://euw.op.gg/multi/query=Hide+on+bush%23KR1%2CJean-Luc%23EUW", "EUW1"),
    ],
)
def test_reads_a_team(text, platform):
    assert [(p.name, p.tag, p.platform) for p in parse_opponents(text)] == [
        ("Hide on bush", "KR1", platform),
        ("Jean-Luc", "EUW", platform),
    ]


@pytest.mark.parametrize("between", ["\n", " "])
@pytest.mark.parametrize(
    "line",
    [
        "{}",
        "{},",
        "{} joined the lobby",
        "{}がロビーに参加しました。",
        "{} 님이 로비에 참가하셨습니다.",
        "{}님이 로비에 참가하셨습니다.",
        "{}加入了队伍聊天",
        "{} a rejoint le salon",
        "{} se ha unido a la sala.",
        "{} si è unito alla lobby",
        "{} csatlakozott",
        "{} lobiye katıldı",
        "{} присоединился к лобби",
        "Ο παίκτης {} μπήκε στο λόμπι",
    ],
)
def test_reads_lobby_lines_in_any_language_and_tags_with_spaces(line, between):
    team = [("Nilo", "NA 1"), ("ひろし", "ねこ"), ("a b", "EUW"), ("2 Chainz", "KR 2")]
    for players, riot_id in product((team, team[:3], team[:1]), (MARKED, "{} #{}")):
        lines = [line.format(riot_id.format(*player)) for player in players]
        assert [(p.name, p.tag) for p in parse_opponents(between.join(lines))] == players


@pytest.mark.parametrize("riot_id", [MARKED, "{} #{}"])
@pytest.mark.parametrize("last", ["{}", "{}: hi, mid pls", "{} hat die Lobby verlassen"])
@pytest.mark.parametrize(
    "line",
    [
        "{} ist der Lobby beigetreten",
        "{} a rejoint le salon",
        "{} s-a alăturat lobby-ului",
        "{} csatlakozott",
        "{} bergabung ke ruangan",
        "{}がロビーに参加しました。",
    ],
)
def test_a_lobby_paste_may_end_in_any_line(line, last, riot_id):
    team = [("Bob", "EUW"), ("Kai Ro", "JP1"), ("the end", "1234")]
    ids = [riot_id.format(*player) for player in team]
    joined = [line.format(each) for each in ids]
    for lines in (
        [*joined[:2], last.format(ids[2])],
        [*joined, last.format(ids[0])],
        [*joined, f"{ids[1]}: top please", last.format(ids[0])],
    ):
        assert [(p.name, p.tag) for p in parse_opponents(" ".join(lines))] == team
    alone = parse_reference(joined[1], None)
    assert (alone.name, alone.tag) == team[1]


@pytest.mark.parametrize("name", ["las vegas", "me and you", "the lobbyist", "KR Player"])
def test_a_name_that_opens_like_a_region_or_a_sentence_stays_whole(name):
    players = parse_opponents(f"Bob#EUW {name}#EUW {name} 2#EUW")
    assert [player.name for player in players] == ["Bob", name, f"{name} 2"]


@pytest.mark.parametrize("line", ["{}#{}", "{} #{} a rejoint le salon"])
@pytest.mark.parametrize(
    "tag", ["A BC", "a bc", "A BCD", "AB C", "ab cd", "7 up", "ты я", "롤 러코"]
)
def test_a_word_too_short_for_a_tag_takes_the_next(line, tag):
    team = [("Spa", tag), ("Bob", "EUW"), ("Mr Big", tag)]
    players = parse_opponents(" ".join(line.format(*player) for player in team))
    assert [(p.name, p.tag) for p in players] == team


def test_a_profile_is_not_a_multi_search_for_the_players_name():
    (player,) = parse_opponents("https://op.gg/lol/summoners/euw/multitask-EUW/champions")
    assert (player.name, player.tag, player.platform) == ("multitask", "EUW", "EUW1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" , ", "one to five"),
        (",".join(f"Player{n}#EUW" for n in range(6)), "one to five"),
        ("https://op.gg/lol/multisearch/euw", "one to five"),
        ("https://draftlol.dawe.gg/abc", "reads a multi-search link"),
        ("Aa#KR1、Bb", "“Bb” is not a whole Riot ID"),
        ("Faker, Caps#EUW", "“Faker” is not a whole Riot ID"),
        ("Bob#EUW, Kai Ro", "“Kai Ro” is not a whole Riot ID"),
        ("a" * (LONGEST_TEAM + 1), "too long"),
    ],
)
def test_says_what_is_wrong(text, message):
    with refused(ExplainedError, match=message):
        parse_opponents(text)


@given(
    st.sampled_from(["", "a#b ", "op.gg/multisearch/euw?summoners=", "x.gg/pregame/"]), st.text()
)
def test_any_text_is_read_or_explained(start, text):
    with suppress(ExplainedError):
        assert all(player.name and player.tag for player in parse_opponents(start + text))
