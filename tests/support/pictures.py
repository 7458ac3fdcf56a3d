"""Made-up facts and art for pictures, and ways to look at the result."""

import io

import numpy as np
from PIL import Image

from bot.charts.header import Header
from bot.charts.portraits import Face
from models.records.sides import Side
from models.records.timeline import Event, Kind

SIZE_LIMIT = 120_000
NAMES = ("Garen", "Lee Sin", "Ahri", "Kai'Sa", "Nunu & Willump", "Sett", "Vi", "Zed", "Jinx", "Lux")
FACES = {slot: Face(slot + 1, name) for slot, name in enumerate(NAMES)}


def header(**changes):
    facts = {"winner": Side.BLUE, "queue": "Ranked Solo/Duo", "length_ms": 1_800_000}
    return Header(**{**facts, "kills": (30, 21), "faces": FACES, **changes})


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
    wanted = np.round(255 * np.array(colour)).astype(np.uint8) & 0xFC
    return np.nonzero((pixels_of(png) == wanted).all(axis=2))
