from models.errors import ExplainedError
from models.league.platforms import PLATFORMS, match_route, platform_named, platform_route
from tests.support.errors import refused
from tests.support.riot_world import ROUTE_OF


def test_every_platform_answers_to_its_id_and_its_name():
    for platform, name in PLATFORMS.items():
        assert platform_named(platform.lower()) == platform_named(f" {name.title()} ") == platform
    assert [platform_named(text) for text in ("eun", "sg", "la", "")] == ["EUN1", "SG2", None, None]


def test_routes():
    assert {platform: match_route(platform) for platform in ROUTE_OF} == ROUTE_OF
    assert platform_route("TH2") == "sg2"


def test_an_unknown_platform_never_becomes_a_host():
    with refused(ExplainedError, match="not a region"):
        platform_route("atlantis")
