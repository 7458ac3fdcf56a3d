"""A story as an embed."""

from collections.abc import Mapping
from datetime import UTC, datetime

import discord

from bot.services.story.story import Moment, Story
from bot.text.formats import side_name, signed
from bot.text.markdown import safe
from cogs.common.colours import SIDE_COLOURS


def story_embed(story: Story, moments: list[Moment], names: Mapping[int, str]) -> discord.Embed:
    paragraphs = [
        " ".join(filter(None, (_about(story, names), story.draft_verdict))),
        *(
            f"**{number} · {m.clock}** {safe(m.text, 300)}, **{m.swing}** ({m.chances})"
            for number, m in enumerate(moments, 1)
        ),
    ]
    if not moments:
        paragraphs.append("No fight or objective moved this game.")
    if story.caveat:
        paragraphs.append(f"*{story.caveat}*")
    embed = discord.Embed(
        title=story.headline, description="\n\n".join(paragraphs), colour=SIDE_COLOURS[story.side]
    )
    if story.game.started_at:
        embed.timestamp = datetime.fromtimestamp(story.game.started_at, UTC)
    return embed.set_footer(text=" · ".join([story.game.match_id, *story.setting]))


def add_credits(embed: discord.Embed, story: Story, names: Mapping[int, str]) -> None:
    for side in (story.side, story.side.other):
        lines = [
            f"**{signed(100 * credit.gained)}** {safe(credit.who)}"
            + (f" · {safe(names[credit.slot])}" if credit.slot in names else "")
            for credit in story.credits(side)
        ]
        if lines:
            embed.add_field(
                name=f"Made the difference for {side_name(side)}", value="\n".join(lines)
            )
    embed.add_field(
        name="",
        value="*Points of win chance gained through each player's takedowns and objectives.*",
        inline=False,
    )


def _about(story: Story, names: Mapping[int, str]) -> str:
    if story.champion and story.slot is not None:
        player = f"**{safe(names[story.slot])}** as " if story.slot in names else ""
        return f"{player}{safe(story.champion)}, on {side_name(story.side)}. {story.result}."
    return f"{story.result}. The chances are {side_name(story.side)}'s."
