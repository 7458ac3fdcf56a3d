"""Our paths, the fields that we read, and the loopback Riot's replies, against Riot's spec."""

import inspect
import json
from contextlib import suppress

import msgspec
import msgspec.inspect as shapes
import pytest
from yarl import URL

from bot.riot import replies
from bot.riot.errors import RiotError
from bot.riot.key import KeyKind
from bot.riot.urgency import BATCH
from models.league.platforms import PLATFORMS
from models.league.ranks import APEX_TIERS
from models.records import riot_match, riot_tft, riot_timeline
from tests.support import specs
from tests.support.members import finish_game
from tests.support.riot_server import ENDPOINTS
from tests.support.tft import tft_document

pytestmark = pytest.mark.usefixtures("real_data")

READ_AS = {
    "/riot/account/v1/accounts/by-riot-id/a/b": replies.RiotAccount,
    "/riot/account/v1/accounts/by-puuid/p": replies.RiotAccount,
    "/riot/account/v1/region/by-game/lol/by-puuid/p": replies.Region,
    "/lol/match/v5/matches/m": riot_match._Match,
    "/lol/match/v5/matches/m/timeline": riot_timeline._Timeline,
    "/lol/league/v4/entries/q/t/d": list[replies.LeagueEntry],
    "/lol/league/v4/challengerleagues/by-queue/q": replies.League,
    "/lol/league/v4/entries/by-puuid/p": list[replies.Rank],
    "/lol/champion-mastery/v4/champion-masteries/by-puuid/p": list[replies.Mastery],
    "/lol/spectator/v5/active-games/by-summoner/p": replies.ActiveGame,
    "/lol/clash/v1/players/by-puuid/p": list[replies.ClashPlayer],
    "/lol/clash/v1/teams/t": replies.ClashTeam,
    "/tft/match/v1/matches/m": riot_tft._Match,
    "/tft/league/v1/entries/t/d": list[replies.LeagueEntry],
}
_READS = {
    shapes.IntType: {"integer"},
    shapes.FloatType: {"integer", "number"},
    shapes.StrType: {"string"},
    shapes.BoolType: {"boolean"},
}
_TYPES = {"integer": int, "number": int | float, "string": str, "boolean": bool}
_TYPES |= {"array": list, "object": dict}


def reply_schema(path):
    answers = specs.operation("riot", "GET", path)["responses"]
    return answers["200"]["content"]["application/json"]["schema"]


def misread(shape, schema, at=""):
    """Yield each field that we read and that Riot lacks, may omit, or types otherwise."""
    schema = specs.resolved("riot", schema)
    match shape:
        case shapes.Metadata(type=inner):
            yield from misread(inner, schema, at)
        case shapes.UnionType(types=types):
            tries = [list(misread(t, schema, at)) for t in types if t != shapes.NoneType()]
            yield from min(tries, key=len)
        case shapes.StructType(fields=fields):
            for field in fields:
                name, where = field.encode_name, f"{at}.{field.encode_name}"
                if name not in schema.get("properties", {}):
                    yield f"{where} is unknown"
                    continue
                if field.required and name not in schema.get("required", ()):
                    yield f"{where} may be absent"
                yield from misread(field.type, schema["properties"][name], where)
        case shapes.CollectionType(item_type=item):
            yield from misread(item, schema["items"], at)
        case shapes.DictType(value_type=value):
            yield from misread(value, schema["additionalProperties"], at)
        case _ if type(shape) in _READS and schema["type"] not in _READS[type(shape)]:
            yield f"{at} is a {schema['type']}"


def unlike_riots(value, schema, at=""):
    """Yield each field that Riot does not send, or not so. Fields may be left out."""
    schema = specs.resolved("riot", schema)
    if not isinstance(value, _TYPES[schema["type"]]):
        yield f"{at} is not a {schema['type']}"
    elif isinstance(value, list):
        for each in value:
            yield from unlike_riots(each, schema["items"], at)
    elif isinstance(value, dict):
        for name, each in value.items():
            inner = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
            where = f"{at}.{'*' if name.isdigit() else name}"
            yield from unlike_riots(each, inner, where) if inner else [f"{where} is unknown"]


async def call_everything(api, puuid, platform, match_id, tft_id):
    """Call each of the API's methods, so that a new one is covered by its parameters' names."""
    given = {"puuid": puuid, "platform": platform, "urgency": BATCH, "name": "Ana", "tag": "EUW"}
    given |= {"division": "I", "team_id": "team", "queue": 420, "ranked": True}
    given |= {"start_time": 1, "end_time": 2**33}
    for name, method in inspect.getmembers(api, inspect.iscoroutinefunction):
        given["match_id"] = tft_id if name.startswith("tft") else match_id
        for given["tier"] in APEX_TIERS if name == "apex_league" else ["GOLD"]:
            wanted = inspect.signature(method).parameters
            if not name.startswith("_"):
                with suppress(RiotError):
                    await method(**{key: given[key] for key in wanted if key in given})


@pytest.mark.parametrize("path", READ_AS)
def test_the_fields_that_we_read_are_riots(path):
    assert set(misread(shapes.type_info(READ_AS[path]), reply_schema(path))) == set()


def test_a_misspelt_or_mistyped_field_would_be_caught():
    wrong = msgspec.defstruct("Wrong", [("puuid", int), ("gamename", str), ("tagLine", str)])
    faults = misread(shapes.type_info(wrong), reply_schema("/riot/account/v1/accounts/by-puuid/p"))
    assert list(faults) == [".puuid is a string", ".gamename is unknown", ".tagLine may be absent"]


async def test_our_paths_hosts_and_parameters_are_riots(app, riot):
    riot.app_limits = "9999:1"
    for platform in PLATFORMS:
        await call_everything(app.riot, "ana", platform, f"{platform}_1", f"{platform}_2")
    for kind in KeyKind:
        await app.keys.set(kind, riot.key)
    assert {call.endpoint for call in riot.calls} == set(ENDPOINTS)
    for call in riot.calls:
        url = URL(call.path.removeprefix(f"/{call.route}"))
        operation = specs.operation("riot", "GET", url.path)
        assert call.route in operation["x-platforms-available"], call
        known = {each["name"]: each["schema"] for each in operation.get("parameters", ())}
        for name, value in url.query.items():
            assert value in known[name].get("enum", [value]), call


async def test_the_loopback_riot_answers_as_riot_does(app, riot, monkeypatch):
    riot.app_limits = "9999:1"
    puuid = riot.add_player("Ana", "EUW")
    tft = tft_document(1, players=[(puuid, "Ana", "EUW")])
    match_id, tft_id = finish_game(riot, {0: puuid}), riot.add_tft_game(tft)
    for game, tier in (("lol", "GOLD"), ("lol", "MASTER"), ("tft", "GOLD")):
        riot.add_to_ladder([puuid], tier, game=game)
    riot.set_rank(puuid, "GOLD")
    riot.set_mastery(puuid, {1: 5000})
    riot.set_active_game(puuid, {"participants": [{"championId": 1, "teamId": 100}]})
    riot.add_clash_team("team", {puuid: "TOP"})
    answers, transport = [], app.riot.client.transport

    async def recording(key, request, urgency, send=transport.send):
        answers.append((request, reply := await send(key, request, urgency)))
        return reply

    monkeypatch.setattr(transport, "send", recording)
    await call_everything(app.riot, puuid, "EUW1", match_id, tft_id)
    for kind in KeyKind:
        await app.keys.set(kind, riot.key)
    assert {call.endpoint for call in riot.calls if call.status == 200} == set(ENDPOINTS)
    assert {
        f"{request.method}: {fault}"
        for request, reply in answers
        if reply.status == 200
        for fault in unlike_riots(json.loads(reply.body), reply_schema(URL(request.target).path))
    } == set()
