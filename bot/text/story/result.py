"""The words for a game that has no curve. A team's players are in Riot's order, never ranked."""

from collections.abc import Sequence

from bot.text.formats import clock_time, joined, listed, place, side_name, thousands
from bot.text.games import kda, own_result, queue_name, side_result, team_place
from bot.text.markdown import safe
from bot.text.reasons import explain
from bot.text.story.telling import player_line, setting
from models.records.game import Ending, Player
from models.story.result import GameResult, Team


def headline(result: GameResult) -> str:
    queue, teams, own = queue_name(result.game), result.teams, result.team
    if result.game.has_placements:
        if own is None or not own.place:
            return f"{_champions(result, teams[0].players)} won {queue}"
        if partners := _champions(result, [p for p in own.players if p.slot != result.slot]):
            return f"{place(own.place)} of {len(teams)} in {queue}, with {partners}"
        return f"{place(own.place)} of {len(teams)} in {queue}"
    team = own or teams[0]
    rival = next((each for each in teams if each is not team), None)
    if rival is None:
        return f"{own_result(team.won)} in {queue}"
    if own or team.side is None:
        return f"{own_result(team.won)} in {queue}, {team.kills} kills to {rival.kills}"
    return f"{side_name(team.side)} won in {queue}, {team.kills} kills to {rival.kills}"


def ending(result: GameResult) -> str:
    game, time = result.game, clock_time(result.game.length_ms)
    if game.ending is Ending.SURRENDER and game.winner is not None and game.is_five_a_side:
        return f"{side_name(game.winner.other)} surrendered at {time}"
    return f"The game lasted {time}"


def stat_line(result: GameResult) -> str:
    """Writes the public figures of the player it is about, if there is one."""
    player, team = result.player, result.team
    if player is None or team is None:
        return ""
    figures, damage = [kda(player)], thousands(player.damage)
    if player.damage:
        is_most = player.damage == max(each.damage for each in result.game.players)
        figures.append(f"{damage} damage, the most in the game" if is_most else f"{damage} damage")
    if (joined := player.kills + player.assists) and team.kills and not team.place:
        figures.append(f"{min(joined / team.kills, 1):.0%} KP")
    return " · ".join(figures)


def message(result: GameResult) -> str:
    """Writes the body of the message, in Discord's markup."""
    teams = [
        f"**{_heading(result, team)}** " + " · ".join(safe(_entry(result, p)) for p in team.players)
        for team in result.teams
    ]
    closing = f"**{ending(result)}.**\n-# {safe(explain(result.why), 300)}"
    own = player_line(result, result.player.slot, stat_line(result)) if result.player else ""
    return joined("\n\n", own, "\n".join(teams), closing)


def terminal_lines(result: GameResult) -> list[str]:
    lines = [setting(result.game)]
    for team in result.teams:
        players = ", ".join(_entry(result, player) for player in team.players)
        lines.append(f"  {_heading(result, team)}: {players}")
    lines.append(f"  {ending(result)}.")
    if player := result.player:
        lines.append(f"{result.champions[player.slot]} · {stat_line(result)}")
    return [*lines, explain(result.why)]


def alt_text(result: GameResult) -> str:
    return f"{headline(result)}. {ending(result)}. The picture shows each team's champions."


def _heading(result: GameResult, team: Team) -> str:
    if len(result.teams) == 1:
        return "Team"
    return team_place(team.place) if team.side is None else side_result(team.side, team.won)


def _entry(result: GameResult, player: Player) -> str:
    return f"{result.champions[player.slot]}\N{NO-BREAK SPACE}{kda(player)}"


def _champions(result: GameResult, players: Sequence[Player]) -> str:
    return listed([result.champions[player.slot] for player in players])
