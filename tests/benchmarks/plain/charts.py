"""A fresh pyplot figure for every picture."""

import io

import matplotlib.pyplot as plt
import numpy as np

plt.switch_backend("agg")


def story_chart(story):
    figure, axes = plt.subplots(figsize=(8, 5.1))
    _curve(axes, story)
    return _png(figure)


def story_card(story, match, timeline, portraits):
    """The curve, with the ten portraits above it and a bare map of each moment below."""
    figure, axes = plt.subplot_mosaic("hhh;ccc;012", figsize=(8, 9), height_ratios=(1, 4, 3))
    _curve(axes["c"], story)
    players = match["info"]["participants"]
    faces = [plt.imread(portraits / f"{player['championId']}.png") for player in players]
    axes["h"].imshow(np.hstack(faces))
    axes["h"].axis("off")
    events = [event for frame in timeline["info"]["frames"] for event in frame["events"]]
    kills = [event for event in events if event["type"] == "CHAMPION_KILL"]
    for number, moment in enumerate(story["moments"]):
        square = axes[str(number)]
        for kill in (k for k in kills if moment["start_ms"] < k["timestamp"] <= moment["end_ms"]):
            x, y = kill["position"]["x"], kill["position"]["y"]
            square.imshow(
                faces[kill["victimId"] - 1], extent=(x - 1200, x + 1200, y - 1200, y + 1200)
            )
        square.set(xlim=(0, 15_000), ylim=(0, 15_000), xticks=[], yticks=[])
    return _png(figure)


def _curve(axes, story):
    minutes, blue = np.array([(p["ms"] / 60_000, p["blue"]) for p in story["curve"]]).T
    axes.plot(minutes, blue, "k")
    axes.fill_between(minutes, blue, 0.5, where=blue > 0.5, alpha=0.3)
    axes.fill_between(minutes, blue, 0.5, where=blue < 0.5, alpha=0.3)
    axes.axhline(0.5, linestyle="--")
    for number, moment in enumerate(story["moments"], 1):
        axes.annotate(str(number), (moment["end_ms"] / 60_000, moment["after"]))
    axes.set(title="Blue's win chance", ylim=(0, 1))


def bar_chart(values):
    figure, axes = plt.subplots(figsize=(8, 5.1))
    axes.barh(list(values), list(values.values()))
    return _png(figure)


def _png(figure):
    file = io.BytesIO()
    figure.savefig(file, format="png")
    plt.close(figure)
    return file.getvalue()
