import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bot.runtime import log_files
from bot.runtime.log_files import LogFiles


def write(handler, text):
    handler.handle(logging.makeLogRecord({"msg": text}))


def lines_in(folder):
    return [line for path in sorted(folder.glob("*.log")) for line in path.read_text().split()]


def test_the_oldest_files_go_and_nothing_else_does(tmp_path, monkeypatch):
    monkeypatch.setattr(log_files, "MOST_BYTES", 10)
    (tmp_path / "riftstory-notes.log").touch()
    handler = LogFiles(tmp_path)
    for number in range(1000, 1100):
        write(handler, number)
    assert lines_in(tmp_path) == [str(number) for number in range(1090, 1100)]
    assert len(list(tmp_path.iterdir())) == log_files.FILES_KEPT + 1


def test_writers_that_share_no_lock_lose_no_line_as_files_fill(tmp_path, monkeypatch):
    monkeypatch.setattr(log_files, "MOST_BYTES", 1000)

    def writer(name):
        handler = LogFiles(tmp_path)
        for number in range(200):
            write(handler, f"{name}{number}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(writer, "abcd"))
    assert sorted(lines_in(tmp_path)) == sorted(f"{a}{n}" for a in "abcd" for n in range(200))


def test_a_full_disk_costs_only_the_line(tmp_path, monkeypatch, capsys):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    handler = LogFiles(tmp_path)
    with monkeypatch.context() as patched:
        patched.setattr(Path, "open", full)
        write(handler, "lost")
    write(handler, "kept")
    assert (lines_in(tmp_path), capsys.readouterr().err) == (["kept"], "")
