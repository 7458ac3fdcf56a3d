"""What admins read of a server: its admission to the Riot key, its channels and its feed."""

from collections.abc import Collection, Sequence

from bot.runtime.settings import Settings
from bot.services.admissions import Server, Standing
from bot.services.guilds import FeedOverview
from bot.text.digest import schedule
from bot.text.games import QUEUE_NAMES
from bot.text.markdown import safe
from bot.text.reasons import explain
from models.errors import Reason
from models.league.platforms import PLATFORMS
from models.records.queue_choices import QueueChoice

ADMISSION_BUTTONS = {Standing.ADMITTED: "Admit", Standing.REFUSED: "Refuse"}
EVERY_CHANNEL = "Every channel"
QUEUES = "Queues"
STOP_THE_FEED = "Stop the feed"
FEED_OFF = (
    "The feed is off. Give `/admin feed` a channel, and the story of each game that a member "
    "finishes is posted there, with a weekly digest. Members opt in with `/link`."
)

_MODES = {"aram": "ARAM", "swiftplay": "Swiftplay", "arena": "Arena", "other": "Every other mode"}
_MOST_LISTED = 15
_STANDINGS = {Standing.ADMITTED: "admitted", Standing.REFUSED: "refused"}


def server_list(servers: Sequence[Server]) -> str:
    lines = [f"- {_line(server)}" for server in servers[:_MOST_LISTED]]
    if len(servers) > _MOST_LISTED:
        lines.append(f"- and {len(servers) - _MOST_LISTED} more")
    return "\n".join([*lines, "Give `/admin servers` one of them to admit or refuse it."])


def admission(server: Server, settings: Settings) -> str:
    if settings.public:
        meaning = "RIFTSTORY_PUBLIC is on, so anybody may use the key whatever you choose here."
    elif server.id in settings.admin_guilds:
        meaning = "It may use the key for as long as RIFTSTORY_ADMIN_GUILDS lists it."
    else:
        meaning = (
            "An admitted server's members may use your Riot key, in direct messages too. "
            "Others get only what needs no key. `/admin servers` changes this at any time."
        )
    owner = f" Its owner is <@{server.owner_id}>." if server.owner_id else ""
    return f"The bot is in {_line(server)}.{owner}\n{meaning}"


def region_set(platform: str) -> str:
    return f"This server's region is now {PLATFORMS[platform]}."


def public_channels(channel_ids: Collection[int]) -> str:
    if not channel_ids:
        return "The bot answers publicly in every channel. Pick some to limit it to those."
    where = ", ".join(f"<#{channel_id}>" for channel_id in sorted(channel_ids))
    return f"The bot answers publicly in {where}, and privately elsewhere. Clear the list for all."


def choice_name(choice: QueueChoice) -> str:
    return _MODES[choice] if isinstance(choice, str) else QUEUE_NAMES[choice]


def feed_state(overview: FeedOverview, trouble: Reason | None) -> str:
    feed = overview.feed
    lines = [
        f"The feed posts in <#{feed.channel_id}>, for the queues below.",
        f"Accounts linked here: {feed.linked_players}. Members opt in with `/link`.",
        f"Last post: <t:{feed.posted_at:.0f}:R>." if feed.posted_at else "Last post: none yet.",
        schedule(overview.next_digest),
    ]
    if trouble:
        lines.append(f"**{explain(trouble)}**")
    if not overview.is_admitted:
        lines.append("**Nothing is posted until the bot's owner admits this server.**")
    return "\n".join(lines)


def _line(server: Server) -> str:
    size = f" (members: {server.members:,})" if server.members else ""
    standing = _STANDINGS.get(server.standing, "waiting for your answer")
    return f"**{safe(server.name, 60)}**{size}: {standing}"
