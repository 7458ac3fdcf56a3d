"""Reasons about a draft, board, pool or scouting."""

SENTENCES = {
    # Lists of champions
    "list_too_long": "That list is too long: the limit is {limit:,} characters.",
    "list_without_names": "That names no champion. Write a list like: garen, lee sin, mf.",
    "link_not_champions": (
        "That is a link, and here the bot reads only champions' names, like: garen, lee sin, mf. "
        "/scout reads a multi-search link, and /story a link to a match or a profile."
    ),
    "no_champion_named": "That names no champion. Type a name, such as Jinx or mf.",
    "role_without_champion": (
        "“{word}” is a role with no champion beside it. Write it like: top Garen."
    ),
    "both_sides_named": "That names both sides. Enter one side's picks at a time.",
    "question_among_bans": (
        "The lists of bans and Fearless champions take no questions. To weigh a ban, ask about "
        "the champion as the other side's pick."
    ),
    "champion_ambiguous": "“{typed}” could be {names:some_or}. Type more of the name.",
    "champion_misspelt": "No champion is called “{typed}”. Did you mean {names:some_or}?",
    "champion_unknown": "No champion is called “{typed}”. Check the spelling.",
    "table_without_champions": "{name} has no champion column, such as blue_top.",
    # The rules of champion select
    "side_full": "There is no room for {name}: {side:side} has only five picks.",
    "draft_full": "There is no room for {name}: ten picks complete a draft.",
    "no_pick_left": "{side:side} has all five picks, so there is nothing to weigh.",
    "nothing_to_weigh": "The draft is complete, so there is nothing to weigh. Undo reopens it.",
    "bans_full": "There is no room to ban {name}: a draft has only {limit} bans.",
    "series_full": "A Fearless series rules out at most {limit} champions. Start a new draft.",
    "already_played": "{name} was already played in this Fearless series. Choose another champion.",
    "already_banned": "{name} is already banned. Choose another champion.",
    "already_picked": "{name} is already picked by {side:side}. Choose another champion.",
    "champion_listed_twice": "{name} is listed twice. Name it once.",
    "role_named_twice": (
        "{names:and} are both named for {role:role}. Give one of them another role."
    ),
    "not_in_draft": "{name} is not in this draft.",
    # Boards
    "no_place_on_board": (
        "{cause:reason} To correct the board, use /remove or Undo. For a new game, use /draft."
    ),
    "no_recent_board": "You have no recent board in this channel. Start one with /draft.",
    "board_expired": "This board has expired. Start a new one with /draft.",
    "board_control_outdated": "That control is out of date. Start a new board with /draft.",
    "board_locked": (
        "Only its author can change this board. They can open it to the channel under Settings, "
        "or you can start your own with /draft."
    ),
    "only_author_opens": "Only the board's author can open or lock it.",
    "nothing_to_undo": "There is nothing to undo. To take a champion out, use /remove.",
    # Pools, rosters and scouting
    "no_role_given": "Fill in at least one role.",
    "pool_full": "A pool holds at most {limit} champions a role.",
    "member_in_two_roles": "A member can have only one role. Name each of them once.",
    "roster_needs_admin": (
        "Changing the server's roster needs Manage Server. To keep a team of your own, add the "
        "team option and give it a name."
    ),
    "no_teams": "You have no saved team. Start one with the team option of /pool set or /scout.",
    "team_unknown": "You have no team called “{name}”. Yours are {names:and}.",
    "bad_team_name": "A team's name needs 1 to {limit} visible characters.",
    "too_many_teams": "You can keep at most {limit} teams. Delete one with /pool clear.",
    "nobody_to_scout": (
        "Give the opponents' Riot IDs, type their champions by role, or name a team that you saved."
    ),
    "no_mastery": "That account has no champion mastery yet. Use /pool set instead.",
    "no_mastery_in_roles": "Riot shows no mastery for them in their roles, so nothing has changed.",
    "not_in_live_game": (
        "That player is not in a game, or is hidden by streamer mode. Riot shows a game only once "
        "champion select is over. Until then, enter the picks with /draft."
    ),
    "live_mode_unknown": (
        "That player is in a mode that the draft model does not know. "
        "It covers ordinary five-a-side games on Summoner's Rift."
    ),
}
