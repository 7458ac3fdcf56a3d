"""Timing, and the Markdown rows that every section prints, ready for docs/performance.md."""

import os
import subprocess
import sys
import time
from tempfile import TemporaryFile
from typing import NamedTuple

from tests.support.processes import environment

OURS, PLAIN = "bot.cli", "tests.benchmarks.plain"
BAR = 2.5


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    lines: int


def installed_environment(**settings):
    """As an installed program runs: with its bytecode cached, and its output buffered."""
    unusual = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    variables = environment(**settings) | {"OPENBLAS_NUM_THREADS": "1"}
    return {name: value for name, value in variables.items() if name not in unusual}


def run(module, *arguments, data_dir):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    with TemporaryFile() as output, TemporaryFile() as errors:
        variables, started = installed_environment(data_dir=data_dir), time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors, env=variables)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        lines, logged = sum(b'"error":' not in line for line in output), errors.read().decode()
    # The status is no guide: a remake in an archive makes it 1.
    assert lines and "Traceback" not in logged, f"{command} gave no answer:\n{logged}"
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, lines)


def compare(label, ours, plain):
    ratio = plain / ours
    _row(label, _duration(ours), _duration(plain), f"{ratio:.1f}×", met=ratio >= BAR)


def within_budget(label, seconds, budget):
    _row(label, _duration(seconds), _duration(budget), met=seconds <= budget)


def at_most(label, value, limit, unit):
    _target(label, value, unit, f"at most {limit:,g}", value <= limit)


def at_least(label, value, limit, unit):
    _target(label, value, unit, f"at least {limit:,g}", value >= limit)


def _target(label, value, unit, wanted, met):
    _row(label, f"{value:,.1f} {unit}", wanted, met=met)


def _row(label, *figures, met):
    cells = f"{label:<44}", *(f"{each:>9}" for each in figures), "met" if met else "MISSED"
    print(f"| {' | '.join(cells)} |", flush=True)


def _duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.1f} ms"
