"""A box score's words, for Discord and the terminal."""

from bot.text.formats import clock_time, listed, percent, points, thousands
from bot.text.games import kda, side_result
from bot.text.markdown import safe
from models.boxscore.scores import LEAST_GRADED_MINUTES, BoxScore, StatEffect, StatLine
from models.league.sides import Side

LOOK_CLOSER = "Look closer at a line"
_EVERY_EFFECT = "In points, against the usual for the role:"
_WHAT_HELPED = "What helped, in points against the usual for the role:"
# As a line's label, and as what helped it.
_STATS = {
    "kills": ("Kills", "kills"),
    "deaths": ("Deaths", "staying alive"),
    "assists": ("Assists", "assists"),
    "gold": ("Gold", "gold"),
    "creeps": ("Creeps", "creeps"),
    "wards_placed": ("Wards placed", "wards placed"),
    "wards_killed": ("Wards killed", "wards killed"),
    "damage": ("Damage", "damage"),
}
_UNGRADED = "Lines are graded only in games between people on standard Summoner's Rift."
_TOO_SHORT = f"Lines are graded only in games of {LEAST_GRADED_MINUTES} minutes or more."
_CAVEAT = (
    "This describes a finished game: how often a stat line like each one is on the winning side, "
    "for its role and the game's length. It does not say who won or lost it."
)


def title(box: BoxScore) -> str:
    return "How often each line wins" if box.graded else "Scoreboard"


def caveat(box: BoxScore) -> str:
    return _CAVEAT if box.graded else _TOO_SHORT if box.too_short else _UNGRADED


def setting(box: BoxScore) -> str:
    return f"{box.game.match_id} · {clock_time(box.game.length_ms)}"


def heading(box: BoxScore, side: Side) -> str:
    return side_result(side, side is box.game.winner)


def verdict(line: StatLine) -> str:
    return "–" if line.chance is None else percent(line.chance)


def praise(box: BoxScore) -> str:
    names = listed([f"{line.champion} ({verdict(line)})" for line in box.unlucky])
    if len(box.unlucky) > 1:
        return f"{names} played like winners in a loss."
    return f"{names} played like a winner in a loss." if names else ""


def strengths(box: BoxScore, line: StatLine) -> str:
    if line.chance is None:
        return "not graded" if box.graded else ""
    names = [_STATS[stat][1] for stat in box.strengths(line)]
    return f"helped by {listed(names)}" if names else ""


def effect(each: StatEffect) -> str:
    if each.stat is None:
        return "How the stats fit together"
    return f"{_STATS[each.stat][0]} {_amount(each.value)} (usually {_amount(each.usual)})"


def close_up(box: BoxScore, line: StatLine, frank: bool) -> str:
    """Lists what each stat adds to a line. Only a `frank` one has those that cost it."""
    if line.chance is None:
        return f"**{safe(line.champion)}** is not graded, as they may have missed part of the game."
    opening = (
        f"A line like **{safe(line.champion)}**'s wins **{percent(line.chance)}** of the time."
    )
    effects = [each for each in box.effects(line) if frank or (each.stat and each.change > 0)]
    if not effects:
        return f"{opening} Every stat is close to the usual for the role." if frank else opening
    rows = (f"`{points(each.change, 0):>3}` {effect(each)}" for each in effects)
    return "\n".join([f"{opening} {_EVERY_EFFECT if frank else _WHAT_HELPED}", *rows])


def played_by(box: BoxScore, lines: list[StatLine]) -> str:
    """Says who played each of these champions, where the name is known."""
    named = [(line.champion, name) for line in lines if (name := box.name(line))]
    return "\n".join(f"**{safe(champion)}** · {safe(name)}" for champion, name in named)


def alt_text(box: BoxScore) -> str:
    teams = (f"{heading(box, side)}: {', '.join(map(_read_out, box.team(side)))}." for side in Side)
    if not box.graded:
        return f"Scoreboard, with each K/D/A. {' '.join(teams)}"
    return f"Scoreboard, with each K/D/A and how often such a line wins. {' '.join(teams)}"


def _read_out(line: StatLine) -> str:
    grade = "not graded" if line.chance is None else verdict(line)
    return f"{line.champion} {kda(line.player)} {grade}"


def _amount(number: float) -> str:
    return thousands(number) if number >= 1000 else f"{number:.0f}"
