"""Reasons about links, servers, rights and the feed."""

SENTENCES = {
    "too_many_links": "You can link {limit} accounts. /unlink one first.",
    "erased_while_linking": "That account was erased meanwhile. /link it again if you mean to.",
    "account_lost": (
        "Riot no longer knows {riot_id}. Whoever linked it should /unlink it, and /link its "
        "current Riot ID."
    ),
    "not_your_account": "You have not linked that account. /link shows those you have.",
    "account_not_linked_here": "That member has not linked that account in this server.",
    "nothing_linked_here": "That member has not linked an account in this server.",
    "nobody_to_forget": "Give a Riot ID, like Name#TAG, or a Discord member's id number.",
    "no_such_server": "The bot is in no such server. Invite it there first.",
    "server_has_left": "That server has removed the bot. You are asked again if it returns.",
    "feed_needs_the_bot": (
        "A feed needs the bot in this server, not only on your account. Invite it."
    ),
    "feed_channel_gone": "The feed's channel is gone. Pick another with /admin feed.",
    "feed_lacks_permissions": (
        "The bot needs {permissions:permissions} in the feed's channel. "
        "Grant that, or pick another channel with /admin feed."
    ),
}
