import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FORBIDDEN = {
    "models": {"bot", "cogs", "aiohttp", "aiosqlite", "sqlite3", "discord", "matplotlib", "pickle"},
    "bot": {"cogs", "matplotlib.pyplot"},
    "bot/services": {"discord", "click"},
    "cogs": {"aiohttp", "aiosqlite", "sqlite3", "numpy"},
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = (
                [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
            )
            yield from (part for name in names for part in (name, name.partition(".")[0]))


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_imports_run_one_way(layer):
    files = list((ROOT / layer).rglob("*.py"))
    assert files
    assert [
        (f.name, name) for f in files for name in imports_of(f) if name in FORBIDDEN[layer]
    ] == []
