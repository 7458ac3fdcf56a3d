"""What the bot needs to be allowed in a server, and the invitation that asks for it."""

import discord

NEEDED_TO_POST = ["view_channel", "send_messages", "embed_links", "attach_files"]
HELPS_TO_POST = "read_message_history"  # after a crash, the feed looks before it posts again
RELAY_CHANNEL = "riftstory-links"


def invite_url(application_id: int) -> str:
    wanted = discord.Permissions(**dict.fromkeys([*NEEDED_TO_POST, HELPS_TO_POST], True))
    wanted.manage_webhooks = True  # for a board that follows a player's client
    return discord.utils.oauth_url(application_id, permissions=wanted)


def relay_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Find the channel that is set aside for the bot's webhooks, if the bot can use it."""
    for channel in guild.text_channels:
        if channel.name == RELAY_CHANNEL:
            rights = channel.permissions_for(guild.me)
            if rights.view_channel and rights.manage_webhooks:
                return channel
    return None
