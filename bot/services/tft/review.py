"""A finished TFT match: each board's chance of a top four, and what made one strong or weak."""

from dataclasses import dataclass
from functools import lru_cache

from bot.services.tft.reasons import Comparison, reason_for
from bot.text.formats import percent
from models.learning.weights import Weights
from models.records.tft import TFT_QUEUES, TOP, TftMatch, require_standard
from models.tft.names import TftNames
from models.tft.parts import is_sold_up, shared_traits
from models.tft.predictor import TftPredictor

_SURPRISE = 0.3

_predictor_for = lru_cache(maxsize=2)(TftPredictor)


@dataclass(frozen=True)
class Review:
    match: TftMatch
    chances: list[float | None]  # in Riot's order, like every slot here
    predictor: TftPredictor
    names: TftNames

    @property
    def setting(self) -> str:
        return f"{self.match.match_id} · Set {self.match.set_number} {TFT_QUEUES[self.match.queue]}"

    @property
    def caveat(self) -> str:
        judged = "Each final board is judged against the other seven, after the game."
        if None in self.chances:
            judged += " A board with no units gets no chance, and counts as usual for its place."
        if self.predictor.knows(self.match.set_number):
            return judged
        return f"{judged} This set is new to the bot, so only what all sets share is weighed."

    @property
    def by_placement(self) -> list[int]:
        return sorted(range(len(self.chances)), key=lambda slot: self.match.boards[slot].placement)

    def place(self, slot: int) -> str:
        placement = self.match.boards[slot].placement
        return f"{placement}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(placement, 'th') }"

    def chance(self, slot: int) -> str:
        chance = self.chances[slot]
        return "–" if chance is None else percent(chance)

    def summary(self, slot: int) -> str:
        """Enough to know a board by: Level 9, 6 Juggernaut, Sett ★★"""
        board = self.match.boards[slot]
        unit = self.predictor.strongest_unit(self.match.set_number, board)
        if unit is None or is_sold_up(board):
            return f"Level {board.level}, {'broken up' if unit else 'no units recorded'}"
        trait = max(shared_traits(board), key=lambda trait: (trait.units, trait.style))
        star = f"{self.names.unit(unit.name)} {'★' * min(unit.stars, 4)}"
        return f"Level {board.level}, {trait.units} {self.names.trait(trait.name)}, {star}"

    def verdict(self, slot: int) -> str:
        board, chance = self.match.boards[slot], self.chances[slot]
        if chance is None:
            return "Riot recorded no units on this board, so there is nothing to judge."
        said = f"In this lobby, such a board makes the top four {percent(chance)} of the time."
        if is_sold_up(board):
            return (
                f"{said} It was sold or broken up before the end, so that rests mostly on its "
                "level."
            )
        if board.placement <= TOP and chance < _SURPRISE:
            return f"{said} It beat the odds."
        if board.placement > TOP and chance > 1 - _SURPRISE:
            return f"{said} It was good enough to finish higher."
        return said

    def reasons(self, slot: int) -> list[Comparison]:
        """Against the rivals whose boards are whole, the one that mattered most first."""
        rivals = list(self.match.boards)
        board = rivals.pop(slot)
        if is_sold_up(board):
            return []
        rivals = [r for r in rivals if not is_sold_up(r)] or [r for r in rivals if r.units]
        if not rivals:
            return []
        edges = self.predictor.edges(self.match.set_number, board, rivals)
        reasons = [
            reason_for(aspect, edge, board, rivals, self.names) for aspect, edge in edges.items()
        ]
        return sorted(reasons, key=lambda reason: -abs(reason.edge))


def review_match(match: TftMatch, weights: Weights, names: TftNames) -> Review:
    require_standard(match)
    predictor = _predictor_for(weights)
    return Review(match, predictor.chances(match), predictor, names)
