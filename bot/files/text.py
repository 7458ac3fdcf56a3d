"""The encodings in which Excel, Notepad and PowerShell save text."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")


def encoding_of(data: bytes) -> str:
    import chardet  # slow to import, and most commands read no text

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"
