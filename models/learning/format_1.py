"""Reads the header of a format 1 weights file, which has English where later ones have codes."""

import re
from typing import Any, Final

from models.errors import because
from models.learning.card import OURS, OVERALL

_LABELS: Final = {"Overall": OVERALL, "riftstory": OURS}
_KINDS: Final = {
    "Accuracy by confidence": "by_confidence",
    "Log loss by game length": "by_length",
    "Gold gap at 15 minutes": "gold_gap",
    "Split by time": "by_time",
    "A set never seen": "unseen_set",
    "What one more is worth": "worth",
    "Are swings true to size?": "swings",
}


def upgraded(header: dict[str, Any]) -> dict[str, Any]:
    """Bring a header to the current format. Its words are kept verbatim."""
    card, withheld = header["card"], header["withheld"]
    if not isinstance(card["method"], str):
        return header
    card |= {
        "method": because("verbatim", text=card["method"]),
        "scores": {
            _label(name): {_label(who): scores for who, scores in by_model.items()}
            for name, by_model in card["scores"].items()
        },
        "importance": {_label(name): share for name, share in card["importance"].items()},
        "tables": [
            {
                "kind": _KINDS[table["title"]],
                "rows": [[_label(name), *figures] for name, *figures in table["rows"]],
                "games": int(re.sub(r"\D", "", table["note"]) or 0),
            }
            for table in card["tables"]
        ],
    }
    return header | {"withheld": withheld and because("verbatim", text=withheld)}


def _label(words: str) -> str:
    return _LABELS.get(words, f"verbatim:{words}")
