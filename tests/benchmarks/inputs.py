"""What the benchmarks read: real games where their folder exists, and made-up ones otherwise."""

import csv
import gzip
import json
import tarfile
import time
from functools import cached_property
from itertools import groupby
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from bot.files.art import ArtFolder
from bot.files.rows import GOLD_COLUMNS
from models.league.champions import shipped_champions
from models.league.sides import SLOTS
from models.records.eligibility import why_not_rift
from models.records.riot_match import read_match
from tests.benchmarks.plain.files import opened
from tests.support.drafts import DraftWorld
from tests.support.games import aram, arena
from tests.support.pictures import noise
from tests.support.real_data import REAL_DATA
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document

_REAL = {
    "hundred_games": "games/rift-2026.tar.xz",
    "thousand_games": "games/rift-2023.tar.xz",
    "matches": "games/matches-only.tar.xz",
    "tft_matches": "tft/set15.jsonl.xz",
    "drafts": "tables/drafts-solo.csv.gz",
    "states": "tables/snapshots.csv.gz",
}


class Inputs:
    def __init__(self, scratch):
        self.scratch = scratch
        self.real = REAL_DATA.is_dir()

    def path(self, name):
        if self.real:
            return REAL_DATA / _REAL[name]
        path = self.scratch / f"{name}.{'csv' if name in ('drafts', 'states') else 'jsonl'}"
        if not path.exists():
            _MAKERS[name](path)
        return path

    @cached_property
    def games(self):
        """About a hundred that have a story, as Riot sends them: the match and its timeline."""
        if not self.real:
            return [(game.match_bytes, game.timeline_bytes) for game in map(make_game, range(100))]
        with tarfile.open(self.path("hundred_games")) as tar:
            files = [(each.name.partition(".")[0], tar.extractfile(each).read()) for each in tar]
        games = ([data for _, data in pair] for _, pair in groupby(files, lambda file: file[0]))
        return [game for game in games if game[1:] and not why_not_rift(read_match(game[0])[0])]

    @cached_property
    def other_modes(self):
        """One game that is an ARAM, and one that gets a result card."""
        made_up = {"aram": aram(make_game(0)), "arena": arena(make_game(0))}
        if not self.real:
            return {mode: (g.match_bytes, g.timeline_bytes) for mode, g in made_up.items()}
        return {
            mode: [
                gzip.decompress((REAL_DATA / "samples" / f"{match_id}.{half}.json.gz").read_bytes())
                for half in ("match", "timeline")
            ]
            for mode, match_id in (("aram", "EUW1_7460663774"), ("arena", "NA1_5586649224"))
        }

    @cached_property
    def art(self):
        """Every champion's portrait, and noise for the icon of each item in `games`."""
        folder, champions = ArtFolder(self.scratch / "art"), shipped_champions()
        portraits = noise(champion.id for champion in champions)
        if self.real:
            with tarfile.open(REAL_DATA / "ddragon" / "portraits.tar") as tar:
                named = ((champions.named(Path(each.name).stem), each) for each in tar)
                portraits |= {c.id: tar.extractfile(each).read() for c, each in named if c}
        players = (player for match, _ in self.games for player in read_match(match)[0].players)
        icons = noise({item for player in players for item in player.items if item})
        for subject, pictures in (("champion", portraits), ("item", icons)):
            for number, png in pictures.items():
                folder.save(subject, number, png, time.time())
        return folder

    def new_data_dir(self):
        """One that holds the art and nothing else."""
        folder = Path(mkdtemp(dir=self.scratch))
        (folder / "art").symlink_to(self.art.path)
        return folder

    @cached_property
    def tft_match(self):
        with opened(self.path("tft_matches")) as file:
            return next(file).encode()

    def written(self, name, data):
        (self.scratch / name).write_bytes(data)
        return self.scratch / name


def write_drafts(path, count):
    world = DraftWorld(pool_size=34, pair_sd=0.05)
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["match_id", "patch", "blue_win", "duration_s", *SLOTS, *GOLD_COLUMNS])
        for start in range(0, count, 100_000):
            sample = world.sample(100_000)
            columns = (sample[name].tolist() for name in ("duration_s", "champions", "gold15"))
            for n, (won, seconds, picks, gold) in enumerate(
                zip(sample.won, *columns, strict=True), start
            ):
                table.writerow([f"EUW1_{n}", f"16.{1 + n % 24}", int(won), seconds, *picks, *gold])


def _write_states(path):
    rng = Random(0)
    rows = (
        f"EUW1_{n // 4},16.4,{10 + n % 4 * 5},{rng.randint(-5000, 5000)},{rng.randint(-9, 9)}\n"
        for n in range(30_000)
    )
    path.write_text("match_id,patch,minute,gold,kills\n" + "".join(rows))


def _documents(count, of_seed):
    def write(path):
        with path.open("w") as file:
            for seed in range(count):
                file.writelines(json.dumps(document) + "\n" for document in of_seed(seed))

    return write


def _both_halves(seed):
    game = make_game(seed)
    return game.match, game.timeline


_MAKERS = {
    "hundred_games": _documents(100, _both_halves),
    "thousand_games": _documents(1000, _both_halves),
    "matches": _documents(1000, lambda seed: [make_game(seed).match]),
    "tft_matches": _documents(5000, lambda seed: [tft_document(seed)]),
    "drafts": lambda path: write_drafts(path, 200_000),
    "states": _write_states,
}
