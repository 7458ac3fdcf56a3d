"""The reference recipe: twelve leads, each weighted on a line from minute 0 to minute 40."""

import math
from functools import cache

from tests.benchmarks.plain.files import named_weights

UNITS = {"bias": 1, "gold": 3000, "kills": 6, "towers": 3, "inhibitors": 1, "dragons": 2}
UNITS |= {"soul": 0.5, "elder": 0.5, "baron": 1, "grubs": 6, "herald": 2, "atakhan": 2, "levels": 4}
TAKEN = {"TOWER_BUILDING": "towers", "INHIBITOR_BUILDING": "inhibitors", "DRAGON": "dragons"}
TAKEN |= {"ELDER_DRAGON": "elder", "BARON_NASHOR": "baron", "HORDE": "grubs"}
TAKEN |= {"RIFTHERALD": "herald", "ATAKHAN": "atakhan"}
LASTS_MS = {"inhibitors": 300_000, "baron": 180_000, "elder": 150_000}


@cache
def weights():
    named = named_weights("winchance", "16")
    return {lead: (named[f"{lead}@0"], named[f"{lead}@40"]) for lead in UNITS}


def odds(minute, state):
    late = min(minute / 40, 1)
    terms = {
        lead: state.get(lead, lead == "bias") / UNITS[lead] * (first + late * (last - first))
        for lead, (first, last) in weights().items()
    }
    z = sum(terms.values())
    return {"blue": 1 / (1 + math.exp(-z)), "z": z, "terms": terms}


def odds_of_row(row):
    state = {lead: float(row[lead]) for lead in UNITS if row.get(lead)}
    return {"match_id": row["match_id"], **odds(float(row["minute"]), state)}


def digest(timeline):
    """What the recipe needs: the leads at each frame, the takedowns, and who won."""
    frames, events, blue_won = [], [], False
    for frame in timeline["info"]["frames"]:
        signed = [(1 if int(n) <= 5 else -1, p) for n, p in frame["participantFrames"].items()]
        leads = (sum(sign * p[stat] for sign, p in signed) for stat in ("totalGold", "level"))
        frames.append([frame["timestamp"], *leads])
        for event in frame["events"]:
            kinds = (event.get(key) for key in ("monsterSubType", "monsterType", "buildingType"))
            if event["type"] == "CHAMPION_KILL":
                events.append([event["timestamp"], "kills", 1 if event["victimId"] > 5 else -1])
            elif event["type"] in ("BUILDING_KILL", "ELITE_MONSTER_KILL"):
                blue = event.get("killerTeamId") == 100 or event.get("teamId") == 200
                lead = next((TAKEN[kind] for kind in kinds if kind in TAKEN), "towers")
                events.append([event["timestamp"], lead, 1 if blue else -1])
            elif event["type"] == "GAME_END":
                blue_won = event["winningTeam"] == 100
    match_id = timeline["metadata"]["matchId"]
    return {"match_id": match_id, "frames": frames, "events": events, "blue_won": blue_won}


def state_at(game, ms):
    frames, state, drakes = game["frames"], dict.fromkeys(UNITS, 0) | {"bias": 1}, {1: 0, -1: 0}
    before, after = frames[min(ms // 60_000, len(frames) - 2) :][:2]
    share = min((ms - before[0]) / max(after[0] - before[0], 1), 1)
    for column, lead in ((1, "gold"), (2, "levels")):
        state[lead] = before[column] + share * (after[column] - before[column])
    for at, lead, sign in game["events"]:
        if at > ms:
            break
        if ms - at < LASTS_MS.get(lead, math.inf):
            state[lead] += sign
        drakes[sign] += lead == "dragons"
    state["soul"] = (drakes[1] >= 4) - (drakes[-1] >= 4)
    return state


def story(game):
    end, sequences = game["frames"][-1][0], []
    for event in game["events"]:
        if not sequences or event[0] - sequences[-1][-1][0] >= 15_000:
            sequences.append([])
        sequences[-1].append(event)
    windows = [(max(s[0][0] - 1, 0), min(s[-1][0] + 60_000, end), s) for s in sequences]
    times = {*range(0, end, 15_000), end, *(event[0] for event in game["events"])}
    times |= {ms for window in windows for ms in window[:2]}
    curve = {ms: odds(ms / 60_000, state_at(game, ms))["blue"] for ms in sorted(times)}
    windows.sort(key=lambda window: -abs(curve[window[1]] - curve[window[0]]))
    moments = [
        {"start_ms": a, "end_ms": b, "before": curve[a], "after": curve[b], "text": _told(events)}
        for a, b, events in windows[:3]
    ]
    points = [{"ms": ms, "blue": blue} for ms, blue in curve.items()]
    return {"match_id": game["match_id"], "curve": points, "moments": moments}


def _told(events):
    return ", ".join(f"{'Blue' if sign > 0 else 'Red'} took {lead}" for _, lead, sign in events)
