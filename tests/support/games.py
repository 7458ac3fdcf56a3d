"""Ways to read made-up games, and unusual ones. Each variation is a copy of the game given."""

import json
from collections import Counter
from copy import deepcopy
from pathlib import Path

from msgspec.structs import replace

from models.league.sides import SIDE_OF_TEAM
from models.records.game import Game
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.records.timeline import Kind
from tests.support.simulator.generator import MadeUpGame

UNKNOWN_CHAMPION = 9_999

_OBJECTIVES = {
    Kind.TOWER: "tower",
    Kind.INHIBITOR: "inhibitor",
    Kind.DRAKE: "dragon",
    Kind.ELDER: "dragon",
    Kind.BARON: "baron",
    Kind.HERALD: "riftHerald",
    Kind.GRUB: "horde",
    Kind.ATAKHAN: "atakhan",
}


def record_of(made_up: MadeUpGame) -> Game:
    game, _ = read_match(made_up.match_bytes)
    return game.completed_by(read_timeline(made_up.timeline_bytes))


def contents_of(game: Game) -> tuple:
    """A value that is equal for equal games, since timelines compare by identity."""
    arrays = (
        (game.timeline.frame_ms, game.timeline.frames, game.timeline.events)
        if game.timeline
        else ()
    )
    return replace(game, timeline=None), [array.tolist() for array in arrays]


def events_of(made_up: MadeUpGame, *types: str) -> list[dict]:
    """The timeline's own events of these types, or all of them."""
    events = [event for frame in made_up.timeline["info"]["frames"] for event in frame["events"]]
    return [event for event in events if not types or event["type"] in types]


def objectives_in_timeline(game: Game) -> Counter:
    events = game.timeline.takedowns if game.timeline else []
    return Counter((e.side, _OBJECTIVES[e.kind]) for e in events if e.kind in _OBJECTIVES)


def objectives_in_match(match: dict) -> Counter:
    return Counter(
        {
            (SIDE_OF_TEAM[team["teamId"]], name): objective["kills"]
            for team in match["info"]["teams"]
            for name, objective in team["objectives"].items()
            if name != "champion" and objective["kills"]
        }
    )


def with_info(made_up: MadeUpGame, **fields) -> MadeUpGame:
    """A copy with other values in the match's `info`."""
    changed = deepcopy(made_up)
    changed.match["info"].update(fields)
    return changed


def remake(made_up: MadeUpGame) -> MadeUpGame:
    """As Riot reports one: complete, and with a winner."""
    start_ms = made_up.match["info"]["gameStartTimestamp"]
    changed = with_info(made_up, gameDuration=120, gameEndTimestamp=start_ms + 120_000)
    for player in changed.match["info"]["participants"]:
        player.update(gameEndedInEarlySurrender=True, gameEndedInSurrender=False)
    changed.match["info"]["participants"][-1]["teamPosition"] = ""
    [end] = events_of(changed, "GAME_END")
    frames = changed.timeline["info"]["frames"]
    del frames[3:]
    end_ms = frames[-1]["timestamp"]
    frames[-1]["events"].append(end | {"timestamp": end_ms, "realTimestamp": start_ms + end_ms})
    return changed


def aram(made_up: MadeUpGame) -> MadeUpGame:
    changed = _off_the_rift(with_info(made_up, queueId=450, gameMode="ARAM", mapId=12))
    for key, player in changed.timeline["info"]["frames"][0]["participantFrames"].items():
        player["position"] = dict.fromkeys("xy", 1_100 if int(key) <= 5 else 11_800)
    return changed


def arena(made_up: MadeUpGame, size: int = 16) -> MadeUpGame:
    """Teams are pairs, or trios if there are 18 players, and finish in Riot's order."""
    changed = with_info(made_up, queueId=1700, gameMode="CHERRY", mapId=30)
    players = changed.match["info"]["participants"]
    players += [players[0] | {"participantId": n, "puuid": f"arena-{n}"} for n in range(11, 19)]
    del players[size:]
    for slot, player in enumerate(players):
        player["subteamPlacement"] = 1 + slot // (3 if size == 18 else 2)
    return _off_the_rift(changed)


def swiftplay(made_up: MadeUpGame) -> MadeUpGame:
    return with_info(made_up, queueId=480, gameMode="SWIFTPLAY")


def against_bots(made_up: MadeUpGame) -> MadeUpGame:
    changed = with_info(made_up, queueId=880)
    for player in changed.match["info"]["participants"][5:]:
        player["puuid"] = "BOT"
    changed.timeline["info"]["participants"] = [
        {"participantId": player["participantId"], "puuid": player["puuid"]}
        for player in changed.match["info"]["participants"]
    ]
    return changed


def custom(made_up: MadeUpGame) -> MadeUpGame:
    return with_info(made_up, queueId=0, gameType="CUSTOM_GAME")


def no_winner(made_up: MadeUpGame) -> MadeUpGame:
    changed = with_info(made_up, endOfGameResult="Abort_AntiCheatExit")
    for entry in changed.match["info"]["teams"] + changed.match["info"]["participants"]:
        entry["win"] = False
    events_of(changed, "GAME_END")[0]["winningTeam"] = 0
    return changed


def empty_abort(made_up: MadeUpGame) -> MadeUpGame:
    changed = with_info(made_up, gameVersion="", gameMode="", gameType="", queueId=0, mapId=0)
    changed.match["info"].update(gameDuration=0, teams=[])
    end = {"type": "GAME_END", "timestamp": 0, "winningTeam": 0}
    frame = {"timestamp": 0, "events": [end], "participantFrames": None}
    changed.timeline["info"].update(frameInterval=0, frames=[frame])
    for document in (changed.match, changed.timeline):
        document["metadata"]["participants"] = []
        document["info"].update(endOfGameResult="Abort_Unexpected", participants=[])
    return changed


def next_season(made_up: MadeUpGame) -> MadeUpGame:
    """Patch 17.1, where blue has a new champion and takes a new monster at 12:00."""
    changed = with_info(made_up, gameVersion="17.1.800.1000", newField={"a": [1]})
    newcomer = changed.match["info"]["participants"][0]
    newcomer.update(championId=UNKNOWN_CHAMPION, championName="Newcomer")
    frame = changed.timeline["info"]["frames"][12]
    when = {"timestamp": frame["timestamp"], "killerId": 1, "killerTeamId": 100}
    frame["events"] += [
        {"type": "ELITE_MONSTER_KILL", "monsterType": "VOID_LEVIATHAN", **when},
        {"type": "SHRINE_CAPTURED", "shrine": {"kind": "MOON"}, **when},
    ]
    return changed


def _off_the_rift(changed: MadeUpGame) -> MadeUpGame:
    for player in changed.match["info"]["participants"]:
        player["teamPosition"] = ""
    for player in changed.timeline["info"]["frames"][0]["participantFrames"].values():
        player["totalGold"] = 1400
    return changed


def save(game, folder=Path()):
    folder.mkdir(exist_ok=True)
    paths = [folder / f"{game.match_id}.{half}.json" for half in ("match", "timeline")]
    for path, document in zip(paths, (game.match, game.timeline), strict=True):
        path.write_text(json.dumps(document), encoding="utf-8")
    return paths
