"""Logging to standard error, with anything shaped like a secret removed."""

import logging
import re

_SECRETS = re.compile(
    r"RGAPI-[\w-]+"  # a Riot key
    r"|[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}"  # a bot token
    r"|(?<=/)aW50ZXJhY3Rpb246[\w-]+"  # an interaction's token, in a URL
)


class _Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub("[secret]", super().format(record))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for chatty in ("discord", "matplotlib"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
