"""/admin digest: when the weekly digest is posted."""

from discord import app_commands

from bot.parsing.time_zones import parse_zone, zones_like
from bot.text import digest as text
from cogs.common.replies import MOST_CHOICES, Interaction, defer
from cogs.common.rights import require_server_admin

_OFF = -1
_DAYS = [*enumerate(text.DAYS), (_OFF, text.OFF)]


async def _suggest_zones(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=z, value=z) for z in zones_like(typed)[:MOST_CHOICES]]


@app_commands.command()
@app_commands.choices(day=[app_commands.Choice(name=name, value=day) for day, name in _DAYS])
@app_commands.autocomplete(time_zone=_suggest_zones)
async def digest(
    interaction: Interaction,
    day: int | None = None,
    hour: app_commands.Range[int, 0, 23] | None = None,
    time_zone: app_commands.Range[str, 1, 60] | None = None,
) -> None:
    guild_id, digests = require_server_admin(interaction), interaction.client.app.digests
    zone = time_zone and parse_zone(time_zone)
    await defer(interaction, private=True)
    plan = await digests.plan(guild_id)
    wanted = plan._replace(
        day=plan.day if day is None else None if day == _OFF else day,
        hour=plan.hour if hour is None else hour,
        zone=zone or plan.zone,
    )
    if wanted != plan:
        await digests.reschedule(wanted)
    await interaction.edit_original_response(
        content=text.schedule(await digests.next_time(guild_id))
    )
