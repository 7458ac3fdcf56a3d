"""`python -m bot.cli` is `riftstory`, wherever the executable was installed."""

from bot.cli.main import start

start()
