"""`python -m bot.cli` is `riftstory`, wherever the executable was installed."""

from bot.cli.main import main

main(prog_name="riftstory")
