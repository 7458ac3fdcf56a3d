from types import SimpleNamespace

import numpy as np
from msgspec.structs import replace

from models.draft.model.counts import DraftCounts
from models.draft.model.rows import line_up, pro_drafts, sample_of, solo_drafts
from models.league.sides import Side
from models.records.game import Ending
from models.records.table_rows import DraftRecord
from models.records.timeline import Stat
from tests.support.games import record_of
from tests.support.simulator.generator import make_game

GAME = record_of(make_game(1))
ROW = DraftRecord("KR_1", GAME.patch, tuple(range(1, 11)), blue_won=True)


def corpus(*records):
    return SimpleNamespace(read=lambda kind: (r for r in records if isinstance(r, kind)))


def test_a_ranked_game_gives_its_draft_by_role_whatever_the_order_of_its_players():
    [(draft, _)] = solo_drafts(corpus(replace(GAME, players=GAME.players[::-1], tier="GOLD")))
    players = sorted(GAME.players, key=lambda player: (player.side, player.role))

    assert draft.champions == tuple(player.champion for player in players)
    assert draft.gold15 == tuple(GAME.timeline.frames[15, p.slot, Stat.GOLD] for p in players)
    assert (draft.blue_won, draft.tier) == (GAME.winner is Side.BLUE, "GOLD")


def test_normal_games_remakes_and_games_without_roles_give_none():
    roleless = (replace(GAME.players[0], role=None), *GAME.players[1:])
    games = replace(GAME, queue=400), replace(GAME, ending=Ending.REMAKE)

    assert len(sample_of(solo_drafts(corpus(*games, replace(GAME, players=roleless))))) == 0


def test_a_match_counts_once_and_pro_games_are_kept_apart():
    same_match = replace(ROW, match_id=GAME.match_id, tier="IRON")
    pro = replace(ROW, match_id="LCK_1", league="LCK")
    stored = corpus(GAME, same_match, ROW, pro)

    (merged, measure), other = solo_drafts(stored)
    assert (merged.tier, merged.duration_s, bool(measure)) == ("IRON", GAME.duration_s, True)
    assert other == (ROW, None)
    assert list(pro_drafts(stored)) == [(pro, None)]


def test_traits_come_from_matches_and_keep_their_meaning_as_more_arrive():
    def damage(player):
        magic = 20_000 * (player.role % 2)
        return replace(player, magic_damage=magic, items=(3089 if magic else 3031,))

    game = replace(GAME, players=tuple(map(damage, GAME.players)))
    games = sample_of(solo_drafts(corpus(*(replace(game, match_id=str(n)) for n in range(30)))))
    first = DraftCounts.empty().including(games)
    second = first.including(games)
    traits = first.traits[first.index(np.array([player.champion for player in line_up(game)]))]

    likeness = traits @ traits[1]
    assert likeness[[3, 6, 8]].min() > likeness[[0, 2, 4, 5, 7, 9]].max()
    assert np.abs(second.traits - first.traits).max() < 0.1
