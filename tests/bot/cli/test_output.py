import os
from pathlib import Path

import click

from bot.cli.output import Output


def test_a_name_cannot_command_the_terminal(capsys):
    with click.Context(click.Command("story"), color=True):
        Output(False).answer(dict, lambda: click.style("A\x1b[2J\x9b\r\u202e", bold=True))
    assert capsys.readouterr().out == "\x1b[1mA�[2J���\x1b[0m\n"


def test_any_file_name_can_be_reported(cli):
    name = os.fsdecode(b"\x1b]0;\xff\n.json")
    assert cli("story", name).stderr.startswith("�]0;��.json: No such file")
    assert "No such file" in cli("story", Path(name), "--json").lines[0]["error"]
