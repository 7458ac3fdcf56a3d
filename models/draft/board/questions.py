"""What about this champion? Answers about a board that leave it as it is. Blocking."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from models.draft.advice.advisor import advisor_of
from models.draft.advice.picks import Offer, weigh
from models.draft.board.board import Board, PickSource
from models.draft.board.view import BoardView
from models.draft.draft import Draft
from models.errors import ExplainedError
from models.league.champions import Champions
from models.league.sides import Side
from models.learning.model import Model


class Question(NamedTuple):
    side: Side | None = None  # whose pick it would be, if not the board's own side
    candidates: Mapping[int, int | None] = {}  # with their roles; if empty, all that are on offer
    role: int | None = None  # for those without one
    own_pool: bool = False  # the asker's pool, whatever the board suggests from
    banning: bool = False  # what the enemy would get from them

    def side_on(self, board: Board) -> Side:
        """Who would pick. With our own picks made, that can only be the enemy."""
        if self.side is not None:
            return self.side
        ours = board.lineup.open_slots(board.side) and not self.banning
        return board.side if ours else board.side.other

    def role_on(self, board: Board) -> int | None:
        ours = self.side_on(board) is board.side
        return board.focus if ours and self.role is None else self.role

    def put_to(self, board: Board) -> Board:
        """Returns the board whose suggestions it asks for."""
        source = PickSource.POOL if self.own_pool else board.source
        return replace(board, role=self.role_on(board), source=source)


class Weighing(NamedTuple):
    question: Question
    view: BoardView
    side: Side  # that would pick, and whose chances these are
    offers: list[Offer]  # best first


def answer(question: Question, view: BoardView, model: Model) -> Weighing:
    """Answers from `view`, which shows `question.put_to` the board."""
    board, candidates = view.board, question.candidates
    side, role = question.side_on(board), question.role_on(board)
    if not board.lineup.turns:
        raise ExplainedError("nothing_to_weigh")
    if not board.lineup.open_slots(side):
        raise ExplainedError("no_pick_left", side=side)
    if candidates:
        roles = {c: role if named is None else named for c, named in candidates.items()}
        return Weighing(question, view, side, weigh(advisor_of(model), board.draft, side, roles))
    if side is board.side and role == board.focus:
        offers = view.analysis.offers
    else:
        offers = list(offers_by_champion(model, board.draft, view.champions, side, role).values())
    everyone = board.source in (PickSource.SPECIALISTS, PickSource.OFF_ROLE)
    playable = [offer for offer in offers if everyone or not offer.specialist]
    return Weighing(question, view, side, playable)


@lru_cache(maxsize=16)
def offers_by_champion(
    model: Model, draft: Draft, champions: Champions, side: Side, role: int | None
) -> dict[int, Offer]:
    """Weighs every free champion for a side, best first. Each key press asks, so it is kept."""
    everyone = {champion.id: role for champion in champions}
    return {offer.champion: offer for offer in weigh(advisor_of(model), draft, side, everyone)}
