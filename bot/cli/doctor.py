"""`riftstory doctor`."""

import click

from bot.cli.output import Output, with_output
from bot.services.doctor.findings import Finding, Grade
from bot.startup.doctor import examine_installation
from bot.text.doctor import in_order, report
from bot.text.reasons import explain


@click.command()
@with_output
async def doctor(output: Output) -> None:
    findings = await examine_installation()
    output.failed = any(each.grade is Grade.FAILED for each in findings)
    if output.as_json:
        output.rows(map(_data, in_order(findings)), str)
    else:
        output.answer(list, lambda: report(findings))


def _data(finding: Finding) -> dict[str, object]:
    return {
        "check": finding.check,
        "ok": finding.grade is not Grade.FAILED,
        "note": finding.grade is Grade.NOTE,
        "cause": finding.why.code,
        "detail": explain(finding.why),
    }
