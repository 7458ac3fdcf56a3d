"""A loopback Riot with more ranked games than any collector can fetch."""

import json
from itertools import count
from random import Random

from tests.support.riot_server import FakeRiot
from tests.support.riot_world import LADDER_PAGE
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document

OLD_PATCH, NEW_PATCH = "16.24", "17.1"
_DAY = 86_400
_GAMES_A_PLAYER_A_DAY = 0.8


class EndlessRiot(FakeRiot):
    """Makes up ladders, histories and games as they are asked for."""

    def __init__(self, clock, patch_began):
        super().__init__(clock, latency=lambda: 0.1)
        self.patch_began = patch_began
        self._game, self._lobby = make_game(1), tft_document(1)
        self._numbers, self._random, self._starts = count(7_000_000_000), Random(0), {}

    def ladder_page(self, caller, tier, division, game="lol"):
        return [{"puuid": f"{caller.route}-{next(self._numbers)}"} for _ in range(LADDER_PAGE)]

    def apex_league(self, caller, tier):
        return {"tier": tier.upper(), "entries": self.ladder_page(caller, tier, "I")}

    def match_ids(self, caller, puuid, game="lol"):
        a_second = self._random.expovariate(1 / _GAMES_A_PLAYER_A_DAY) / _DAY
        started, match_ids = self.clock.now() - 1800, []
        for _ in range(int(caller.query["count"])):
            started -= self._random.expovariate(a_second)
            if started < int(caller.query.get("startTime", 0)):
                break
            match_ids.append(f"{puuid.partition('-')[0].upper()}_{next(self._numbers)}")
            self._starts[match_ids[-1]] = int(started)
        return match_ids

    def match(self, caller, match_id, kind="match"):
        if kind == "timeline":
            return self._game.timeline_bytes
        if kind == "tft":
            return self._lobby | {"metadata": {"match_id": match_id}}
        started = self._starts[match_id]
        patch = NEW_PATCH if started >= self.patch_began else OLD_PATCH
        info = {"gameVersion": f"{patch}.1.1", "gameStartTimestamp": 1000 * started}
        match = {"metadata": {"matchId": match_id}, "info": self._game.match["info"] | info}
        return json.dumps(match).encode()
