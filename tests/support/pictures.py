"""Made-up facts and art for pictures, and ways to look at the result."""

import io

import numpy as np
from PIL import Image

from models.league.champions import shipped_champions
from models.league.sides import Side
from models.records.timeline import Event, Kind
from models.story.story import tell
from tests.support.games import record_of
from tests.support.timelines import MODELS

SIZE_LIMIT = 120_000


def story_of(made_up, slot=None):
    return tell(record_of(made_up), MODELS, shipped_champions(), slot)


def event(kind=Kind.KILL, x=7_000, y=7_000, victim=5, ms=600_000):
    return Event(ms, kind, Side.of_slot(victim).other, 0, victim, 0, 0, 0, 0, x, y)


def png_of(pixels):
    file = io.BytesIO()
    Image.fromarray(np.asarray(pixels, np.uint8)).save(file, "PNG")
    return file.getvalue()


def noise(ids):
    """Art that compresses worse than any real portrait or icon."""
    blots = {i: np.random.default_rng(i).integers(0, 256, (32, 32, 3)) for i in ids}
    return {i: png_of(blot.repeat(4, axis=0).repeat(4, axis=1)) for i, blot in blots.items()}


def pixels_of(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def where(png, colour):
    """The rows and columns of the pixels that have exactly this theme colour."""
    wanted = np.array(colour) & 0xFC
    return np.nonzero((pixels_of(png) == wanted).all(axis=2))
