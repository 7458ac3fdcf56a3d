"""The answer to a story's "What if…?"."""

from bot.text.formats import clock_time, percent, side_name
from models.story.what_if import Prize, WeighedAlternative, WhatIf

MENU = "What if…?"
WORKING = "Show the working"
FOOTER = "The model's estimate, from the game as it stood just before."

_ONE_KILL = (1, 0)
_MONSTERS = {Prize.ELDER: "Elder", Prize.BARON: "Baron", Prize.DRAKE: "drake"}
# For a player whose side lost the play, for one whose side won it, and for a bystander.
_MONSTER_TITLES = (
    "Had you taken that {monster}: {chance}",
    "Had they taken that {monster}: {chance} for you",
    "Had {loser} taken that {monster}: {chance} for {side}",
)
_TITLES = {
    **dict.fromkeys(_MONSTERS, _MONSTER_TITLES),
    Prize.FIGHT: (
        "Had you won that fight {won} for {lost}: {chance}",
        "Had they won that fight {won} for {lost}: {chance} for you",
        "Had {loser} won that fight {won} for {lost}: {chance} for {side}",
    ),
    Prize.PICKS: (
        "Had you got those kills instead: {chance}",
        "Had they got those kills instead: {chance} for you",
        "Had {loser} got those kills instead: {chance} for {side}",
    ),
    Prize.NOTHING: (
        "Had you avoided that: {chance}",
        "Had they avoided that: {chance} for you",
        "Had {loser} avoided that: {chance} for {side}",
    ),
}
_ONE_KILL_TITLES = (
    "Had you got that kill instead: {chance}",
    "Had they got that kill instead: {chance} for you",
    "Had {loser} got that kill instead: {chance} for {side}",
)
_AS_WELL = {
    **dict.fromkeys(_MONSTERS, "With the {monster} as well: **{chance}**"),
    Prize.FIGHT: "With the fight as well, {won} for {lost}: **{chance}**",
    Prize.PICKS: "With the kills as well, {won} for {lost}: **{chance}**",
}


def title(what_if: WhatIf, is_yours: bool) -> str:
    """Writes the first answer. `is_yours` says that the story is told from a player's side."""
    answer, side = what_if.answers[0], what_if.side
    prize, _, score = answer.alternative
    lost_it, won_it, neutral = _ONE_KILL_TITLES if score == _ONE_KILL else _TITLES[prize]
    sentence = neutral if not is_yours else won_it if what_if.was_gain else lost_it
    loser = side.other if what_if.was_gain else side
    return _filled(sentence, answer, loser=side_name(loser), side=side_name(side))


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


def _filled(sentence: str, answer: WeighedAlternative, **gaps: str) -> str:
    prize, _, (won, lost) = answer.alternative
    chance, monster = percent(answer.chance), _MONSTERS.get(prize)
    return sentence.format(won=won, lost=lost, chance=chance, monster=monster, **gaps)
