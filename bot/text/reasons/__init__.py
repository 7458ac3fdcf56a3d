"""Puts a `Reason` in words. Each is plain text that names the cause and what to do next."""

import math
from string import Formatter
from typing import Any

import msgspec

from bot.text import formats
from bot.text.reasons import (
    client,
    doctor,
    draft,
    files,
    games,
    models,
    network,
    riot,
    running,
    typed,
)
from models.errors import ExplainedError, Reason

SENTENCES = {
    code: sentence
    for topic in (client, doctor, draft, files, games, models, network, riot, running, typed)
    for code, sentence in topic.SENTENCES.items()
}


def explain(why: Reason | ExplainedError) -> str:
    reason = why.reason if isinstance(why, ExplainedError) else why
    return _Gaps().format(SENTENCES[reason.code], **reason.facts)


def with_sentences(facts: object) -> Any:
    """Turn facts into plain JSON values, with its sentence in place of each `Reason`."""
    plain = msgspec.to_builtins(facts)
    if isinstance(plain, list | tuple):
        return list(map(with_sentences, plain))
    if not isinstance(plain, dict):
        return plain
    if tuple(plain) == Reason.__struct_fields__:
        return explain(Reason(**plain))
    return {name: with_sentences(value) for name, value in plain.items()}


class _Gaps(Formatter):
    """Beside Python's formats, a gap may be `{cause:reason}`, `{n:game|games}` or in `GAPS`."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "reason":  # a stored one comes back as a dict
            return explain(msgspec.convert(value, Reason))
        if "|" in format_spec:
            return format_spec.split("|")[value != 1]
        if format_spec in formats.GAPS:
            return formats.GAPS[format_spec](value)
        return format(math.nan if value is None else value, format_spec)  # NaN is stored as null
