"""The error whose text is meant for people."""


class ExplainedError(Exception):
    """Something that cannot be done. The message names the cause and what to do next.

    Discord and the terminal show it as it is, so it is plain text and never holds a secret.
    """
