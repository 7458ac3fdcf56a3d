"""Reasons about the League client, and the games that it gives."""

SENTENCES = {
    "unreadable_client_game": "This is not one game as the League client gives it: {detail}",
    "client_timeline_empty": "This timeline from the League client is empty.",
    "client_timeline_alone": (
        "This timeline is from the League client, and fits no game that was given. Give the "
        "client's game too, as it says who played what and who won."
    ),
    "client_game_not_learned": (
        "This game is from the League client. Its timeline is partly estimated, so no model "
        "learns from it. `riftstory story` tells it."
    ),
    "scrim_untold": "The custom game that ended has no story. {cause:reason}",
    "scrim_not_given": "The League client listed it, but did not give its timeline.",
    "unreadable_champion_select": (
        "The League client describes champion select in a way that this version cannot read: "
        "{detail}"
    ),
    "board_code_unreadable": (
        "That is not a board's code. Press Follow my client on a board, and copy the whole line."
    ),
    "scrims_need_a_board": "--post-scrims needs --board. Press Follow my client on a board.",
    "link_needs_server": (
        "A board can follow your client only in a server that the bot is in, as a webhook there "
        "carries the draft. For advice on your own screen, run `riftstory follow`."
    ),
    "link_needs_public_board": (
        "A private board cannot follow a client. Start one that the channel can see, or run "
        "`riftstory follow` for advice on your own screen."
    ),
    "link_needs_channel": (
        "A board can follow your client only in a channel that you may post in, and not in a "
        "thread. An admin can lift that by making a channel named {name} for the bot's webhooks."
    ),
    "link_lacks_permissions": (
        "To follow your client, the bot needs {permissions:permissions} in this channel. Ask an "
        "admin to allow that under Edit Channel, Permissions."
    ),
    "link_too_many_webhooks": (
        "Discord allows no more webhooks here. Stop another board from following, or ask an "
        "admin to delete one under Edit Channel, Integrations."
    ),
    "board_follows": "The board in Discord is following this client.",
    "board_unreachable": "Discord is not taking the draft, so the board is behind. Trying again.",
    "board_line_dead": (
        "This line has expired or was stopped, so advice goes on here only. Press Follow my "
        "client on the board for a new one."
    ),
    "client_url_not_local": (
        "RIFTSTORY_CLIENT_URL must be on this computer, such as http://127.0.0.1:8080."
    ),
}
