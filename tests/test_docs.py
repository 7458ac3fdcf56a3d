"""Holds the manual to the product: its links lead somewhere, and nothing is left out."""

import re
from dataclasses import fields
from pathlib import Path

from bot.cli.main import COMMANDS
from bot.runtime.settings import PREFIX, Settings
from bot.text.slash_commands import DESCRIPTIONS

ROOT = Path(__file__).parents[1]
DOCS, README = ROOT / "docs", ROOT / "README.md"
PAGES = {path: path.read_text("utf-8") for path in (README, *sorted(DOCS.glob("*.md")))}
MANUAL = "\n".join(PAGES.values())


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """Yields the file and the anchor of each relative link or picture."""
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose_of(page)):
        name, _, anchor = link.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in (*PAGES, ROOT / "CHANGELOG.md")
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_the_readme_links_every_page():
    assert set(DOCS.glob("*.md")) - {target for target, _ in links_of(README)} == set()


def test_every_source_file_that_is_named_exists():
    named = re.findall(r"`((?:bot|cogs|models|tests)/[\w/]+(?:/|\.py))`", MANUAL)
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_every_slash_command_is_documented():
    commands = [name for name in DESCRIPTIONS if ":" not in name]
    assert [name for name in commands if not re.search(rf"`/{name}[ `]", MANUAL)] == []


def test_every_terminal_command_has_a_row():
    rows = re.findall(r"^\| `([\w-]+)[ `]", PAGES[DOCS / "terminal.md"], re.MULTILINE)
    assert set(COMMANDS) - set(rows) == set()


def test_the_documented_settings_are_the_real_ones():
    rows = re.findall(rf"^\| `{PREFIX}(\w+)`", PAGES[DOCS / "running.md"], re.MULTILINE)
    assert set(rows) == {field.name.upper() for field in fields(Settings)}
