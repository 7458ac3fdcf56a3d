"""The words for a game that has no curve. A team's players are in Riot's order, never ranked."""

from collections.abc import Sequence

from bot.text.charts import own_result, place, thousands
from bot.text.formats import clock_time, listed, side_name
from bot.text.games import kda, queue_name
from bot.text.markdown import safe
from bot.text.reasons import explain
from bot.text.story.telling import player_line, setting
from models.records.game import Ending, Player
from models.story.result import GameResult, Team

_PLACED = "{place} of {teams} in {queue}, with {partners}"
_PLACED_ALONE = "{place} of {teams} in {queue}"
_FIRST = "{champions} won {queue}"
_OWN = "{result} in {queue}, {ours} kills to {theirs}"
_SIDE = "{side} won in {queue}, {ours} kills to {theirs}"
_ONE_TEAM = "{result} in {queue}"
_ENDED, _SURRENDERED = "The game lasted {time}", "{side} surrendered at {time}"
_DAMAGE, _PARTICIPATION = "{} damage", "{:.0%} KP"
_MOST_DAMAGE = "{} damage, the most in the game"
_TEAM = "Team"
_TEAM_HEADINGS = ("{side} lost", "{side} won")
_ALT_TEXT = "{headline}. {ending}. The picture shows each team's champions."


def headline(result: GameResult) -> str:
    queue, teams, own = queue_name(result.game), result.teams, result.team
    if result.game.has_placements:
        if own is None or not own.place:
            return _FIRST.format(champions=_champions(result, teams[0].players), queue=queue)
        partners = _champions(result, [p for p in own.players if p.slot != result.slot])
        return (_PLACED if partners else _PLACED_ALONE).format(
            place=place(own.place), teams=len(teams), queue=queue, partners=partners
        )
    team = own or teams[0]
    rival = next((each for each in teams if each is not team), None)
    return (_ONE_TEAM if rival is None else _OWN if own else _SIDE).format(
        result=own_result(team.won),
        side=side_name(team.side) if team.side is not None else "",
        queue=queue,
        ours=team.kills,
        theirs=rival and rival.kills,
    )


def ending(result: GameResult) -> str:
    game, time = result.game, clock_time(1000 * result.game.duration_s)
    if game.ending is Ending.SURRENDER and game.winner is not None and game.is_five_a_side:
        return _SURRENDERED.format(side=side_name(game.winner.other), time=time)
    return _ENDED.format(time=time)


def stat_line(result: GameResult, slot: int) -> str:
    """Writes a player's public figures."""
    seen = result.about(slot)
    if seen.player is None or seen.team is None:
        return ""
    player, figures = seen.player, [kda(seen.player)]
    if player.damage:
        is_most = player.damage == max(each.damage for each in result.game.players)
        figures.append((_MOST_DAMAGE if is_most else _DAMAGE).format(thousands(player.damage)))
    if (joined := player.kills + player.assists) and seen.team.kills and not seen.team.place:
        figures.append(_PARTICIPATION.format(min(joined / seen.team.kills, 1)))
    return " · ".join(figures)


def message(result: GameResult) -> str:
    """Writes the body of the message, in Discord's markup."""
    teams = [
        f"**{_heading(result, team)}** " + " · ".join(safe(_entry(result, p)) for p in team.players)
        for team in result.teams
    ]
    closing = f"**{ending(result)}.**\n-# {safe(explain(result.why), 300)}"
    return "\n\n".join(filter(None, [_player(result), "\n".join(teams), closing]))


def terminal_lines(result: GameResult) -> list[str]:
    lines = [setting(result.game)]
    for team in result.teams:
        lines.append(
            f"  {_heading(result, team)}: " + ", ".join(_entry(result, p) for p in team.players)
        )
    lines.append(f"  {ending(result)}.")
    if player := result.player:
        lines.append(f"{result.champions[player.slot]} · {stat_line(result, player.slot)}")
    return [*lines, explain(result.why)]


def alt_text(result: GameResult) -> str:
    return _ALT_TEXT.format(headline=headline(result), ending=ending(result))


def _player(result: GameResult) -> str | None:
    if (player := result.player) is None:
        return None
    slot = player.slot
    return player_line(result.riot_id(slot), result.champions[slot], stat_line(result, slot))


def _heading(result: GameResult, team: Team) -> str:
    if len(result.teams) == 1:
        return _TEAM
    if team.side is None:
        return place(team.place) if team.place else "–"
    return _TEAM_HEADINGS[team.won].format(side=side_name(team.side))


def _entry(result: GameResult, player: Player) -> str:
    return f"{result.champions[player.slot]}\N{NO-BREAK SPACE}{kda(player)}"


def _champions(result: GameResult, players: Sequence[Player]) -> str:
    return listed([result.champions[player.slot] for player in players])
