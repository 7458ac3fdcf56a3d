"""What only the player is told: their deaths, and one thing to work on."""

from typing import NamedTuple

from models.boxscore.lines import STATS, Lines
from models.league.roles import BOTTOM, JUNGLE, MIDDLE, SUPPORT, TOP
from models.league.sides import Side, slots_of
from models.records.timeline import NOBODY, Event, Kind, Stat
from models.story.part import LANE_MINUTE, BestPlay, PlayerPart, best_play, part_of
from models.story.places import is_near, place_of, same_fight
from models.story.story import Story

_PRESENT_WITHIN_MS = 12_000
_COSTS_WITHIN_MS = 50_000
_MONSTERS = (Kind.ELDER, Kind.BARON, Kind.ATAKHAN, Kind.DRAKE)
# What it takes for a habit or a shortfall to be named.
_TWICE, _OFTEN = 2, 3
_LEAST_COST = 0.08
_SHUTDOWN_GOLD, _ONE_SHUTDOWN_GOLD = 1_000, 400
_DEATHS_SHARE, _FARM_SHARE, _WARD_SHARE = 1.2, 0.85, 0.55
_DAMAGE_SHARE, _TAKEDOWN_SHARE = 0.7, 0.6
_CREEPS_BEHIND, _GOLD_BEHIND = 20, 1_000
_LANE_WON = 500
_PARTICIPATION, _ENOUGH_KILLS = 0.3, 15
_SHORTEST_JUDGED_MS = 15 * 60_000


class Death(NamedTuple):
    kill: Event
    cost: float  # the win chance that their side lost at that instant
    place: str
    # Riot does not say who stood by, so these count those who left a trace nearby.
    friends: int  # the player included
    foes: int
    opened: bool  # whether it was the first of its fight
    traded: bool  # whether their side got a kill in that fight
    then_lost: list[Event]  # the objectives that the enemy took straight after

    @property
    def outnumbered(self) -> bool:
        return self.foes > self.friends


class Focus(NamedTuple):
    """One thing to work on, and the figures that support it."""

    kind: str
    amount: float
    against: float = 0
    times: tuple[int, ...] = ()


class PlayerReview(NamedTuple):
    part: PlayerPart
    best_play: BestPlay | None
    costliest_death: Death | None
    usual: dict[str, float]  # for the role in a game this long; empty without a box score model
    focus: Focus | None


def review_of(story: Story, slot: int) -> PlayerReview:
    part = part_of(story, slot)
    kills = [event for event in story.takedowns if event.kind == Kind.KILL]
    deaths = [_death(story, kill, kills) for kill in kills if kill.target == slot]
    usual = _usual(story, part)
    judged = story.length_ms >= _SHORTEST_JUDGED_MS and not story.left(slot)
    focus = _habit(story, part, deaths) or _shortfall(story, part, usual) or _slip(story, deaths)
    return PlayerReview(
        part,
        best_play(story, slot),
        max(deaths, key=lambda death: death.cost, default=None),
        usual,
        focus if judged else None,
    )


def _usual(story: Story, part: PlayerPart) -> dict[str, float]:
    if story.norms is None or part.player.role is None or not story.game.played_in.has_roles:
        return {}
    line = Lines.of_games([story.game]).take(slice(1))  # for the game's length alone
    return dict(zip(STATS, story.norms.usual(part.player.role, line).tolist(), strict=True))


def _death(story: Story, kill: Event, kills: list[Event]) -> Death:
    fight = [each for each in kills if same_fight(kill, each)]
    close = [each for each in fight if abs(each.ms - kill.ms) < _PRESENT_WITHIN_MS]
    there = {slot for each in close for slot in (*each.takers, each.target)}
    for frame in story.timeline.frames[abs(story.timeline.frame_ms - kill.ms) < _PRESENT_WITHIN_MS]:
        positions = enumerate(frame[:, Stat.X :].tolist())
        there |= {slot for slot, at in positions if any(at) and is_near(at, (kill.x, kill.y))}
    foes = len(there & {*slots_of(Side(kill.side))})
    soon = (e for e in story.takedowns if 0 < e.ms - kill.ms <= _COSTS_WITHIN_MS)
    return Death(
        kill=kill,
        cost=max(story.curve.jump(kill), 0),
        place=place_of(kill, story.game.played_in),
        friends=len(there) - foes,
        foes=foes,
        opened=fight[0] == kill,
        traded=any(each.side != kill.side for each in fight),
        then_lost=[e for e in soon if e.side == kill.side and e.kind != Kind.KILL],
    )


def _habit(story: Story, part: PlayerPart, deaths: list[Death]) -> Focus | None:
    """Finds the way of dying that cost most, among those that happened again and again."""
    roles = {player.slot: player.role for player in story.game.players}
    killed = [death for death in deaths if death.kill.actor != NOBODY]
    early = [death for death in killed if death.kill.ms < 60_000 * LANE_MINUTE]
    late = [death for death in killed if death not in early]
    laning = [death for death in early if death.place.endswith("lane") and not death.traded]
    ganked = [d for d in laning if JUNGLE in (roles[slot] for slot in d.kill.takers)]
    dueled = [d for d in early if not d.kill.helpers and roles[d.kill.actor] == part.player.role]
    first = [death for death in late if death.opened]
    habits = {
        "caught": ([d for d in late if d.friends == 1 < d.foes and not d.traded], _TWICE),
        "before_objective": (
            [d for d in first if any(event.kind in _MONSTERS for event in d.then_lost)],
            _TWICE,
        ),
        "ganked": (ganked if part.player.role != JUNGLE else [], _TWICE),
        "solo_killed": ([death for death in dueled if not death.traded], _TWICE),
        "first_to_fall": ([death for death in first if death.friends > 2], _OFTEN),
    }
    if not story.game.played_in.has_roles:  # the others are about lanes, the jungle and vision
        habits = {"first_to_fall": habits["first_to_fall"]}
    costs = {k: sum(d.cost for d in each) for k, (each, n) in habits.items() if len(each) >= n}
    kind = max(costs, key=costs.__getitem__, default=None)
    if kind and costs[kind] >= _LEAST_COST:
        times = tuple(death.kill.ms for death in habits[kind][0])
        return Focus(kind, len(times), len(deaths), times)
    bounties = [death.kill for death in killed if death.kill.shutdown]
    gold = sum(kill.shutdown for kill in bounties)
    known = not story.game.from_client  # its shutdowns are estimates
    return Focus("shutdowns", gold) if known and gold >= _SHUTDOWN_GOLD else None


def _shortfall(story: Story, part: PlayerPart, usual: dict[str, float]) -> Focus | None:
    player, lane = part.player, part.lane
    farms = player.role != SUPPORT
    if usual and player.deaths >= _DEATHS_SHARE * usual["deaths"] + 1:
        return Focus("deaths", player.deaths, usual["deaths"])
    if farms and player.creeps < _FARM_SHARE * usual.get("creeps", 0):
        return Focus("farm", player.creeps, usual["creeps"])
    if farms and lane and lane.creep_lead <= -_CREEPS_BEHIND and lane.gold_lead < 0:
        return Focus("early_farm", -lane.creep_lead)
    if lane and lane.gold_lead <= -_GOLD_BEHIND:
        return Focus("lane", -lane.gold_lead)
    if lane and lane.gold_lead >= _LANE_WON and lane.opponent.gold - player.gold >= _GOLD_BEHIND:
        return Focus("lead_lost", lane.gold_lead, lane.opponent.gold - player.gold)
    if player.role in (MIDDLE, BOTTOM) and player.damage < _DAMAGE_SHARE * usual.get("damage", 0):
        return Focus("damage", player.damage, round(usual["damage"], -2))
    kills = sum(each.kills for each in story.game.players if each.side is player.side)
    if player.role != TOP and kills >= _ENOUGH_KILLS and (part.participation or 0) < _PARTICIPATION:
        return Focus("joining", player.kills + player.assists, kills)
    takedowns = usual.get("kills", 0) + usual.get("assists", 0)
    if not farms and player.kills + player.assists < _TAKEDOWN_SHARE * takedowns:
        return Focus("assists", player.kills + player.assists, takedowns)
    # Junglers often swap their wards for a sweeper.
    if player.role != JUNGLE and player.wards_placed < _WARD_SHARE * usual.get("wards_placed", 0):
        return Focus("wards", player.wards_placed, usual["wards_placed"])
    return None


def _slip(story: Story, deaths: list[Death]) -> Focus | None:
    """Finds one death that was both costly and avoidable, for a game with no habit in it."""
    for death in sorted(deaths, key=lambda death: -death.cost):
        kill = death.kill
        if death.cost >= _LEAST_COST and death.outnumbered and not death.traded:
            return Focus("one_catch", 100 * death.cost, times=(kill.ms,))
        if kill.shutdown >= _ONE_SHUTDOWN_GOLD and death.opened and not story.game.from_client:
            return Focus("one_shutdown", kill.shutdown, times=(kill.ms,))
    return None
