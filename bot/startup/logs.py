"""Logging to standard error, with reasons in words and anything shaped like a secret removed."""

import copy
import logging
import re
from collections.abc import Iterator

from bot.text.reasons import explain
from models.errors import ExplainedError, Reason

_SECRETS = re.compile(
    r"RGAPI-[\w-]+"  # a Riot key
    r"|[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}"  # a bot token
    r"|(?<=/)aW50ZXJhY3Rpb246[\w-]+"  # an interaction's token, in a URL
)


class LogFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)  # other handlers are given the same one
        if isinstance(record.args, tuple):
            record.args = tuple(
                explain(arg) if isinstance(arg, ExplainedError | Reason) else arg
                for arg in record.args
            )
        error = record.exc_info[1] if record.exc_info else None
        return _SECRETS.sub("[secret]", "\n".join([super().format(record), *_explanations(error)]))


def _explanations(error: BaseException | None) -> Iterator[str]:
    """The sentence for each code in the error's traceback."""
    if error and not error.__suppress_context__:
        yield from _explanations(error.__context__)
    elif error:
        yield from _explanations(error.__cause__)
    if isinstance(error, BaseExceptionGroup):
        for each in error.exceptions:
            yield from _explanations(each)
    elif isinstance(error, ExplainedError):
        yield f"{error}: {explain(error)}"


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for chatty in ("discord", "matplotlib"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
