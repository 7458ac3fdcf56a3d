"""Reasons about settings, storage, signing in, members, and the work that runs by itself."""

HOW_TO_GET_A_TOKEN = (
    "Open https://discord.com/developers/applications, choose the bot's application or New "
    "Application, then Bot, then Reset Token, and copy the token."
)

SENTENCES = {
    "env_too_large": "{path} is over the limit of {kilobytes} KB.",
    "env_not_text": "{path} is not readable text. Save it again as UTF-8.",
    "env_not_a_setting": "{path}, line {line} is not NAME=value. Check its = sign and its quotes.",
    "env_hidden_character": "{path}, line {line} holds a line break or a hidden character. Close "
    "its quotes, and put a Windows path in single quotes.",
    "env_curly_quotes": "{path}, line {line} has curly quotes. Remove them.",
    "setting_not_ids": "{name} is not valid: it must be server ids, separated by commas.",
    "setting_not_a_folder": "{name} is not valid: it must be a folder, not a file. Correct or "
    "remove that setting.",
    "setting_not_a_switch": "{name} is not valid: it must be true or false.",
    "setting_not_a_size": "{name} is not valid: it must be a number above 0.",
    "database_locked": "The database is locked by another program. Try again in a moment.",
    "disk_full": "The disk is full, so nothing was saved. The bot's owner must free space.",
    "disk_refused": "The disk refused a read or write. The bot's owner must check its space.",
    "database_read_only": "The database is read-only. Check the data folder's permissions.",
    "database_closed": "The database cannot be opened. Check the data folder's permissions.",
    "database_damaged": "The database is damaged. The bot's owner must restore a backup: stop the "
    "bot, and run riftstory restore-backup. Moving riftstory.db out of the data folder starts "
    "afresh.",
    "database_in_use": "Another program has the database open. Stop the bot and any other "
    "riftstory command first.",
    "bot_running": "A bot is already running on the data folder {folder}. Stop it first; it may "
    "have been started at boot.",
    "database_too_new": "A newer riftstory wrote this database. Upgrade riftstory to open it.",
    "key_not_saved": "The key was not saved: {file} cannot be read or written. "
    "Check its permissions, and the data folder's permissions and free space.",
    "backup_no_database": "There is no database at {path}. Check RIFTSTORY_DATA_DIR.",
    "backup_no_folder": "There is no folder {path}. Create it first, or name a file that ends "
    "in .db.",
    "backup_no_room": "The database was not backed up: that needs {mb:,.0f} MB free on the disk.",
    "backup_failed": "The database could not be backed up. The bot's log has the cause.",
    "no_backups": "There is no backup in {folder}. Name a file to restore.",
    "backup_is_a_folder": "{path} is a folder. Name the backup in it that you want.",
    "backup_not_found": "There is no file {path}. The bot's own backups are in {folder}.",
    "backup_unsound": "{path} is damaged, unreadable or not a riftstory backup, so nothing was "
    "changed. Name another file.",
    "backup_is_a_model": "{model} is a model, not a backup. To undo its last refit, run: "
    "riftstory restore {model}",
    "backup_exists": "{path} already exists. Choose another name, or remove it first.",
    "control_out_of_date": "That control is out of date. Run the command again.",
    "answer_undelivered": "Discord did not accept the answer. Try again in a moment.",
    "unexpected_failure": "Something went wrong inside the bot. Try again; if it keeps happening, "
    "the bot's owner will find the cause in its log.",
    "needs_a_server": "This is a server's setting. Use the command in that server.",
    "needs_server_admin": "Only a member with the Manage Server permission can do that.",
    "needs_operator": "Every server that uses this bot shares that, so only the bot's owner or "
    "team, or an admin of a server listed in RIFTSTORY_ADMIN_GUILDS, may change it.",
    "no_token": (
        f"No Discord token is set. {HOW_TO_GET_A_TOKEN} "
        "Then run riftstory setup, or set RIFTSTORY_DISCORD_TOKEN."
    ),
    "token_is_a_riot_key": f"That is a Riot key, not a Discord token. {HOW_TO_GET_A_TOKEN}",
    "paste_key_typed": "Nothing was pasted: Ctrl+V does not paste at a hidden prompt in this "
    "window. Right-click once to paste, and press Enter. What you copied is still good.",
    "not_a_token": f"That is not a Discord token. {HOW_TO_GET_A_TOKEN}",
    "token_rejected": "Discord rejected the token. At https://discord.com/developers/applications, "
    "open the bot's application, choose Bot, then Reset Token, and copy the token. Then run "
    "riftstory setup.",
    "entered_token_rejected": "Discord rejected the token. Paste it once, and take it from the Bot "
    "page: the Client Secret and the Public Key are other things. If that page no longer shows "
    "it, choose Reset Token.",
    "discord_unreachable": "Discord cannot be reached for a live connection. If it lasts, look for "
    "a firewall or proxy that blocks WebSockets.",
    "gateway_drops": "Discord keeps ending the bot's session.",
    "gateway_closed": "Discord closed the connection for good, with gateway code {code}. "
    "Upgrade riftstory, and report it if that does not help.",
    "bot_stopped": "The bot was stopped before it could answer. Try again once it is back.",
    "command_changed": "That command has changed. Type it afresh.",
    "league_key_notice": (
        "{cause:reason} The feed and collector are paused. Stored stories and /draft still work."
    ),
    "tft_key_notice": "{cause:reason} Only TFT is affected.",
    "disk_is_full": (
        "The disk is full. Stories are still told, but no game, link or setting can be saved "
        "until the bot's owner frees space."
    ),
    "disk_low": (
        "The disk has under {mb} MB free, so no games are collected until the bot's owner frees "
        "space."
    ),
    "database_at_cap": (
        "The database is at its cap with no collected games left to drop, so no more are "
        "collected. The bot's owner can raise RIFTSTORY_MAX_DATABASE_MB."
    ),
    "nightly_timed_out": "It was stopped after {hours} hours.",
    "nightly_crashed": "It ended with status {status}; the bot's log has the cause.",
    # Links, servers and the feed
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
    "digest_needs_feed": "The digest sums up the feed, which is off. Start it with /admin feed.",
    "empty_week": (
        "The feed has seen no game here in the last seven days. Use /link, and yours will count."
    ),
    "unknown_time_zone": (
        "“{text}” is not a time zone that I know. Type a large city near you, such as Berlin or "
        "New York, and pick from the list."
    ),
    "feed_channel_gone": "The feed's channel is gone. Pick another with /admin feed.",
    "feed_lacks_permissions": (
        "The bot needs {permissions:permissions} in the feed's channel. "
        "Grant that, or pick another channel with /admin feed."
    ),
}
