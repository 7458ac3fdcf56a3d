"""A fresh pyplot figure for every picture."""

import io

import matplotlib.pyplot as plt
import numpy as np

plt.switch_backend("agg")


def story_chart(story):
    figure, axes = plt.subplots(figsize=(8, 5.1))
    minutes, blue = np.array([(p["ms"] / 60_000, p["blue"]) for p in story["curve"]]).T
    axes.plot(minutes, blue, "k")
    axes.fill_between(minutes, blue, 0.5, where=blue > 0.5, alpha=0.3)
    axes.fill_between(minutes, blue, 0.5, where=blue < 0.5, alpha=0.3)
    axes.axhline(0.5, linestyle="--")
    for number, moment in enumerate(story["moments"], 1):
        axes.annotate(str(number), (moment["end_ms"] / 60_000, moment["after"]))
    axes.set(title="Blue's win chance", ylim=(0, 1))
    return _png(figure)


def bar_chart(values):
    figure, axes = plt.subplots(figsize=(8, 5.1))
    axes.barh(list(values), list(values.values()))
    return _png(figure)


def _png(figure):
    file = io.BytesIO()
    figure.savefig(file, format="png")
    plt.close(figure)
    return file.getvalue()
