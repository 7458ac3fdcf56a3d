"""Every terminal command beside the plain one, from the start of its process to the end."""

from tempfile import mkdtemp

from tests.benchmarks.measure import OURS, PLAIN, at_most, compare, run

BLUE, RED = "garen, lee sin, ahri", "darius, vi"


def small(inputs):
    match, timeline = inputs.games[0]
    game = inputs.written("a.match.json", match), inputs.written("a.timeline.json", timeline)
    png = "--png", inputs.scratch / "charts"
    helps = [run(OURS, "--help", data_dir=inputs.scratch).seconds for _ in range(5)]
    at_most("riftstory --help", 1000 * min(helps), 300, "ms")
    for label, *arguments in (
        ("story, one game", "story", *game),
        ("story --png, one game", "story", *game, *png),
        ("draft, five picks", "draft", "--blue", BLUE, "--red", RED),
        ("odds, one state", "odds", "--minute", 24, "--gold", 2500),
        ("boxscore, one match", "boxscore", inputs.written("match.json", match)),
        ("tft, one match", "tft", inputs.written("tft.json", inputs.tft_match)),
        ("import, one game", "import", *game),
        ("report", "report"),
        ("report --png", "report", *png),
        ("status", "status"),
    ):
        _race(label, arguments, lambda: mkdtemp(dir=inputs.scratch), tries=4)


def large(inputs):
    hundred, thousand = inputs.path("hundred_games"), inputs.path("thousand_games")
    for label, *arguments in (
        ("story", "story", thousand),
        ("story --png", "story", hundred, "--png", inputs.scratch / "charts"),
        ("boxscore", "boxscore", inputs.path("matches")),
        ("tft", "tft", inputs.path("tft_matches")),
        ("draft --from", "draft", "--from", inputs.path("drafts")),
        ("odds --from", "odds", "--from", inputs.path("states")),
    ):
        _race(f"{label}, {{:,}} answers", arguments, lambda: inputs.scratch)
    for path in (inputs.path("drafts"), hundred, thousand):
        store = mkdtemp(dir=inputs.scratch)
        _race(f"import {path.name}", ["import", path], lambda store=store: store)
        if ".csv" not in path.name:
            refit = ["refit", "winchance", "--from-scratch"]
            _race("refit winchance on those", refit, lambda store=store: store)


def _race(label, arguments, data_dir, tries=1):
    ours, plain = (
        min(run(module, *arguments, "--json", data_dir=data_dir()) for _ in range(tries))
        for module in (OURS, PLAIN)
    )
    compare(label.format(ours.lines), ours.seconds, plain.seconds)
