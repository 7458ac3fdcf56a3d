"""Reasons about models, their gates and refits."""

SENTENCES = {
    # What a format 1 database or weights file holds is already in words.
    "verbatim": "{text}",
}
