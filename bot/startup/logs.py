"""Logging to standard error and the data folder, with reasons in words and secrets removed."""

import copy
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.network.calls import FILE_ONLY
from bot.runtime.log_files import LogFiles
from bot.text.reasons import explain
from models.errors import ExplainedError, Reason

_SECRETS = re.compile(
    r"RGAPI-[\w-]+"  # a Riot key
    r"|[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}"  # a bot token
    r"|(?<=/)aW50ZXJhY3Rpb246[\w-]+"  # an interaction's token, in a URL
    r"|(?<![\w-])[\w-]{78}(?![\w-])"  # a PUUID
)
TOKEN_IN_A_PATH = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.%-]+")
_LINE = "%(asctime)s %(levelname)s %(name)s: %(message)s"


class LogFormatter(logging.Formatter):
    explains_tracebacks = True

    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)  # other handlers are given the same one
        if isinstance(record.args, tuple):
            record.args = tuple(
                explain(arg) if isinstance(arg, ExplainedError | Reason) else arg
                for arg in record.args
            )
        error = record.exc_info[1] if record.exc_info and self.explains_tracebacks else None
        text = "\n".join([super().format(record), *_explanations(error)])
        return _SECRETS.sub("[secret]", TOKEN_IN_A_PATH.sub(r"\1[secret]", text))


class _FileFormatter(LogFormatter):
    explains_tracebacks = False  # a reason's sentence can name a player, and its code cannot


def _explanations(error: BaseException | None) -> Iterator[str]:
    """Give the sentence for each code in the error's traceback."""
    if error and not error.__suppress_context__:
        yield from _explanations(error.__context__)
    elif error:
        yield from _explanations(error.__cause__)
    if isinstance(error, BaseExceptionGroup):
        for each in error.exceptions:
            yield from _explanations(each)
    elif isinstance(error, ExplainedError):
        yield f"{error}: {explain(error)}"


@contextmanager
def logging_to(folder: Path) -> Iterator[None]:
    """Copy the log into the folder's files."""
    root, files = logging.getLogger(), _files(folder)
    # Python prints warnings by itself only while there is no handler.
    added = [files] if root.handlers or not logging.lastResort else [files, logging.lastResort]
    for handler in added:
        root.addHandler(handler)
    try:
        yield
    finally:
        for handler in added:
            root.removeHandler(handler)


@contextmanager
def logging_the_end(folder: Path) -> Iterator[None]:
    """Write what ends the bot to the files too, since one that starts at boot has no window."""
    log = logging.Logger(__name__)  # apart from the others: the terminal prints the error itself
    log.addHandler(_files(folder))
    try:
        yield
    except ExplainedError as error:
        log.error("The bot has stopped. %s", error)
        raise
    except Exception:
        log.exception("The bot has stopped")
        raise


def _files(folder: Path) -> LogFiles:
    files = LogFiles(folder)
    files.setFormatter(_FileFormatter(_LINE))
    files.setLevel(logging.INFO)
    return files


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormatter(_LINE))
    handler.addFilter(lambda record: not getattr(record, FILE_ONLY, False))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.getLogger("discord").setLevel(logging.WARNING)
