from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from bot.store.connection import connect


def test_a_cursor_freed_on_another_thread_does_not_fail_the_next_write():
    with closing(connect(":memory:")) as connection, ThreadPoolExecutor(1) as elsewhere:
        connection.execute("CREATE TABLE rows (data)")
        for _ in range(2000):
            cursor = [connection.executemany("INSERT INTO rows VALUES (?)", [(b"x" * 999,)] * 3)]
            elsewhere.submit(cursor.clear)
        assert connection.execute("SELECT count(*) FROM rows").fetchone() == (6000,)
