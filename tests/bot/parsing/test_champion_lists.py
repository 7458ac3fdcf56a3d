from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.champion_lists import LONGEST_LIST, complete_list, parse_list
from bot.parsing.nicknames import NICKNAMES
from bot.text.formats import ROLE_NAMES
from models.draft.lineup import Entry
from models.league.champions import Champion, ChampionListError, Champions, shipped_champions
from tests.support.errors import refused

CHAMPIONS = shipped_champions()


def read(text):
    return ", ".join(
        champion.name + ("" if role is None else f"@{ROLE_NAMES[role]}")
        for champion, role in parse_list(text, CHAMPIONS)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("lee sin miss fortune dr mundo", "Lee Sin, Miss Fortune, Dr. Mundo"),
        ("MF/j4/tf;asol|mundo", "Miss Fortune, Jarvan IV, Twisted Fate, Aurelion Sol, Dr. Mundo"),
        ("kai sa Kha’Zix cho-gath k'sante", "Kai'Sa, Kha'Zix, Cho'Gath, K'Sante"),
        ("nunu & willump and jarvan 4", "Nunu & Willump, Jarvan IV"),
        ("nunu and willump vi viktor", "Nunu & Willump, Vi, Viktor"),
        ("lee sion jarvan vi", "Lee Sin, Sion, Jarvan IV, Vi"),
        ("mis fortun aurel sol lee sing", "Miss Fortune, Aurelion Sol, Lee Sin"),
        ("yasou thersh catelyn morgona jynx", "Yasuo, Thresh, Caitlyn, Morgana, Jinx"),
        ("Séraphine，ＡＨＲＩ \u2066Ze\u200bd\u2069", "Seraphine, Ahri, Zed"),
        ("top: garen adc=jinx", "Garen@top, Jinx@bot"),
        ("garen top lee sin jg ahri", "Garen@top, Lee Sin@jungle, Ahri"),
        ("top garen lee sin mid ahri", "Garen@top, Lee Sin, Ahri@mid"),
        ("ahri top: garen", "Ahri, Garen@top"),
        ("ahri, top garen, lux (sup)", "Ahri, Garen@top, Lux@support"),
        ("garen: top lux: mid lane", "Garen@top, Lux@mid"),
        ("dr.mundo/vik", "Dr. Mundo, Viktor"),
        ("none, no ban", ""),
        ("ap malphite, ad shaco, red kayn, full tank sion", "Malphite, Shaco, Kayn, Sion"),
        ("86, top: 122, lee sin/103 222", "Garen, Darius@top, Lee Sin, Ahri, Jinx"),
        ("top/garen/mid/lux", "Garen@top, Lux@mid"),
        ("garen/top/lux/mid", "Garen@top, Lux@mid"),
    ],
)
def test_reads_what_people_type(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("garen mal", "“mal” could be Malphite or Malzahar"),
        ("ka", "Kai'Sa, Kalista, .* or 2 more"),
        ("jin", "“jin” could be Jhin or Jinx"),
        ("kayl", "Kayle or Kayn"),
        ("https://draftlol.dawe.gg/abc", "That is a link.*/scout reads"),
        ("op.gg/champions/ahri", "That is a link"),
        ("jnx", "Jax or Jinx"),
        ("me", "Did you mean Mel"),
        ("bad", "Did you mean Bard"),
        ("done", "Did you mean Yone"),
        ("1. garen 2. ahri", "No champion is called “1”"),
        ("99999", "No champion is called “99999”"),
        ("garen qwertyuiop", "No champion is called “qwertyuiop”"),
        ("jynks, hymerdonga", "No champion is called “jynks”"),
        ("hymerdinga", "Did you mean Heimerdinger"),
        ("top mid garen", "“top” is a role with no champion"),
        ("???", "names no champion"),
        ("a" * (LONGEST_LIST + 1), "limit is 1,000"),
    ],
)
def test_says_what_is_wrong(text, message):
    with refused(ChampionListError, match=message):
        read(text)


def test_every_nickname_finds_its_champion():
    for code_name, nicknames in NICKNAMES.items():
        for nickname in nicknames.split():
            assert parse_list(nickname, CHAMPIONS) == [Entry(CHAMPIONS.named(code_name))]


def test_a_new_champion_does_not_take_over_a_nickname():
    champions = Champions([*CHAMPIONS, newcomer := Champion(999, "Cat", "Cat", ())])
    assert parse_list("cat", champions) == [Entry(CHAMPIONS.named("Yuumi"))]
    assert parse_list("999", champions) == [Entry(newcomer)]


@given(
    st.lists(st.builds(Entry, st.sampled_from(list(CHAMPIONS)), st.none() | st.integers(0, 4))),
    st.sampled_from([" ", ",", " / ", "\n"]),
    st.sampled_from(["{role}: {name}", "{name} {role}", "{role}={name}", "{name} ({role})"]),
    st.sampled_from([str, str.lower, str.upper]),
)
def test_a_written_list_reads_back(entries, separator, form, case):
    text = separator.join(
        c.name if role is None else form.format(name=c.name, role=ROLE_NAMES[role])
        for c, role in entries
    )
    assert parse_list(case(text), CHAMPIONS) == entries


FRAGMENTS = st.sampled_from(["lee", "sin", "top", "and", " ", ",", ":", "'", "k", "\u0301"])


@given(st.text() | st.lists(FRAGMENTS | st.characters()).map("".join))
def test_any_text_is_read_or_explained(text):
    assert all(isinstance(choice, str) for choice in complete_list(text, CHAMPIONS))
    with suppress(ChampionListError):
        assert all(entry.champion in CHAMPIONS for entry in parse_list(text, CHAMPIONS))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("", "Aatrox"),
        ("garen, lee s", "garen, Lee Sin"),
        ("garen mf", "garen Miss Fortune"),
        ("aatrox, ", "aatrox, Ahri"),
        ("malph mal", "malph Malzahar"),
        ("top:gar", "top:Garen"),
        ("garen top", "garen top"),
        ("yasou", "Yasuo"),
        ("garen, ap", "garen, Aphelios"),
    ],
)
def test_completes_the_last_name(text, first):
    assert next(complete_list(text, CHAMPIONS)) == first
