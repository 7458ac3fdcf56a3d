"""A board's link to the League client: the line to run, and what the board says of it."""

from bot.services.relay.receiver import LINE_HOURS, UNUSED_MINUTES
from models.draft.board.client_link import ClientLink, LinkState

FOLLOW, STOP = "Follow my client", "Stop following"
STOPPED = "The board has stopped following the client."
WEBHOOK_NAME = "riftstory client link"
SCRIM_FOOTER = "Custom game · shared from a player's League client"

_STATES = {
    LinkState.UNUSED: "🔗 Waiting for {member} to run `riftstory follow`.",
    LinkState.NO_CLIENT: "🔗 Waiting for {member} to open League.",
    LinkState.WAITING: "🔗 Following {member}: waiting for champion select.",
    LinkState.DRAFTING: "🔗 Following {member}.",
    LinkState.OTHER_MODE: "🔗 Following {member}, who is in a mode with no draft advice.",
    LinkState.DODGED: "🔗 Following {member}: that draft ended with no game. Waiting for the next.",
    LinkState.PLAYING: "🔗 Following {member}: the game is on.",
    LinkState.UNREADABLE: "⚠️ **This draft cannot be read from the client.** Type the picks.",
    LinkState.DROPPED: "⚠️ **The link to {member} has dropped.** Type the picks until it is back.",
    LinkState.REVOKED: "⛔ Stopped following the client.",
    LinkState.EXPIRED: "⛔ Stopped following the client: the line expired.",
    LinkState.MISUSED: "⛔ Stopped following the client: its line sent something else.",
    LinkState.BOT_STOPPED: "⛔ Stopped following the client: the bot was stopped.",
}


def line_to_run(code: str) -> str:
    return (
        "Leave this running on the computer that you play on, with riftstory installed:\n"
        f"```\nriftstory follow --board {code}\n```\n"
        "Add `--post-scrims` to post the story of each custom game here, if its players agree.\n"
        f"-# Keep the line to yourself, and off stream. Run it within {UNUSED_MINUTES} minutes. "
        f"It lasts {LINE_HOURS} hours."
    )


def link_line(link: ClientLink) -> str:
    return _STATES[link.state].format(member=f"<@{link.member_id}>")
