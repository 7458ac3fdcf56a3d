"""What `--help` prints."""

ABOUT = "Win-chance stories and draft help for League of Legends."
HEADING = "Commands"
SUMMARIES = {
    "setup": "Ask for the token and key, check them and save them.",
    "run": "Start the bot.",
    "demo": "Tell the story of a made-up game, with no key or network.",
    "story": "Tell how games were won.",
    "draft": "Evaluate a draft, and suggest picks and bans.",
    "follow": "Follow champion select in the League client, and tell scrims.",
    "boxscore": "Say how much each stat line looks like a win.",
    "tft": "Give each final TFT board's chance of a top four.",
    "odds": "The win chance of a described state.",
    "import": "Add games, drafts and boards to the store.",
    "unimport": "Take out of the store what importing some files put in.",
    "collect": "Gather ranked games from Riot until stopped.",
    "refit": "Fit the models again on the stored games.",
    "report": "Show the models' report cards.",
    "forget": "Erase a player or a member, for a deletion request.",
    "restore": "Undo a model's last refit. It restores no backup.",
    "weights": "Export the models in use to a file, or import them from one.",
    "backup": "Copy the database, even while the bot runs.",
    "restore-backup": "Put a backup in the database's place.",
    "doctor": "Try everything that the bot needs, and say how to mend what fails.",
    "status": "Show what is configured, stored and wrong.",
}
# By command, where there is more to say than its summary, and by "command --option" or "--option".
HELP = {
    "setup": (
        "Ask for the Discord token and the Riot key, check them and save them.\n\n"
        "They can also be piped in, one on each line."
    ),
    "run": "Start the bot, and print its invite link. Ctrl+C or SIGTERM stops it.",
    "demo": "Tell the story of a made-up game, and write its chart into this folder.",
    "--json": "Print one JSON object a line.",
    "--region": "For a bare game number, such as EUW.",
    "--pro": "Use the model of pro play.",
    "--rank": "By default, middling.",
    "story": (
        "Tell how games were won.\n\n"
        'REF is a match id, a link, a Riot ID ("Name#TAG", or "Name#TAG 3" for their third '
        "latest game), or a path to Riot's match and timeline files."
    ),
    "story --as": "Tell it from this champion's side, with their own game. A name or a number.",
    "story --png": "Folder for cards.",
    "draft": (
        "Evaluate a draft at any stage, or every row of a table.\n\n"
        'For example: riftstory draft --blue "garen, lee sin, mf" --red "mid: yone, j4"'
    ),
    "draft --blue": "Blue's picks, with or without roles.",
    "draft --red": "Red's picks.",
    "draft --picks": 'All picks in order. "garen, ahri or syndra?" only weighs the last two.',
    "draft --first": "Who has first pick. By default, blue.",
    "draft --order": "When bans are made. By default, told from the bans.",
    "draft --bans": "Both sides' bans.",
    "draft --fearless": "Played earlier in the series.",
    "draft --patch": "Such as 26.4 or 16.4. By default, the newest that the model knows.",
    "draft --side": "Advise one side only, and tell the plan for it.",
    "draft --role": "Suggest for one role only.",
    "draft --pool": "Rank these champions, and suggest no others.",
    "draft --specialists": "Show picks that few people play, too.",
    "draft --off-role": "Suggest rare off-role picks too.",
    "draft --from": "A table of drafts, as CSV.",
    "follow": (
        "Show draft advice as champion select goes on, and tell each five-a-side custom game when "
        "it ends.\n\n"
        "Run it on the computer that you play on. It only reads the League client, and needs no "
        "token or key. Ctrl+C stops it."
    ),
    "follow --board": "Show the draft on a board in Discord. Its Follow my client gives the code.",
    "follow --post-scrims": "Post each scrim's story beside that board, if its players agree.",
    "follow --png": "Folder for scrims' charts.",
    "follow --lockfile": "The client's lockfile or its folder, if it is not found by itself.",
    "boxscore": (
        "Say how often each player's stat line wins, in games that have finished.\n\n"
        "REF is a match id, a link, a Riot ID, or a path to Riot's match files."
    ),
    "boxscore --png": "Folder for scoreboards.",
    "tft": (
        "Give each final board's chance of a top four, in TFT matches that have finished.\n\n"
        "REF is a match id, a Riot ID, or a path to Riot's TFT match files."
    ),
    "tft --traits": "List a set's best traits.",
    "tft --set": "The set for --traits. Default: the newest learned.",
    "odds": (
        "Blue's win chance in a described state, or in each row of a table.\n\n"
        "Each lead is blue minus red, such as --gold -2.5k. Those left out are taken to be "
        "typical for the rest."
    ),
    "odds --minute": "Such as 24 or 24:30.",
    "odds --patch": "The newest by default.",
    "odds --from": "A state table.",
    "import": (
        "Add games, drafts and boards to the store.\n\n"
        "A path is a JSON, JSON Lines or CSV file (plain, gz or xz), a folder, or a tar or zip "
        "archive."
    ),
    "unimport": (
        "Take out of the store what importing these paths put in.\n\n"
        "A game stays if a member asked for it, the collector stored it or another import holds "
        "it. Weights that learned from what goes are deleted, and the models are judged afresh."
    ),
    "collect": (
        "Gather recent ranked games from Riot until Ctrl+C or SIGTERM.\n\n"
        "It may run beside the bot, and leaves the same share of the key for members' commands."
    ),
    "collect --region": "Such as EUW or NA; may be repeated. Default: every region.",
    "refit": (
        "Fit a model, or every model, again on the stored games.\n\n"
        "The result replaces the model in use only if it passes its gate and, unless fitted "
        "from scratch, does better on games that neither has seen."
    ),
    "refit --from-scratch": "Forget the shipped weights.",
    "report": "Show the report card of the model in use, or of every model.",
    "report --png": "Folder for charts.",
    "forget": (
        "Erase people, for a deletion request.\n\n"
        'WHO is a Riot ID ("Name#TAG") or a Discord member\'s id. A Riot ID loses every link to '
        "it, and its name in every stored game. A member loses their links, draft boards, pool, "
        "teams and roster places."
    ),
    "restore": (
        "Go back to a model's previous weights, and judge them afresh on the stored games. "
        "A running bot follows at once.\n\n"
        "To bring back the database, use riftstory restore-backup."
    ),
    "weights": (
        "Export the models in use to FILE, or import them from it.\n\n"
        "The file holds no games and no player data. An import is checked first, and "
        "riftstory restore MODEL undoes it."
    ),
    "backup": (
        "Copy the database to PATH: a folder, or a new file with an ending such as .db. The bot "
        "may keep running.\n\n"
        "The running bot also makes a backup each day, in the data folder's backups."
    ),
    "restore-backup": (
        "Put FILE, or else the newest of the bot's own backups, in the database's place.\n\n"
        "Stop the bot first. The backup is checked, and the database that it replaces is kept."
    ),
    "status": "Show what is configured, stored and wrong. It makes no network call.",
}
