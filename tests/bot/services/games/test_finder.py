import pytest

from bot.parsing.references import MatchReference, MemberReference, PlayerReference
from bot.services.games.finder import Viewer
from bot.store.records import RecordStore
from models.errors import ExplainedError
from tests.support.errors import refused
from tests.support.members import finish_game

ANA, BEN, HERE, ELSEWHERE = 1, 2, 10, 11


@pytest.fixture
async def match_id(app, riot):
    riot.app_limits = "500:10"
    played = finish_game(riot, {7: riot.add_player("Ana", "EUW")})
    await app.links.link(ANA, HERE, PlayerReference("Ana", "EUW"))
    return played


@pytest.mark.parametrize(
    ("viewer", "slot"),
    [
        (Viewer(ANA, ELSEWHERE), 7),
        (Viewer(BEN, HERE, about=ANA), 7),
        (Viewer(BEN, ELSEWHERE, about=ANA), None),
        (Viewer(BEN, HERE), None),
        (None, None),
    ],
)
async def test_a_match_is_seen_by_a_member_whom_the_viewer_may_see(app, match_id, viewer, slot):
    assert (await app.finder.find(MatchReference(match_id), viewer)).slot == slot


async def test_a_members_games_are_found_only_where_they_linked(app, match_id):
    found = await app.finder.find(MemberReference(ANA), Viewer(BEN, HERE))
    assert (found.game.match_id, found.slot) == (match_id, 7)
    with refused(ExplainedError, match="has not linked a Riot ID here"):
        await app.finder.find(MemberReference(ANA), Viewer(BEN, ELSEWHERE))


@pytest.mark.parametrize("by_id", [True, False])
async def test_a_stored_game_is_loaded_once(app, match_id, monkeypatch, by_id):
    await app.games.with_timeline(match_id)
    loads, get = [], RecordStore.get
    monkeypatch.setattr(RecordStore, "get", lambda *args: loads.append(args[-1]) or get(*args))
    asked = MatchReference(match_id) if by_id else MemberReference(ANA)
    found = await app.finder.find(asked, Viewer(ANA, HERE))
    assert (await app.games.add_timeline(found.game)).timeline
    assert loads == [match_id]
