"""Holds the source to the rules in docs/architecture.md."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path
from string import Formatter

from bot.text.reasons import SENTENCES

ROOT = Path(__file__).parents[1]
SOURCE = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for top in ("cogs", "bot", "models")
    for path in sorted((ROOT / top).rglob("*.py"))
}

# A layer imports only those after it.
LAYERS = """
    cogs bot.cli bot.startup bot.charts bot.text bot.jobs bot.services bot.riot bot.network
    bot.files bot.store bot.parsing bot.runtime models.story models.catalogue models.aram
    models.winchance models.boxscore models.tft models.draft.board models.draft.advice
    models.draft.model models.draft models.learning models.records models.league
    models.durable models.errors
""".split()  # noqa: SIM905
FORBIDDEN = {
    "cogs": "bot.cli bot.riot bot.network bot.store bot.files aiohttp aiosqlite sqlite3 numpy",
    "bot": "matplotlib pickle",
    "bot.charts": "bot.jobs bot.services bot.riot bot.network bot.store bot.files discord",
    "bot.text": "discord click",
    "bot.jobs": "discord click",
    "bot.services": "discord click",
    "models": "aiohttp aiosqlite sqlite3 discord matplotlib pickle",
}
# Their capitalised words are Riot's names, or are read rather than shown.
NOT_PROSE = ("bot.text", "bot.parsing.nicknames")


def within(module, package):
    return f"{module}.".startswith(f"{package}.")


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from {name if name in SOURCE else node.module for name in names}


def depth_of(module):
    return next((depth for depth, layer in enumerate(LAYERS) if within(module, layer)), None)


def strings_of(node):
    """Its text, less docstrings, log lines, and what is stored or sent in Riot's own words."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Call) and re.match(r"(log|re|TypeVar)\b", ast.unparse(node.func)):
        return
    if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "Final":
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and name not in ("annotation", "returns", "bases"):
                yield from strings_of(child)


def is_prose(text):
    is_sql = re.search(r"\b(SELECT|FROM|WHERE|SET|VALUES|JOIN|PRAGMA|AND|INTO|ON|BY|OR)\b", text)
    return not is_sql and re.search(r"(^|[ *])[A-Z][a-z]+([ .,:'*]|$)|([a-z]+,? ){3}[a-z]", text)


def test_every_module_is_in_a_layer():
    tops = ("bot.__init__", "models.__init__")
    assert [module for module in SOURCE if depth_of(module) is None and module not in tops] == []


def test_imports_run_down_the_layers():
    assert [
        (module, name)
        for module, tree in SOURCE.items()
        for name in imports_of(tree)
        if None not in (depth_of(name), depth_of(module)) and depth_of(name) < depth_of(module)
    ] == []


def test_no_layer_reaches_past_its_job():
    assert [
        (module, name)
        for layer, forbidden in FORBIDDEN.items()
        for module, tree in SOURCE.items()
        for name in imports_of(tree)
        if within(module, layer) and any(within(name, each) for each in forbidden.split())
    ] == []


def test_no_modules_import_each_other():
    graph = {module: set(imports_of(tree)) & SOURCE.keys() for module, tree in SOURCE.items()}
    assert set(TopologicalSorter(graph).static_order()) == set(SOURCE)


def test_no_service_calls_through_another_to_what_that_was_handed():
    handed = "games|links|models|names|pools|riot|scout|store"
    assert [
        (module, reach)
        for module, tree in SOURCE.items()
        if within(module, "bot.services") or within(module, "bot.jobs")
        for reach in re.findall(rf"self\.\w+\.(?:{handed})\.\w+", ast.unparse(tree))
    ] == []


def test_words_for_people_are_all_in_the_text_package():
    assert [
        (module, text)
        for module, tree in SOURCE.items()
        if not any(within(module, package) for package in NOT_PROSE)
        for text in strings_of(tree)
        if is_prose(text)
    ] == []


def test_each_reason_has_a_sentence_and_the_facts_for_it():
    wrong = []
    for module, tree in SOURCE.items():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
            code = getattr(call.args[0], "value", None)
            gives_a_reason = re.search(r"^because$|Error$|\.__init__$", ast.unparse(call.func))
            if gives_a_reason and isinstance(code, str) and code.isidentifier():
                gaps = {gap for _, gap, *_ in Formatter().parse(SENTENCES.get(code, "{?}")) if gap}
                facts = {keyword.arg for keyword in call.keywords}
                if None not in facts and not {gap.partition(".")[0] for gap in gaps} <= facts:
                    wrong.append((module, code))
    assert wrong == []


def test_no_sentence_is_left_unused():
    outside = (tree for module, tree in SOURCE.items() if not within(module, "bot.text.reasons"))
    texts = {node.value for t in outside for node in ast.walk(t) if isinstance(node, ast.Constant)}
    assert sorted(SENTENCES.keys() - texts) == []


def test_a_class_name_has_one_meaning():
    classes = (node for tree in SOURCE.values() for node in tree.body)
    names = Counter(node.name for node in classes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
