"""The players and games that the loopback Riot knows, and each endpoint's answer."""

import json
from collections import defaultdict
from dataclasses import dataclass

MAIN_APPLICATION = "main"
LADDER_PAGE = 205

# Written out again, so that a mistake in the bot's own table fails a test.
MATCH_ROUTES = {
    "americas": ("NA1", "BR1", "LA1", "LA2", "PBE1"),
    "europe": ("EUW1", "EUN1", "TR1", "RU", "ME1"),
    "asia": ("KR", "JP1"),
    "sea": ("OC1", "SG2", "TW2", "VN2", "PH2", "TH2"),
}
ROUTE_OF = {platform: route for route, each in MATCH_ROUTES.items() for platform in each}
_QUEUES_OF_TYPE = {"ranked": (420, 440), "normal": (400, 430, 450, 480, 490), "tourney": (700,)}


class StatusError(Exception):
    def __init__(self, status, message):
        self.status = status
        self.message = message


def found(value):
    if value is None:
        raise StatusError(404, "Data not found")
    return value


@dataclass
class Player:
    puuid: str
    name: str
    tag: str
    platform: str


@dataclass
class Listing:
    match_id: str
    started: float
    queue: int


@dataclass
class Caller:
    """Who is calling. The main application sees PUUIDs as they were added, others see their own."""

    application: str
    route: str
    query: dict

    @property
    def _prefix(self):
        return "" if self.application == MAIN_APPLICATION else f"{self.application}--app--"

    def encrypt(self, puuid):
        return puuid and self._prefix + puuid

    def decrypt(self, puuid):
        if not puuid.startswith(self._prefix) or "--app--" in puuid.removeprefix(self._prefix):
            raise StatusError(400, f"Bad Request - Exception decrypting {puuid}")
        return puuid.removeprefix(self._prefix)

    def translate(self, document):
        if not self._prefix:
            return document
        return json.loads(
            document if isinstance(document, bytes) else json.dumps(document),
            object_hook=self._translate_object,
        )

    def _translate_object(self, fields):
        return {**fields, "puuid": self.encrypt(fields["puuid"])} if "puuid" in fields else fields


class RiotWorld:
    def __init__(self):
        self.players = {}
        self.withheld = set()
        """Match ids that answer 403 to a good key."""
        self._documents = {}
        self._listings = defaultdict(dict)
        self._ladders = defaultdict(list)
        self._ranks = defaultdict(dict)
        self._mastery = {}
        self._live = {}
        self._clash = {}

    def add_player(self, name, tag, platform="EUW1", puuid=None):
        """Adding a known PUUID again renames or moves the player. Returns the PUUID."""
        puuid = puuid or f"player-{len(self.players)}-".ljust(78, "x")
        self.players[puuid] = Player(puuid, name, tag, platform)
        return puuid

    def add_game(self, match, timeline=None):
        """Takes bytes or dicts, registers the players, and returns the match id."""
        document = json.loads(match) if isinstance(match, bytes) else match
        match_id, info = document["metadata"]["matchId"], document["info"]
        self._documents["match", match_id] = _as_bytes(match)
        self._documents["timeline", match_id] = timeline and _as_bytes(timeline)
        started = info.get("gameStartTimestamp", info.get("gameCreation", 0)) / 1000
        self._register("lol", Listing(match_id, started, info.get("queueId")), info)
        return match_id

    def add_tft_game(self, match):
        document = json.loads(match) if isinstance(match, bytes) else match
        match_id, info = document["metadata"]["match_id"], document["info"]
        self._documents["tft", match_id] = _as_bytes(match)
        started = info.get("game_datetime", 0) / 1000
        self._register("tft", Listing(match_id, started, info.get("queue_id")), info)
        return match_id

    def list_match(self, puuid, match_id, started=0.0, queue=420, game="lol"):
        """Put an id in a player's history, whether or not it can be fetched."""
        self._listings[game, puuid][match_id] = Listing(match_id, started, queue)

    def add_to_ladder(self, puuids, tier, division="I", platform="EUW1", game="lol"):
        queue = "RANKED_TFT" if game == "tft" else "RANKED_SOLO_5x5"
        self._ladders[game, platform.lower()] += [
            {"puuid": puuid, "queueType": queue, "tier": tier, "rank": division, "leaguePoints": 50}
            for puuid in puuids
        ]

    def set_rank(self, puuid, tier, division="I", lp=0, wins=0, losses=0, queue="RANKED_SOLO_5x5"):
        entry = {"puuid": puuid, "queueType": queue, "tier": tier, "rank": division}
        self._ranks[puuid][queue] = entry | {"leaguePoints": lp, "wins": wins, "losses": losses}

    def set_mastery(self, puuid, points_by_champion):
        self._mastery[puuid] = [
            {"puuid": puuid, "championId": champion, "championPoints": points}
            for champion, points in sorted(points_by_champion.items(), key=lambda each: -each[1])
        ]

    def set_active_game(self, puuid, game):
        """`game` is a spectator-v5 reply, or None once it is over."""
        self._live[puuid] = game

    def add_clash_team(self, team_id, position_by_puuid):
        self._clash[team_id] = [
            {"puuid": puuid, "position": position, "teamId": team_id}
            for puuid, position in position_by_puuid.items()
        ]

    def _register(self, game, listing, info):
        platform = listing.match_id.partition("_")[0]
        for each in info.get("participants", ()):
            if puuid := each.get("puuid"):
                name, tag = each.get("riotIdGameName", ""), each.get("riotIdTagline", "")
                self.players.setdefault(puuid, Player(puuid, name, tag, platform))
                self._listings[game, puuid][listing.match_id] = listing

    # Each method below answers the endpoint of the same name.

    def account(self, caller, name, tag):
        wanted = (name.casefold(), tag.casefold())
        players = self.players.values()
        named = (each for each in players if (each.name.casefold(), each.tag.casefold()) == wanted)
        return _account(found(next(named, None)))

    def account_by_puuid(self, caller, puuid):
        return _account(found(self.players.get(puuid)))

    def region(self, caller, game, puuid):
        platform = found(self.players.get(puuid)).platform
        return {"puuid": puuid, "game": game, "region": platform.lower()}

    def match_ids(self, caller, puuid, game="lol"):
        query = caller.query
        start, count = int(query.get("start", 0)), int(query.get("count", 20))
        if not 0 <= count <= 100:
            raise StatusError(400, "Bad Request - count must be between 0 and 100")
        listed = [
            each
            for each in self._listings[game, puuid].values()
            if ROUTE_OF.get(each.match_id.partition("_")[0], caller.route) == caller.route
            and int(query.get("startTime", 0)) <= each.started <= int(query.get("endTime", 2**40))
            and ("queue" not in query or each.queue == int(query["queue"]))
            and ("type" not in query or each.queue in _QUEUES_OF_TYPE.get(query["type"], ()))
        ]
        listed.sort(key=lambda each: each.started)
        return [each.match_id for each in reversed(listed)][start : start + count]

    def match(self, caller, match_id, kind="match"):
        if match_id in self.withheld:
            raise StatusError(403, "Forbidden")
        is_here = ROUTE_OF.get(match_id.partition("_")[0]) == caller.route
        return found(self._documents.get((kind, match_id)) if is_here else None)

    def timeline(self, caller, match_id):
        return self.match(caller, match_id, "timeline")

    def ladder_page(self, caller, tier, division, game="lol"):
        ladder = self._ladders[game, caller.route]
        entries = [each for each in ladder if (each["tier"], each["rank"]) == (tier, division)]
        start = (int(caller.query.get("page", 1)) - 1) * LADDER_PAGE
        return entries[start : start + LADDER_PAGE] or None

    def apex_league(self, caller, tier):
        entries = [
            {"puuid": each["puuid"], "rank": "I", "leaguePoints": each["leaguePoints"]}
            for each in self._ladders["lol", caller.route]
            if each["tier"] == tier.upper()
        ]
        return {"tier": tier.upper(), "entries": entries}

    def ranks(self, caller, puuid):
        return list(self._ranks[puuid].values()) if self._plays_here(caller, puuid) else []

    def mastery(self, caller, puuid):
        return self._mastery.get(puuid, []) if self._plays_here(caller, puuid) else []

    def active_game(self, caller, puuid):
        return found(self._live.get(puuid) if self._plays_here(caller, puuid) else None)

    def clash_players(self, caller, puuid):
        return [each for team in self._clash.values() for each in team if each["puuid"] == puuid]

    def clash_team(self, caller, team_id):
        return {"id": team_id, "name": team_id, "players": found(self._clash.get(team_id))}

    def status(self, caller):
        return {"id": caller.route.upper(), "incidents": [], "maintenances": []}

    tft_status = status

    def tft_match_ids(self, caller, puuid):
        return self.match_ids(caller, puuid, "tft")

    def tft_match(self, caller, match_id):
        return self.match(caller, match_id, "tft")

    def tft_ladder_page(self, caller, tier, division):
        return self.ladder_page(caller, tier, division, "tft")

    def _plays_here(self, caller, puuid):
        return puuid in self.players and self.players[puuid].platform.lower() == caller.route


def _account(player):
    return {"puuid": player.puuid, "gameName": player.name, "tagLine": player.tag}


def _as_bytes(document):
    return document if isinstance(document, bytes) else json.dumps(document).encode()
