"""A story's words, as Discord, the terminal and the chart show them."""

from bot.text.formats import clock_time, joined, listed, percent, points, side_name
from bot.text.games import queue_name
from bot.text.markdown import safe
from bot.text.story.endings import ending, highlights, the_rest
from bot.text.story.narrator import Narration, narrate
from bot.text.story.part import in_moment, stat_line
from bot.text.story.sentences import DRIFT
from bot.text.story.voice import Voice
from models.league.modes import ARAM, RANKED_QUEUES
from models.league.patch import UNKNOWN_PATCH
from models.league.sides import Side
from models.records.game import Ending, Game
from models.story.story import Moment, Story, ToldGame

OTHER_SIDE = "Other side"
MORE, LESS = "More", "Less"
BOX_SCORE = "Box score"
TRY_AGAIN = "Try again"
CREDITS_NOTE = "*Points of win chance gained through each player's takedowns and objectives.*"
DEMO_LABEL = "Made-up game"
DEMO_NOTE = "Made-up game, told by the real model. Its chart is {path}."

# By whether it was even, and whether one side scaled better.
_DRAFT = {
    (True, False): "The draft was even.",
    (True, True): "The draft was even; {scaler} had the late-game champions.",
    (False, False): "The draft gave {to_team} {chance}.",
    (False, True): "The draft gave {to_team} {chance}; {scaler} had the late-game champions.",
}
_NOTABLE_DRAFT = 0.08
_GAPS_LISTED = 3
_ESTIMATED = "The League client gives no bounties, plates or level-ups, so those are estimated."


def describe(story: Story, moment: Moment) -> str:
    return _text(story, moment, narrate(Voice(story), moment.play))


def result(story: Story) -> str:
    if story.game.ending is Ending.SURRENDER:
        return f"{side_name(story.winner)} won by surrender at {clock_time(story.length_ms)}"
    return f"{side_name(story.winner)} won in {clock_time(story.length_ms)}"


def setting(game: Game) -> str:
    """Names the game, and its queue and patch where a match has told them."""
    if game.queue is None or game.patch == UNKNOWN_PATCH:
        return game.match_id
    return f"{game.match_id} · {queue_name(game)} · patch {game.patch.public_name}"


def draft_verdict(story: Story, in_full: bool = True) -> str | None:
    if story.draft_verdict is None:
        return None
    (chance, even, later), voice = story.draft_verdict, Voice(story)
    scaler = "" if later is None else voice.words_for(later)[0]
    sentence = _DRAFT[even, in_full and later is not None]
    return voice.say(sentence, story.side, chance=percent(chance), scaler=scaler)


def caveat(game: Game) -> str | None:
    estimated = _ESTIMATED if game.from_client else None
    return joined(" ", _gaps_caveat(game), _queue_caveat(game), estimated) or None


def message(story: Story, moments: list[Moment], in_full: bool = False) -> str:
    """Writes the body of the story's message, in Discord's markup."""
    texts, stars, end = _paragraphs(story, moments)
    told = [
        f"**{number} · {clock_time(moment.ms)}** · {_swing(story, moment, '**')}\n{safe(text, 400)}"
        for number, (moment, text) in enumerate(zip(moments, texts, strict=True), 1)
    ]
    closing = safe(stars, 600), safe(the_rest(story, moments), 200), f"**{safe(end, 200)}**"
    verdict = story.draft_verdict
    lopsided = verdict and abs(verdict.chance - 0.5) >= _NOTABLE_DRAFT
    draft = draft_verdict(story, in_full) if in_full or lopsided else None
    notes = joined(" ", draft, caveat(story.game))
    return joined("\n\n", _player(story), *told, joined("\n", *closing), notes and f"-# {notes}")


def terminal_lines(story: Story) -> list[str]:
    lines, moments = [f"{setting(story.game)} · {result(story)}"], story.moments()
    texts, stars, end = _paragraphs(story, moments)
    for number, (moment, text) in enumerate(zip(moments, texts, strict=True), 1):
        lines += [f"  {number}. {clock_time(moment.ms)} · {_swing(story, moment)}", f"     {text}"]
    lines += [f"  {each}" for each in (stars, the_rest(story, moments), end) if each]
    if story.champion and story.slot is not None:
        lines += [f"{story.champion} · {stat_line(story, story.slot)}"]
    notes = joined(" ", draft_verdict(story), caveat(story.game))
    return [*lines, notes] if notes else lines


def player_line(told: ToldGame, slot: int, figures: str) -> str:
    champion = safe(told.champions[slot])
    if riot_id := told.riot_id(slot):
        return f"**{safe(riot_id)}** as {champion} · {figures}"
    return f"**{champion}** · {figures}"


def credits(story: Story, side: Side) -> tuple[str, str]:
    """Gives a heading, and a line for each player who is credited."""
    lines = [
        f"**{points(gained)}** {safe(story.champions.get(slot, f'Player {slot + 1}'))}"
        + (f" · {safe(riot_id)}" if (riot_id := story.riot_id(slot)) else "")
        for slot, gained in story.credits(side).items()
    ]
    return f"Made the difference for {side_name(side)}", "\n".join(lines)


def _paragraphs(story: Story, moments: list[Moment]) -> tuple[list[str], str, str]:
    """Writes each moment with the player's part in it, the highlights they leave, and the end."""
    voice, texts, feats = Voice(story), [], []
    for moment in moments:
        told = narrate(voice, moment.play)
        feats += told.feats
        texts.append(_text(story, moment, told, in_moment(voice, moment.play, told)))
    stars = " ".join(f"★ {each}." for each in highlights(story, feats))
    return texts, stars, f"{ending(story)}."


def _text(story: Story, moment: Moment, told: Narration, part: str = "") -> str:
    drift = DRIFT if story.curve.is_drift(moment.play) else ""
    return joined(" ", told.gain, told.reply, drift, part)


def _swing(story: Story, moment: Moment, bold: str = "") -> str:
    before, after = percent(moment.before), f"{bold}{percent(moment.after)}{bold}"
    return Voice(story).say(
        "{teams} chance {before} → {after}", story.side, before=before, after=after
    )


def _player(story: Story) -> str | None:
    """Writes the story's player's public line. A leaver gets none, as they would be named."""
    if not story.champion or story.slot is None or story.left(story.slot):
        return None
    return player_line(story, story.slot, stat_line(story, story.slot))


def _gaps_caveat(game: Game) -> str | None:
    if not (gaps := game.gaps):
        return None
    if gaps == [game.cut_off]:
        stop, end = map(clock_time, gaps[0])
        return f"Riot's timeline stops at {stop} of {end}, so later moments are missing."
    spans = [f"{clock_time(start)}–{clock_time(end)}" for start, end in gaps]
    missing = listed(spans) if len(gaps) <= _GAPS_LISTED else f"{len(gaps)} stretches"
    return (
        f"Riot's timeline is missing {missing}, so moments may be left out and the curve is "
        f"rough from {clock_time(gaps[0].start_ms)} on."
    )


def _queue_caveat(game: Game) -> str | None:
    if game.queue is None:
        return "Only the timeline was given, and the champions and queue are in the match."
    if game.queue in RANKED_QUEUES or game.played_in is ARAM:
        return None
    queue = queue_name(game)
    return f"The model was fitted on ranked games, so read this {queue} curve as a rough guide."
