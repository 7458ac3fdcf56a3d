import logging

from bot.startup.logs import LogFormatter
from bot.text.reasons import explain
from models.errors import ExplainedError

log = logging.getLogger(__name__)


def test_an_error_given_as_an_argument_is_put_in_words(caplog):
    log.warning("Paused: %s", error := ExplainedError("too_many_links", limit=5))
    assert LogFormatter().format(caplog.records[0]) == f"Paused: {explain(error)}"


def test_a_traceback_ends_with_the_words_for_its_errors_and_holds_no_key(caplog):
    error, failure = ExplainedError("too_many_links", limit=5), ValueError("RGAPI-1234")
    failure.__cause__ = error
    log.error("Failed", exc_info=ExceptionGroup("tasks", [failure]))
    text = LogFormatter().format(caplog.records[0])
    assert text.endswith(explain(error))
    assert "RGAPI" not in text
