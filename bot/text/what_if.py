"""The answer to a story's "What if…?"."""

from bot.services.odds.what_if import Answer, WhatIf
from bot.text.formats import clock_time, percent, side_name
from models.story.alternatives import Prize

MENU = "What if…?"
WORKING = "Show the working"
FOOTER = "The model's estimate, from the game as it stood just before."

# Who, in the reader's eyes, would have had it.
_YOU, _THEY, _A_SIDE = range(3)
_PICK = (1, 0)
_HAD_THEY = {
    Prize.ELDER: (
        "Had you taken that Elder",
        "Had they taken that Elder",
        "Had {side} taken that Elder",
    ),
    Prize.BARON: (
        "Had you taken that Baron",
        "Had they taken that Baron",
        "Had {side} taken that Baron",
    ),
    Prize.DRAKE: (
        "Had you taken that drake",
        "Had they taken that drake",
        "Had {side} taken that drake",
    ),
    Prize.FIGHT: (
        "Had you won that fight {won} for {lost}",
        "Had they won that fight {won} for {lost}",
        "Had {side} won that fight {won} for {lost}",
    ),
    Prize.PICKS: (
        "Had you got those kills instead",
        "Had they got those kills instead",
        "Had {side} got those kills instead",
    ),
    Prize.NOTHING: ("Had you avoided that", "Had they avoided that", "Had {side} avoided that"),
}
_HAD_THE_KILL = (
    "Had you got that kill instead",
    "Had they got that kill instead",
    "Had {side} got that kill instead",
)
_AS_WELL = {
    Prize.BARON: "With the Baron as well: **{chance}**",
    Prize.FIGHT: "With the fight as well, {won} for {lost}: **{chance}**",
    Prize.PICKS: "With the kills as well, {won} for {lost}: **{chance}**",
    Prize.DRAKE: "With the drake as well: **{chance}**",
}


def title(what_if: WhatIf, is_yours: bool) -> str:
    """`is_yours` says that the story is a player's, told from their side."""
    answer, side = what_if.answers[0], what_if.side
    prize, _, score = answer.alternative
    who = _A_SIDE if not is_yours else _THEY if what_if.was_gain else _YOU
    loser = side_name(side.other if what_if.was_gain else side)
    had = _filled((_HAD_THE_KILL if score == _PICK else _HAD_THEY[prize])[who], answer, side=loser)
    chance = percent(answer.chance)
    if who == _YOU:
        return f"{had}: {chance}"
    return f"{had}: {chance} for you" if is_yours else f"{had}: {chance} for {side_name(side)}"


def description(what_if: WhatIf, is_yours: bool) -> str:
    when, before, after = clock_time(what_if.ms), percent(what_if.before), percent(what_if.after)
    side = side_name(what_if.side)
    played = (
        f"As it was played at {when}, your chance went from {before} to **{after}**."
        if is_yours
        else f"As it was played at {when}, {side}'s chance went from {before} to **{after}**."
    )
    more = [_filled(_AS_WELL[each.alternative.prize], each) for each in what_if.answers[1:]]
    return "\n".join([*more, played])


def _filled(sentence: str, answer: Answer, **gaps: str) -> str:
    won, lost = answer.alternative.score
    return sentence.format(won=won, lost=lost, chance=percent(answer.chance), **gaps)
