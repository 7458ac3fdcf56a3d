"""/story and /boxscore, for games that are not on the standard Rift."""

import re
from dataclasses import replace
from functools import partial

import pytest
from msgspec.structs import replace as with_fields

from bot.parsing.references import MatchReference
from bot.services.games.finder import Viewer
from bot.store.records import Origin, Packed, RecordStore
from models.errors import because
from models.records.riot_match import read_match
from tests.cogs.test_story import labels_in, moments_in, publish
from tests.support import games
from tests.support.members import link
from tests.support.simulator.generator import make_game

ANA = ("puuid-of-Ana", "Ana", "EUW")
NEW_MODE = partial(games.with_info, queueId=9100, gameMode="MOONBASE")


def play(server, riot, *variations):
    """Publishes Ana's games, oldest first. She is the first player of each."""
    began = int(server.app.clock.now()) - 30 * 86_400
    made = (
        make_game(n, players=[ANA], started_at=began + 4000 * n) for n in range(len(variations))
    )
    return [publish(riot, vary(game)) for vary, game in zip(variations, made, strict=True)]


def timeline_calls(riot):
    return [call for call in riot.calls if "timeline" in call.path]


async def test_aram_gets_moments_and_my_game_but_no_what_if(server, riot):
    play(server, riot, games.with_info, games.aram)
    reply = await server.slash("story", match="Ana#EUW")
    assert "ARAM" in reply.embeds[0].footer.text
    assert len(moments_in(reply)) == 3
    assert labels_in(reply) == ["My game", "Box score", "More", "Other side"]
    mine = (await server.member.click(reply, label="My game")).response.embeds[0]
    told = " ".join(
        [reply.embeds[0].description, mine.description, *(f.value for f in mine.fields)]
    )
    assert not re.search(r"\b(lane|jungler?|river|ranked|draft|usual)\b", told)


@pytest.mark.parametrize(
    ("vary", "title", "labels"),
    [
        (partial(games.arena, size=8), "1st of 4 in Arena, with ", []),
        (games.arena, "1st of 8 in Arena, with ", []),
        (partial(games.arena, size=18), "1st of 6 in Arena, with .+ and ", []),
        (games.swiftplay, r"(Victory|Defeat) in Swiftplay, \d+ kills to \d+", ["Box score"]),
        (games.against_bots, "(Victory|Defeat) in Co-op", ["Box score"]),
        (NEW_MODE, "(Victory|Defeat) in Queue 9100", ["Box score"]),
    ],
)
async def test_the_latest_game_of_another_mode_gets_a_result_card(
    server, riot, vary, title, labels
):
    play(server, riot, games.with_info, vary)
    reply = await server.slash("story", match="Ana#EUW")
    assert re.match(title, reply.embeds[0].title)
    assert reply.embeds[0].description.startswith("**Ana#EUW** as ")
    assert "no win chance" in reply.embeds[0].description
    assert (await server.picture(reply)).startswith(b"\x89PNG")
    assert labels_in(reply) == labels


async def test_no_timeline_is_asked_for_once_the_mode_is_known_or_likely(server, riot):
    first, _ = play(server, riot, games.arena, games.arena)
    await server.app.stories.for_feed(MatchReference(first))
    await server.slash("story", match=first)
    await server.slash("story", match="Ana#EUW")
    assert timeline_calls(riot) == []


async def test_a_remake_does_not_hide_the_other_games_of_its_queue(server, riot):
    wanted, _ = play(server, riot, games.aram, lambda game: games.remake(games.aram(game)))
    assert wanted in (await server.slash("story", match="Ana#EUW")).embeds[0].footer.text


async def test_the_game_before_aram_mayhem_comes_with_the_reason(server, riot):
    before, mayhem = play(server, riot, games.with_info, games.aram)
    riot.withheld.add(mayhem)
    (embed,) = (await server.slash("story", match="Ana#EUW")).embeds
    assert before in embed.footer.text
    assert "ARAM Mayhem" in embed.description.splitlines()[0]
    assert "again" not in embed.description.splitlines()[0]


async def test_an_arena_game_stored_without_placements_is_read_again(server, riot):
    made_up = games.arena(make_game(1))
    game, _ = read_match(made_up.match_bytes)
    old = tuple(with_fields(p, placement=0, team=None, teammate_left=None) for p in game.players)
    packed = Packed.of(with_fields(game, players=old))
    await RecordStore(server.app.db).save([packed], Origin.REQUESTED, 0)
    reply = await server.slash("story", match=publish(riot, made_up))
    assert "**8th**" in reply.embeds[0].description


async def test_an_arena_game_without_placements_is_not_suggested_as_a_win_or_loss(server, riot):
    await link(server, riot, "Ana")
    [match_id] = play(server, riot, games.arena)
    await server.slash("story")
    app, viewer = server.app, Viewer(server.member.id, None)
    assert len(await app.finder.suggestions(viewer)) == 1
    game = await app.games.stored(match_id)
    old = tuple(with_fields(p, placement=0, team=None, teammate_left=None) for p in game.players)
    await RecordStore(app.db).rewrite(Packed.of(with_fields(game, players=old)))
    assert await app.finder.suggestions(viewer) == []


@pytest.mark.parametrize(("withheld", "curves"), [("winchance", [0, 3]), ("aram", [3, 0])])
async def test_a_withheld_model_costs_its_own_mode_the_curve_only(server, riot, withheld, curves):
    model = await server.app.models.current(withheld)
    server.app.models.overwrite(withheld, replace(model, withheld=because("verbatim", text="off")))
    match_ids = play(server, riot, games.with_info, games.aram)
    replies = [await server.slash("story", match=match_id) for match_id in match_ids]
    assert [len(moments_in(reply)) for reply in replies] == curves
    assert "withheld" in replies[curves.index(0)].embeds[0].description


async def test_the_box_score_of_another_mode_has_no_verdict(server, riot):
    [match_id] = play(server, riot, games.aram)
    reply = await server.slash("boxscore", match=match_id)
    assert reply.embeds[0].title == "Scoreboard"
    assert "%" not in reply.attachments[0].description


async def test_boxscore_says_what_it_skipped(server, riot):
    rift, *_ = play(server, riot, games.with_info, games.aram, games.arena)
    await link(server, riot, "Ana")
    box = await server.slash("boxscore")
    assert rift in box.embeds[0].footer.text
    assert "were skipped" in box.embeds[0].description
