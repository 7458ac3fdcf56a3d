"""The sentences that tell a play, by its shape. The narrator picks them and fills their gaps."""

# A kill or two. The second wording is for when the victims go unnamed.
PICKS = {
    "first_blood": (
        "{Killer} drew first blood on {victim} {place}.",
        "{Killer} drew first blood {place}.",
    ),
    "solo": ("{Killer} solo-killed {victim} {place}.", "{Killer} got a solo kill {place}."),
    "pick": ("{Killer} caught {victim} {place}.", "{Killer} found a pick {place}."),
    "shutdown": ("{Killer} shut down {victim} {place}.", "{Killer} claimed a shutdown {place}."),
    "execution": ("{Rival} lost a player to an execution {place}.",) * 2,
    "two_alone": ("{Killer} killed both {victims} {place}.", "{Killer} got two kills {place}."),
    "two_together": ("{Killers} caught {victims} {place}.", "{Killers} got a kill each {place}."),
    "roam": (
        "{Killer} killed {victim} {place}, then {last_victim} {next_place}.",
        "{Killer} got a kill {place} and another {next_place}.",
    ),
    "two_picks": (
        "{Killer} caught {victim} {place}, and {last_killer} got {last_victim} {next_place}.",
        "{Killers} found picks {place} and {next_place}.",
    ),
}
# A fight that somebody starred in. The wordings take turns, so that a story does not drone.
STARRING = {
    "won": (
        "{Star} got {kills} as {team} won the fight {place}, {score}.",
        "{Star} picked up {kills} in a fight {place}, and {team} won it {score}.",
    ),
    "turned": (
        "{Star} turned a fight {place} with {kills}, and {team} won it {score}.",
        "{Star} got {kills} as {team} turned a fight {place}, {score}.",
    ),
    "ace": ("{Star} got {kills} as {team} aced {to_rival} {place}, {score}.",),
    "running_ace": ("{Star} got {kills} as {team} aced {to_rival} {score}, {spread}.",),
    "defence": ("{Star} got {kills} as {team} held the base, {score}.",),
    "siege": ("{Star} got {kills} as {team} stormed {rivals} base, {score}.",),
    "running": (
        "{Star} got {kills} as {team} went {score}, {spread}.",
        "{Star} led the way with {kills} as {team} went {score}, {spread}.",
    ),
}
# A fight with no star, told from one kill: with its victim, without, and with no names at all.
SHARED = {
    "won": (
        "{Killer} caught {victim} {place}, and {team} won the fight {score}.",
        "{Killer} struck first {place}, and {team} won the fight {score}.",
        "{Team} won a fight {place}, {score}.",
    ),
    "turned": (
        "{Killer} killed {victim} {place} as {team} turned the fight, {score}.",
        "{Killer} hit back {place}, and {team} turned the fight, {score}.",
        "{Team} turned a fight {place}, {score}.",
    ),
    "ace": (
        "{Killer} killed {victim} {place}, and {team} made it an ace, {score}.",
        "{Killer} struck {place}, and {team} aced {to_rival}, {score}.",
        "{Team} aced {to_rival} {place}, {score}.",
    ),
    "running_ace": (
        "{Killer} killed {victim} {place} on the way to an ace for {to_team}, {score}.",
        "{Killer} struck {place} on the way to an ace for {to_team}, {score}.",
        "{Team} aced {to_rival} {score}, {spread}.",
    ),
    "defence": (
        "{Killer} killed {victim} as {team} held the base, {score}.",
        "{Killer} got a kill as {team} held the base, {score}.",
        "{Team} held the base, {score}.",
    ),
    "siege": (
        "{Killer} killed {victim} as {team} stormed {rivals} base, {score}.",
        "{Killer} got a kill as {team} stormed {rivals} base, {score}.",
        "{Team} stormed {rivals} base, {score}.",
    ),
    "running": (
        "{Killer} killed {victim} {place}, and {team} went {score} overall.",
        "{Killer} got a kill {place}, and {team} went {score} overall.",
        "{Team} went {score}, {spread}.",
    ),
}
WITH_A_SHUTDOWN = (
    "{Killer} shut down {victim} {place} as {team} went {score}.",
    "{Killer} claimed a shutdown {place} as {team} went {score}.",
)
SCORE = "{} for {}"
KILLS = {
    "pentakill": "a pentakill",
    "each": "{count} kills each",
    "both": "both kills",
    "all": "all {count} kills",
    "some": "{count} kills",
}
SPREAD = {
    "lanes": "{place} and {next_place}",
    "mostly": "mostly {place}",
    "from": "starting {place}",
}

# What came before a fight that was won, and after it.
CONCEDED_FIRST = "{Rival} took {things}, but paid for it."
TAKEN_FIRST = "{Team} took {things}."
SECURED_FIRST = "{Taker} secured {things}."
STOLEN = "{Thief} stole {stolen}."
SPOILS = ("{Things} followed.", "{Team} then took {things}.")
BUILDINGS_FELL = "{Things} fell next."
ALSO_TAKEN = "{Team} also took {things}."
REPLY = "{Rival} got {things} in return."

# A play that was not won on kills, by how any fighting went. Objectives came after it, or before.
OBJECTIVES = {
    "none": ("{Team} took {taken_there} {site}.",) * 2,
    "fell": (
        "{Rival} struck {place}, but {team} took {things}.",
        "{Team} took {things}, well worth what it cost {place}.",
    ),
    "even": (
        "{Team} traded {score} {place} and came away with {things}.",
        "{Team} took {things}, then traded {score} {place}.",
    ),
    "lost": (
        "{Team} lost a fight {score} {place}, but got {things} out of it.",
        "{Team} took {things}, worth going {score} {place}.",
    ),
}
SECURED = {
    "none": "{Taker} secured {things} {site}.",
    "fell": "{Taker} secured {things}, well worth what it cost {place}.",
    "even": "{Taker} secured {things}, and the kills went {score} {place}.",
    "lost": "{Taker} secured {things}, worth going {score} {place}.",
}
STEALS = {
    "none": "{Thief} stole {stolen} {site}.",
    "fell": "{Rival} struck {place}, but {thief} stole {stolen}.",
    "even": "{Team} traded {score} {place}, and {thief} stole {stolen}.",
    "lost": "{Team} went {score} {place}, but {thief} stole {stolen}.",
}
CROSS_MAP = "{Rival} took {conceded}, but {team} answered with {taken_there} {site}."
EMPTY_HANDED = {
    "none": "{Rival} took {conceded} {site}, yet {team} gained ground elsewhere.",
    "fell": "{Rival} struck {place}, yet {team} gained ground elsewhere.",
    "even": "{Team} got the better of a trade {place}, {score}.",
    "lost": "{Team} went {score} {place}, yet gained ground elsewhere.",
}
AT_THE_PIT = "at the pit"
DRIFT = "Most of the swing came from farm and timers."
