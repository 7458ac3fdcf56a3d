"""What doctor's checks find."""

_PORTAL = "discord.com/developers/applications"
_SET_THE_CLOCK = "Turn on its automatic date and time, or the feed will miss games."

SENTENCES = {
    "doctor_works": "Works.",
    "doctor_answers": "It answers, though it had no game to give.",
    "doctor_key_accepted": "Riot accepts the key.",
    "doctor_settings_read": "They can be read.",
    "doctor_addresses_changed": "The bot calls other addresses than the usual ones, as set in "
    "{names:and}. Remove that unless you use a proxy or a test server.",
    "doctor_token_accepted": "Discord accepts the token.",
    "doctor_session_refused": "The bot stopped when it last tried to connect. {cause:reason}",
    "doctor_many_sessions": "The bot has started very often today, so it waits {seconds:,.0f} s "
    "before it connects, or Discord would reset the token. The log says why it kept stopping.",
    "doctor_sessions_unknown": "The bot can connect, but cannot tell how many more times it may "
    "today. {cause:reason}",
    "doctor_calls_failing": "The bot's call {endpoint} keeps failing. {cause:reason}",
    "doctor_application_sound": "Its settings suit the bot.",
    "doctor_interactions_url": "An Interactions Endpoint URL is set, so Discord sends every "
    f"command there and none to the bot. At {_PORTAL}, open the application, and empty that box "
    "under General Information.",
    "doctor_code_grant": "Requires OAuth2 Code Grant is on, so the invite link cannot work. "
    f"At {_PORTAL}, open the application, and turn it off under Bot.",
    "doctor_no_guild_install": "Guild Install is off, so the bot cannot join a server. "
    f"At {_PORTAL}, open the application, and tick it under Installation.",
    "doctor_no_user_install": "User Install is off, so members cannot add the bot to their own "
    "account. To allow that, tick it under Installation and restart the bot.",
    "doctor_public_bot": "Public Bot is on, so anybody can invite it. To stop that, set Install "
    "Link to None under Installation, then turn it off under Bot.",
    "doctor_not_in_a_server": "Not tried. Run /admin doctor in a server that has the bot.",
    "doctor_no_feed": "No feed is on, and commands need no permission.",
    "doctor_feed_can_post": "The feed has the permissions that it needs.",
    "doctor_no_webhooks": "Follow my client will not work in this channel, as the bot lacks Manage "
    "Webhooks. Allow that here, or in a channel named {name} that only the bot can see.",
    "doctor_feeds": "Feeds with this fault: {count} of {of} tried. {cause:reason} /admin doctor "
    "in a server says whether its feed is one.",
    "doctor_key_locked_away": "Not tried: a stored key needs the data folder and the database.",
    "doctor_not_found": "Riot answers that it has no such thing (404). That is harmless unless a "
    "command fails too.",
    "doctor_withheld": "Riot accepts the key, yet refuses it ranked games (error 403). Check the "
    "key's product at developer.riotgames.com, or try again later.",
    "doctor_no_player": "Not tried, as no player was found to ask about. /link an account and "
    "run this again.",
    "doctor_no_game": "Not tried, as no game came from Riot.",
    "doctor_story_told": "A real game was fetched, told and drawn: “{headline}”",
    "doctor_story_crashed": "A real game could not be told ({kind}). That is a fault in "
    "riftstory: upgrade it, or report this with the newest log file in the data folder.",
    "doctor_ddragon_version": "Names and pictures are at version {version}.",
    "doctor_no_portraits": "Names arrive but pictures do not, so charts may lack portraits.",
    "doctor_clock_unknown": "Not compared, as neither Riot nor Discord gave the time.",
    "doctor_clock_right": "It is right to within a minute.",
    "doctor_clock_fast": "The computer's clock is {minutes:,} {minutes:minute|minutes} fast. "
    + _SET_THE_CLOCK,
    "doctor_clock_slow": "The computer's clock is {minutes:,} {minutes:minute|minutes} slow. "
    + _SET_THE_CLOCK,
    "doctor_folder_closed": "The data folder cannot be written to ({cause}). Check its "
    "permissions and free space, or choose another with RIFTSTORY_DATA_DIR.",
    "doctor_disk_free": "The data folder can be written to, and has {gb:,.1f} GB free.",
    "doctor_database_sound": "It takes writes, and is not damaged.",
    "doctor_database_partly_read": "It takes writes. It is too large to read through quickly, "
    "and the part that was read is not damaged.",
}
