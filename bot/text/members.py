"""Links and their erasure."""

from collections.abc import Iterator

from bot.services.links import OwnLinks
from bot.store.backups import KEPT_DAYS
from bot.store.identities import Erased
from bot.store.links import Account
from bot.text.formats import listed
from bot.text.markdown import safe
from models.league.platforms import PLATFORMS

_IN_BACKUPS = f"The bot's own backups hold a copy for up to {KEPT_DAYS} days."
NOT_SCRUBBED = (
    "The database is busy or short of space, so a copy stays in its files for now. "
    "The running bot tries every hour to clear it."
)


def linked(account: Account) -> str:
    return (
        f"Linked {_names(account)}. `/story` on its own now tells your latest game, and "
        "`/recap` your last twenty. `/unlink` undoes this."
    )


def own_links(links: OwnLinks) -> Iterator[str]:
    if not links.accounts:
        yield "You have not linked a Riot ID. Try `/link Name#TAG`."
    for account in links.accounts:
        if account in links.shared_here:
            yield f"- {_names(account)}: this server's members can look it up"
        else:
            yield f"- {_names(account)}: only you can use it here"
    if links.feed_channel_id:
        yield (
            f"The games that you play from now on go to <#{links.feed_channel_id}>, with your rank "
            "and LP, and count in the weekly digest."
        )


def unlinked(result: Erased, *, everything: bool) -> Iterator[str]:
    if result.accounts:
        yield (
            f"Unlinked {_names(*result.accounts)} everywhere. Unless another member has it linked, "
            "an account's name is erased from the games stored through the link. Games stored "
            "before it, or that another member's command or link needed, keep the name for up to "
            "90 days; the bot's owner can erase it sooner."
        )
    else:
        yield "You had no Riot ID linked."
    if everything:
        yield "Your pool, teams, draft boards and roster places are erased."
    if result.was_known:
        yield _IN_BACKUPS
    if not result.scrubbed:
        yield NOT_SCRUBBED


def unlinked_by_admin(member_id: int, result: Erased) -> str:
    return f"<@{member_id}> no longer has {_names(*result.accounts)} linked in this server."


def forgotten(who: str, erased: Erased) -> str:
    text = f"Forgot {who}. Links removed: {erased.links}. Games made nameless: {erased.games}."
    if not erased.was_known:
        text = f"Nothing was stored about {who}. If you expected something, check the spelling."
    return text if erased.scrubbed else f"{text} {NOT_SCRUBBED}"


def _names(*accounts: Account) -> str:
    return listed(
        [f"**{safe(a.riot_id)}** ({PLATFORMS.get(a.platform, a.platform)})" for a in accounts]
    )
