import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.champion_lists import complete_list, parse_list, parse_names
from bot.parsing.completion import list_choices
from bot.runtime.asker import asker_locale
from models.league.champions import ChampionListError, shipped_champions
from tests.support.errors import refused

NAMES = {
    "ko": {
        "Ahri": "아리",
        "Lee Sin": "리 신",
        "Jhin": "진",
        "Jinx": "징크스",
        "Malphite": "말파이트",
    },
    "ja": {
        "Ahri": "アーリ",
        "Jhin": "ジン",
        "Syndra": "シンドラ",
        "Singed": "シンジド",
        "Kai'Sa": "カイ＝サ",
    },
    "zh-CN": {
        "Ahri": "阿狸|九尾妖狐",
        "Master Yi": "易|无极剑圣",
        "Renata Glasc": "烈娜塔 · 戈拉斯克",
        "Zed": "劫",
    },
    "zh-TW": {"Talon": "劫"},  # made up, to disagree
    "fr": {"Master Yi": "Maître Yi", "Nunu & Willump": "Nunu et Willump", "Zoe": "Ahri"},
    "th": {"Ahri": "อาริ"},
}
CHAMPIONS = shipped_champions().with_fetched(
    [],
    {
        locale: {shipped_champions().named(c).id: tuple(n.split("|")) for c, n in names.items()}
        for locale, names in NAMES.items()
    },
)


@pytest.fixture
def speak():
    yield asker_locale.set
    asker_locale.set("")


def read(text):
    return ", ".join(champion.name for champion in parse_names(text, CHAMPIONS))


@pytest.mark.parametrize("locale", ["", "en-US", "ko", "fr"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("아리, 리 신 진 말파", "Ahri, Lee Sin, Jhin, Malphite"),
        ("アーリ、カイ＝サ､ｼﾞﾝ あーり", "Ahri, Kai'Sa, Jhin, Ahri"),
        ("阿狸，九尾妖狐、剑圣；烈娜塔 · 戈拉斯克", "Ahri, Ahri, Master Yi, Renata Glasc"),
        ("Maître Yi, maitre yi nunu et willump ahri", "Master Yi, Master Yi, Nunu & Willump, Ahri"),
        ("อาริ", "Ahri"),
        ("阿狸无极剑圣", "Ahri, Master Yi"),
        ("九尾妖狐易", "Ahri, Master Yi"),  # one slip from a single name
        ("剑圣九尾", "Master Yi, Ahri"),
    ],
)
def test_any_stored_language_is_read(speak, locale, text, expected):
    speak(locale)
    assert read(text) == expected


def test_a_voicing_mark_makes_another_name():
    with refused(ChampionListError, match="シンジド or シンドラ"):
        read("シン")


def test_the_members_language_settles_a_disagreement(speak):
    with refused(ChampionListError, match="Zed or Talon"):
        read("劫")
    for locale, expected in (("zh-CN", "Zed"), ("zh-TW", "Talon")):
        speak(locale)
        assert read("劫") == expected


def test_one_member_s_language_does_not_read_another_s_lists(speak):
    for locale, offered in (("zh-CN", False), ("zh-TW", True)):
        speak(locale)
        assert ("Zed" in list_choices("zed", CHAMPIONS, "劫")) is offered


def test_a_name_in_latin_letters_is_shortened_only_in_its_own_language(speak):
    with refused(ChampionListError, match="No champion"):
        read("mait")
    speak("fr")
    assert read("mait") == "Master Yi"


def test_roles_are_read_in_korean_and_chinese():
    assert [role for _, role in parse_list("미드 아리, 打野：易", CHAMPIONS)] == [2, 1]
    assert [role for _, role in parse_list("中单阿狸打野：剑圣", CHAMPIONS)] == [2, 1]


@pytest.mark.parametrize(
    ("locale", "text", "first"),
    [
        ("", "진, 아ㄹ", "진, 아리"),
        ("", "ジン、アー", "ジン、アーリ"),
        ("", "九尾", "九尾妖狐"),
        ("", "阿狸无极", "阿狸无极剑圣"),
        ("ko", "ah", "Ahri"),
        ("ko", "aatrox, ", "aatrox, 아리"),
        ("fr", "maî", "Maître Yi"),
    ],
)
def test_a_name_is_completed_in_the_language_that_it_was_begun_in(speak, locale, text, first):
    speak(locale)
    assert next(complete_list(text, CHAMPIONS)) == first


WRITTEN = [pair for locale in ("ko", "ja", "th") for pair in NAMES[locale].items()]


@given(
    st.lists(st.sampled_from(WRITTEN)),
    st.sampled_from([" ", "，", "、", "\u3000", "／"]),
    st.sampled_from(["NFC", "NFD", "NFKC"]),
)
def test_a_list_reads_back_however_it_is_parted_or_encoded(pairs, separator, form):
    text = unicodedata.normalize(form, separator.join(name for _, name in pairs))
    assert read(text) == ", ".join(english for english, _ in pairs)
