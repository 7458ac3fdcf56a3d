"""Riot's documents, cut down to what the League client gives."""

import json
from pathlib import Path

from models.records.client_game import read_client_game, read_client_timeline
from models.winchance.client_estimates import with_estimates

PLAYER_NAME = "Secret Name"

_GAME_KEYS = "gameCreation gameDuration gameMode gameType gameVersion mapId queueId"
_STATS = """
    assists champLevel damageDealtToTurrets damageSelfMitigated deaths gameEndedInEarlySurrender
    gameEndedInSurrender goldEarned item0 item1 item2 item3 item4 item5 kills
    magicDamageDealtToChampions neutralMinionsKilled participantId pentaKills
    physicalDamageDealtToChampions timeCCingOthers totalDamageDealtToChampions totalDamageTaken
    totalHeal totalMinionsKilled visionScore wardsKilled wardsPlaced win
"""
_FRAME_KEYS = (
    "currentGold jungleMinionsKilled level minionsKilled participantId position totalGold xp"
)
_KEPT_EVENTS = ("CHAMPION_KILL", "BUILDING_KILL", "ELITE_MONSTER_KILL")
# Every event has every field.
_BLANK_EVENT = {
    **dict.fromkeys(("buildingType", "laneType", "monsterSubType", "monsterType", "towerType"), ""),
    **dict.fromkeys(("itemId", "killerId", "participantId", "skillSlot", "teamId", "victimId"), 0),
    "assistingParticipantIds": [],
    "position": {"x": 0, "y": 0},
    "timestamp": 0,
    "type": "",
}


def client_game(match, **changes):
    info, (platform, number) = match["info"], match["metadata"]["matchId"].split("_")
    return _only(info, _GAME_KEYS) | {
        "gameId": int(number),
        "participantIdentities": [
            {"participantId": player["participantId"], "player": {"gameName": PLAYER_NAME}}
            for player in info["participants"]
        ],
        "participants": [
            _only(player, "championId participantId teamId")
            | {"spell1Id": player["summoner1Id"], "spell2Id": player["summoner2Id"]}
            | {"stats": _only(player, _STATS)}
            for player in info["participants"]
        ],
        "platformId": platform,
        "teams": [
            _only(team, "bans teamId") | {"win": "Win" if team["win"] else "Fail"}
            for team in info["teams"]
        ],
        **changes,
    }


def client_timeline(timeline):
    return {"frames": list(map(_frame, timeline["info"]["frames"]))}


def scrim(made_up):
    """A made-up game as a custom one: the client's game and its timeline."""
    game = client_game(made_up.match, gameType="CUSTOM_GAME", queueId=3130)
    return game, client_timeline(made_up.timeline)


def read_pair(game, timeline):
    game, timeline = (json.dumps(document).encode() for document in (game, timeline))
    return with_estimates(read_client_game(game), read_client_timeline(timeline))


def save_pair(game, timeline, names=("scrim.game.json", "scrim.timeline.json")):
    for name, document in zip(names, (game, timeline), strict=True):
        Path(name).write_text(json.dumps(document), encoding="utf-8")
    return names


def _frame(frame):
    return {
        "events": [
            {key: event.get(key, blank) for key, blank in _BLANK_EVENT.items()}
            for event in frame["events"]
            if event["type"] in _KEPT_EVENTS
        ],
        "participantFrames": {
            number: _only(player, _FRAME_KEYS)
            for number, player in frame["participantFrames"].items()
        },
        "timestamp": frame["timestamp"],
    }


def _only(fields, keys):
    return {key: fields[key] for key in keys.split() if key in fields}
