"""Puts a story in a feed's channel."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.jobs.feed.courier import ChannelError, Post
from bot.riot.urgency import FEED
from bot.startup.client import Riftstory
from bot.text.formats import listed
from cogs.story.message import Page, story_message
from models.league.sides import Side

CHANNEL_GONE = "The feed's channel is gone. Pick another with /admin feed."

_NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}
_CLOCKS_DIFFER_BY_SECONDS = 120
_MESSAGES_SEARCHED = 200
_NONCE_LENGTH = 25


def usable_channel(bot: Riftstory, channel_id: int) -> discord.TextChannel:
    """Asks the gateway's cache, since Discord blocks bots that earn many refusals."""
    channel = bot.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise ChannelError(CHANNEL_GONE)
    rights = channel.permissions_for(channel.guild.me)
    if missing := [name for right, name in _NEEDED.items() if not getattr(rights, right)]:
        raise _refusal(missing)
    return channel


async def publish(bot: Riftstory, post: Post) -> None:
    channel = usable_channel(bot, post.channel_id)
    if post.first_sent_at and await _has_arrived(channel, post.match.match_id, post.first_sent_at):
        return
    embed, picture, view = await story_message(bot.app, Page(post.match), FEED)
    # For a few minutes, Discord answers a repeated nonce with the first message.
    nonce = hashlib.sha256(f"{post.guild_id} {post.match.match_id}".encode()).hexdigest()
    try:
        await channel.send(
            _announcement(post),
            embed=embed,
            file=picture.attach_to(embed),
            view=view,
            nonce=nonce[:_NONCE_LENGTH],
        )
    except discord.NotFound:
        raise ChannelError(CHANNEL_GONE) from None
    except discord.Forbidden:
        raise _refusal(list(_NEEDED.values())) from None


def _announcement(post: Post) -> str:
    sides = {f"<@{member_id}>": Side.of_slot(slot) for slot, member_id in post.members.items()}
    told_for = Side.of_slot(post.match.slot or 0)
    theirs = listed([who for who, side in sides.items() if side is not told_for])
    ours = listed([who for who, side in sides.items() if side is told_for])
    if not ours:  # one member has linked a player on each side
        ours, theirs = theirs, ""
    return f"{ours} finished a game{f', against {theirs}' if theirs else ''}."


async def _has_arrived(channel: discord.TextChannel, match_id: str, sent_at: float) -> bool:
    """Without Read Message History this cannot be known, and the nonce is the only guard."""
    after = datetime.fromtimestamp(sent_at - _CLOCKS_DIFFER_BY_SECONDS, UTC)
    with suppress(discord.Forbidden):
        async for message in channel.history(limit=_MESSAGES_SEARCHED, after=after):
            from_the_feed = message.author == channel.guild.me and not message.interaction_metadata
            footers = ((embed.footer.text or "").split() for embed in message.embeds)
            if from_the_feed and any(match_id in footer for footer in footers):
                return True
    return False


def _refusal(rights: list[str]) -> ChannelError:
    return ChannelError(
        f"The bot needs {listed(rights)} in the feed's channel. "
        "Grant that, or pick another channel with /admin feed."
    )
