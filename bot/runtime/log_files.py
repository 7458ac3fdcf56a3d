"""A rotating log that several processes can share.

Windows cannot rename a file that is open, so no file is renamed or kept open: the files are
numbered, and each line goes to the newest.
"""

import logging
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 2_000_000
FILES_KEPT = 5


class LogFiles(logging.Handler):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder

    def emit(self, record: logging.LogRecord) -> None:
        try:
            line = f"{self.format(record)}\n".encode(errors="replace")
            # A full disk costs the line, and nothing else.
            with suppress(OSError), self._newest().open("ab", buffering=0) as file:
                file.write(line)
        except Exception:
            self.handleError(record)

    def _newest(self) -> Path:
        files = sorted(self.folder.glob(f"riftstory-{'[0-9]' * 6}.log"))
        if files and files[-1].stat().st_size < MOST_BYTES:
            return files[-1]
        for old in files[: 1 - FILES_KEPT]:
            with suppress(OSError):  # somebody has it open, so it goes next time
                old.unlink()
        number = int(files[-1].stem[-6:]) + 1 if files else 1
        return self.folder / f"riftstory-{number:06}.log"
