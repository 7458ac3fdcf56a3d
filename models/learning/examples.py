"""Made-up records of every kind, to try weights on where no real game is at hand."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from models.league.champions import shipped_champions
from models.league.modes import RANKED_QUEUES
from models.league.patch import Patch
from models.league.sides import PLAYERS, Side, role_of
from models.records.game import Ending, Game, Player
from models.records.record import Record
from models.records.table_rows import LEADS, AramRecord, DraftRecord, State, StateRecord
from models.records.tft import LOBBY_SIZE, TFT_QUEUES, TftBoard, TftMatch, Trait, Unit

R = TypeVar("R", bound=Record)

_OF_EACH_KIND = 200
_USUAL_LEADS = {"gold": 3000, "xp": 3000, "kills": 5, "towers": 2, "dragons": 1}
# From a player's kills to their seconds of control.
_USUAL_STATS = (6, 6, 8, 12_000, 180, 15, 10, 3, 25, 20_000, 9000, 9000, *[5000] * 5, 25)


class Examples:
    """A corpus whose results mean nothing. It spans past seasons and some to come."""

    def __init__(self) -> None:
        self._random = Random(0)
        self._champions = [champion.id for champion in shipped_champions()]
        self._records = [
            make(f"X_{make.__name__}{n}", Patch(13 + n % 8, 1 + n % 23))
            for make in (self._game, self._pro_draft, self._states, self._tft_match, self._aram)
            for n in range(_OF_EACH_KIND)
        ]

    def count(self, record_type: type[Record], least_detail: int = 0) -> int:
        return _OF_EACH_KIND

    def read(self, record_type: type[R]) -> Iterator[R]:
        return (record for record in self._records if isinstance(record, record_type))

    def _game(self, match_id: str, patch: Patch) -> Record:
        random, players = self._random, []
        for slot, champion in enumerate(random.sample(self._champions, PLAYERS)):
            stats = [int(usual * random.uniform(0.6, 1.4)) for usual in _USUAL_STATS]
            players.append(Player(slot, champion, "", role_of(slot), *stats, (), ()))  # type: ignore[arg-type,call-arg]
        winner, queue = random.choice([*Side]), RANKED_QUEUES[0]
        return Game(
            match_id, patch, 0, 1800, winner, Ending.NEXUS, queue, "CLASSIC", players=tuple(players)
        )

    def _pro_draft(self, match_id: str, patch: Patch) -> Record:
        champions, won = self._random.sample(self._champions, PLAYERS), self._random.random() < 0.5
        gold15 = (5000,) * PLAYERS
        return DraftRecord(match_id, patch, tuple(champions), won, "", "LEC", 1800, gold15)

    def _states(self, match_id: str, patch: Patch) -> Record:
        def state(minute: int) -> State:
            ahead = self._random.gauss()
            leads = {name: round(usual * ahead) for name, usual in _USUAL_LEADS.items()}
            return State(minute, tuple(map(leads.get, LEADS)))

        states = tuple(map(state, range(2, 50, 4)))
        return StateRecord(match_id, patch, self._random.random() < 0.5, states)

    def _aram(self, match_id: str, patch: Patch) -> Record:
        aheads = {minute: self._random.gauss() for minute in range(2, 26, 4)}
        minutes = tuple((m, 3000 * ahead, round(8 * ahead), 0) for m, ahead in aheads.items())
        return AramRecord(match_id, patch, self._random.random() < 0.5, minutes)

    def _tft_match(self, match_id: str, patch: Patch) -> Record:
        def board(placement: int) -> TftBoard:
            level, up_to = self._random.randint(7, 10), self._random.randint
            units = tuple(Unit(f"unit{n}", up_to(0, 2), up_to(1, 3), ()) for n in range(level))
            return TftBoard(placement, level, units, (Trait("trait", 2, 1, 1),))

        boards = tuple(map(board, range(1, LOBBY_SIZE + 1)))
        return TftMatch(match_id, patch, patch.season, min(TFT_QUEUES), "standard", boards)
