"""Gathers a board's opponents from Riot, from what was typed and from a saved team."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.parsing.references import PlayerReference
from bot.services.draft.boards import Boards
from bot.services.draft.scout import Scout, Scouting, Waiting
from bot.services.draft.teams import Teams
from models.draft.board.board import Asker, Scouted


class Gathered(NamedTuple):
    picks: Scouted
    scouting: Scouting | None  # where players were named
    team: str | None  # as it is saved
    only_saved: bool  # as the current board is locked to the member


@dataclass
class Opponents:
    scout: Scout
    teams: Teams
    boards: Boards

    async def gather(
        self,
        asker: Asker,
        players: list[PlayerReference],
        picks: Scouted,
        team: str | None,
        waiting: Waiting,
    ) -> Gathered:
        """Scouts the players, lets typed `picks` overrule that, and saves it all in `team`.

        Whatever is refused is refused before any quota is spent.
        """
        current, scouting = await self.boards.current(asker), None
        if team and (players or picks):
            await self.teams.name_to_save(asker.member_id, team)
        elif current:
            current.check_editor(asker)
        if players:
            scouting = await self.scout.opponents(players, waiting)
            picks = scouting.scouted | picks
            scouting = scouting._replace(scouted=picks)
        if team and picks:
            await self.teams.set_picks(asker.member_id, team, picks)
        if team := await self.teams.named(asker.member_id, team):
            picks = await self.teams.as_opponents(asker, team)
        return Gathered(picks, scouting, team, bool(current and current.is_locked_to(asker)))
