"""Puts a `Reason` in words. Each is plain text that names the cause and what to do next."""

from string import Formatter
from typing import Any

import msgspec

from bot.text import formats
from bot.text.reasons import draft, files, games, members, models, riot, running, story, typed
from models.errors import ExplainedError, Reason

SENTENCES = {
    code: sentence
    for topic in (draft, files, games, members, models, riot, running, story, typed)
    for code, sentence in topic.SENTENCES.items()
}


def explain(why: Reason | ExplainedError) -> str:
    reason = why.reason if isinstance(why, ExplainedError) else why
    if reason.code not in SENTENCES:  # TRANSITION
        return reason.code
    return _Gaps().format(SENTENCES[reason.code], **reason.facts)


class _Gaps(Formatter):
    """Beside Python's formats, a gap may be `{cause:reason}`, `{n:game|games}` or in `GAPS`."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "reason":  # a stored one comes back as a dict
            return explain(msgspec.convert(value, Reason))
        if "|" in format_spec:
            return format_spec.split("|")[value != 1]
        if format_spec in formats.GAPS:
            return formats.GAPS[format_spec](value)
        return format(value, format_spec)
