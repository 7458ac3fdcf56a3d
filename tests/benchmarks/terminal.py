"""Every terminal command, from the start of its process to the end."""

from tempfile import mkdtemp

from tests.benchmarks.measure import OURS, PLAIN, compare, run, within_budget

BLUE, RED = "garen, lee sin, ahri", "darius, vi"


def small(inputs):
    match, timeline = inputs.games[0]
    game = inputs.written("a.match.json", match), inputs.written("a.timeline.json", timeline)
    png = "--png", inputs.scratch / "charts"

    def empty_store():
        return mkdtemp(dir=inputs.scratch)

    for label, *arguments in (
        ("story, one game", "story", *game),
        ("story --png, one game", "story", *game, *png),
        ("draft, five picks", "draft", "--blue", BLUE, "--red", RED),
    ):
        _race(label, arguments, empty_store, tries=4)
    for label, budget, *arguments in (
        ("--help", 0.3, "--help"),
        ("odds, one state", 0.5, "odds", "--minute", 24, "--gold", 2500),
        ("boxscore, one match", 0.5, "boxscore", inputs.written("match.json", match)),
        ("tft, one match", 0.5, "tft", inputs.written("tft.json", inputs.tft_match)),
        ("import, one game", 0.5, "import", *game),
        ("report", 0.5, "report"),
        ("report --png", 1, "report", *png),
        ("status", 0.5, "status"),
    ):
        within_budget(label, _best(OURS, arguments, empty_store, tries=4).seconds, budget)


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
            refit = run(OURS, "refit", "winchance", "--from-scratch", "--json", data_dir=store)
            within_budget(f"refit winchance on {path.name}", refit.seconds, 5)


def _race(label, arguments, data_dir, tries=1):
    ours, plain = (_best(module, arguments, data_dir, tries) for module in (OURS, PLAIN))
    compare(label.format(ours.lines), ours.seconds, plain.seconds)


def _best(module, arguments, data_dir, tries):
    return min(run(module, *arguments, "--json", data_dir=data_dir()) for _ in range(tries))
