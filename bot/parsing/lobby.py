"""Finds the Riot IDs among the League client's lobby lines, in whatever language."""

import re
from itertools import takewhile

from models.league.platforms import platform_named

LONGEST_TAG_TODAY = 5

# How "joined the lobby" and "left the lobby" end, in the languages that put a space after the tag.
_LOBBY = (
    r"lobby (?:beigetreten|verlassen)|lobby(?:-ul\w*|ba|ból|hoz)?|room|salon|sala|saguão|pokoju"
    r"|pokój|лобби|λόμπι|sảnh chờ|lobi\w+ \w+|الردهة|csatlakozott"
)
_KNOWN_WORDS = re.compile(rf"(?:\S+ ){{0,5}}?(?i:{_LOBBY})\.?(?= )")
# Lines in which no space need follow the tag, or words lead.
_UNSPACED_LINE = re.compile(
    r"(#[^#]{1,7}?)\s*(?:(?:joined|left) the (?:lobby|room)\.?|님이 \S+ [^\s.]+\.?"
    r"|(?:がロビー|已?[加进進]入|已?[离離][开開]|(?:ได้)?(?:เข้าร่วม|ออกจาก))[^\s#。]*。?)|Ο παίκτης ",
    re.IGNORECASE,
)
_CHAT = re.compile(r"(#[^#:\n]{1,7}?)\s*[:：][^#\n]*$", re.MULTILINE)
# No tag is one character, or two of Latin, Greek or Cyrillic, so such a word opens one: "A BC".
_TWO_WORD_TAG = re.compile(r"(?:\w \w{1,3}|[0-9A-Za-zÀ-ӿ]{2} \w\w?)(?!\w)")
# Between two Riot IDs, a space ends any other tag.
_TAG_THEN_NAME = re.compile(rf"(\w \w(?: \w)?|\w\w \d\d?|{_TWO_WORD_TAG.pattern}|\S+) (.+)")


def without_known_lines(text: str) -> str:
    """Breaks the line after each tag that chat or an unspaced sentence follows, and drops those."""
    return _CHAT.sub(r"\1", _UNSPACED_LINE.sub("\\1\n", text))


def split_tag(after_hash: str) -> tuple[str, str]:
    """Parts a tag from the sentence after it, if there is one."""
    words = re.split("[:：]", after_hash)[0].split()
    for start in range(2 if _TWO_WORD_TAG.match(after_hash) else 1, len(words)):
        tag, sentence = " ".join(words[:start]), " ".join(words[start:])
        is_prose = sentence[0].isalpha() and not sentence[0].isupper()
        is_long = len(sentence) > LONGEST_TAG_TODAY and not platform_named(words[start])
        if len(tag) <= LONGEST_TAG_TODAY and is_prose and is_long:
            return tag, sentence
    return " ".join(words), ""


def riot_ids_in(line: str) -> list[str]:
    """Cuts a line before each name. Discord joins pasted lines with spaces, so it may hold many."""
    name, *stretches = (" ".join(each.split()) for each in line.split("#"))
    if not stretches:
        return [name]
    *inner, last = stretches
    sentences = [split_tag(last)[1], _shared_words(inner) if " #" in line else ""]
    has_regions = " " in last and bool(platform_named(last.split()[-1]))
    found = []
    for stretch in inner:
        tag, next_name = _tag_and_name(stretch, sentences, has_regions)
        found.append(f"{name}#{tag}")
        name = next_name
    return [*found, f"{name}#{last}"]


def _shared_words(stretches: list[str]) -> str:
    """Gives the words that follow every tag, which are then no part of a name."""
    sentences = [sentence.split() for each in stretches if (sentence := split_tag(each)[1])]
    shared = takewhile(lambda words: len(set(words)) == 1, zip(*sentences, strict=False))
    return " ".join(words[0] for words in shared) if len(sentences) > 1 else ""


def _tag_and_name(stretch: str, sentences: list[str], has_regions: bool) -> tuple[str, str]:
    """Reads what stands between two #."""
    tag, rest = split_tag(stretch)
    known = _KNOWN_WORDS.match(rest)
    for sentence in filter(None, [sentences[0], known and known[0], *sentences[1:]]):
        if rest.startswith(f"{sentence} "):
            return tag, rest.removeprefix(f"{sentence} ")
    if not (parts := _TAG_THEN_NAME.fullmatch(stretch)):
        return stretch, ""
    tag, (word, _, name) = parts[1].rstrip(":："), parts[2].partition(" ")
    if has_regions and name and platform_named(word):
        return f"{tag} {word}", name
    return tag, parts[2]
