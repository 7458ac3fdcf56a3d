"""The terminal commands. They take the product's arguments, and import only what they use."""

import argparse
import json
from pathlib import Path

from tests.benchmarks.plain import files, store, winchance


def story(given):
    for _, timeline in files.games(given.paths):
        if len(timeline["info"]["frames"]) > 5:
            yield (told := winchance.story(winchance.digest(timeline)))
            if given.png:
                from tests.benchmarks.plain.charts import story_chart

                given.png.mkdir(exist_ok=True)
                (given.png / f"{told['match_id']}.png").write_bytes(story_chart(told))


def odds(given):
    return map(winchance.odds_of_row, files.rows(given.table))


def draft(given):
    from tests.benchmarks.plain.draft import advise, evaluate_row

    if given.table:
        return map(evaluate_row, files.rows(given.table))
    return [advise(given.blue, given.red)]


def lines(given):
    from tests.benchmarks.plain import lines

    return map(getattr(lines, given.command), files.documents(given.paths[0]))


def import_(given):
    if ".csv" in given.paths[0]:
        return [store.save(files.rows(given.paths[0]))]
    games = (game for game in files.games(given.paths) if len(game[1]["info"]["frames"]) > 5)
    return [store.save(winchance.digest(timeline) for _, timeline in games)]


COMMANDS = {"story": story, "odds": odds, "draft": draft, "boxscore": lines, "tft": lines}
COMMANDS |= {"import": import_}

parser = argparse.ArgumentParser()
parser.add_argument("command", choices=COMMANDS)
parser.add_argument("paths", nargs="*")
parser.add_argument("--from", dest="table")
for option, kind in {"png": Path, "blue": str, "red": str}.items():
    parser.add_argument(f"--{option}", type=kind)
arguments, _ = parser.parse_known_args()
for answer in COMMANDS[arguments.command](arguments):
    print(json.dumps(answer))
