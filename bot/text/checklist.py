"""The checklist that a new server gets, and /admin setup."""

from bot.riot.known_keys import KeyStatus
from bot.services.admissions import Standing
from bot.services.guilds import Checklist
from bot.text.formats import counted
from models.league.platforms import PLATFORMS

BUTTONS = {"key": "Riot key", "region": "Region", "feed": "Feed", "link": "Link my account"}
REFRESH = "Refresh"
PICK_A_REGION = "Where do most of you play?"
PICK_A_CHANNEL = "Where should finished games be posted?"
LINK_TITLE = "Link your Riot account"
LINK_LABEL = "Riot ID"
LINK_HINT = "This server's members can then look it up, and the feed posts its games."
LINK_EXAMPLE = "Name#TAG"

_HEADING = "**Set up riftstory.** It tells how your League games were won, and helps you draft."
_LAST_LINE = "-# `/help` lists the commands, and `/admin setup` shows this list again."
_ALL_SET = "All set. Try `/story` for your latest game."
_REFUSED = "The bot's owner has not admitted this server, so only `/draft` and `/odds` work."
_WAITING = (
    "The bot's owner has yet to admit this server. Until then `/draft` and `/odds` work, and an "
    "admin can pick the region and the feed."
)
_KEY = {
    KeyStatus.WORKING: "**Riot key**: in place.",
    KeyStatus.MISSING: (
        "**Riot key**: the bot's owner enters one from <https://developer.riotgames.com>."
    ),
    KeyStatus.REJECTED: (
        "**Riot key**: Riot has stopped accepting it. The bot's owner must enter a new one."
    ),
    KeyStatus.UNREADABLE: "**Riot key**: it cannot be read. The bot's owner must enter it again.",
}


def done(steps: Checklist) -> dict[str, bool]:
    return {
        "key": steps.key is KeyStatus.WORKING,
        "region": steps.platform is not None,
        "feed": steps.feed_channel_id is not None,
        "link": steps.linked_members > 0,
    }


def checklist(steps: Checklist) -> str:
    ticks = done(steps)
    lines = {
        "key": _KEY[steps.key],
        "region": f"**Region**: {PLATFORMS[steps.platform]}."
        if steps.platform
        else "**Region**: an admin picks where most of you play.",
        "feed": f"**Feed**: linked members' games are posted in <#{steps.feed_channel_id}>."
        if steps.feed_channel_id
        else "**Feed** (optional): an admin picks a channel for members' finished games.",
        "link": f"**Link**: done by {counted(steps.linked_members, 'member', 'a')} so far."
        if steps.linked_members
        else "**Link**: anybody can link their Riot ID, so that `/story` knows their games.",
    }
    text = [_HEADING, *(f"{'✅' if ticks[step] else '⬜'} {line}" for step, line in lines.items())]
    if steps.standing is not Standing.ADMITTED:
        text.append(_REFUSED if steps.standing is Standing.REFUSED else _WAITING)
    elif all(ticks.values()):
        text.append(_ALL_SET)
    return "\n".join([*text, _LAST_LINE])
