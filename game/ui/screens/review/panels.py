"""The review's words and small pictures: dice against choices, the turns that mattered, and one turn in detail."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.model.phrases import percent, side_name, signed
from game.saves.narration import round_name
from game.simulation.review import KeyTurn, Mistake, Review, TurnReview
from game.simulation.review.wording import BASELINE, NO_MISTAKES, PART_NAMES, points, resignation_text, whole_points
from game.ui.battle.command_markup import CommandLook
from game.ui.battle.panels.info import Heading, InfoRow, InfoRows, Note, Pair, Title
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import Color, SideLook, Style
from game.ui.screens.review.graph import LUCK, MISTAKE, RESIGNATION, chances_by_turn
from game.ui.screens.review.shown_turn import BETTER, PLAYED
from game.ui.widgets.scrolling import ListRow

_PART_ICONS = {"dice": "dice", "own_choices": "person", "enemy_choices": "danger", "discoveries": "eye"}
_VERDICT, _TEXT, _NUMBER = Style(17, "bold"), Style(14.5), Style(15, "bold")
_FOOTNOTE = Style(12, "italic", theme.MUTED)
_VERDICT_HEIGHT, _PART_HEIGHT = 2 * _VERDICT.line + 4, 22
_SHORTEST_SCALE = 25
"""The points that the longest bar stands for, at least, so that small changes look small."""


def _change_color(change: float) -> Color:
    return theme.GOOD if change > 0 else theme.BAD if change < 0 else theme.MUTED


def _parts(review: Review) -> list[str]:
    found = any(round(100 * split.discoveries) for split in review.splits.values())
    return [part for part in PART_NAMES if found or part != "discoveries"]


def split_height(review: Review) -> int:
    return _VERDICT_HEIGHT + (len(_parts(review)) + 2) * _PART_HEIGHT + _FOOTNOTE.line


def draw_split(review: Review, side: str, canvas: Canvas, rect: Rect) -> None:
    """Draws the verdict, and a bar for each thing that took a side from its first chance to its last."""
    if side not in review.splits:
        canvas.paragraph("Measuring the luck of each roll…", rect, theme.SMALL)
        return
    verdict, room = review.verdict(side), cut_top(rect, _VERDICT_HEIGHT)
    fits = canvas.height(verdict, room.width, _VERDICT) <= room.height
    style = Style(_VERDICT.size if fits else 14, "bold", theme.LIGHT if review.done else theme.MUTED)
    canvas.paragraph(verdict, centered(room, room.width, canvas.height(verdict, room.width, style)), style)
    split, parts = review.splits[side], _parts(review)
    whole, ending = whole_points(split), "At the end" if review.record.now.score.outcome else "Now"
    scale = max(_SHORTEST_SCALE, *(abs(whole[part]) for part in parts))
    _draw_chance(canvas, cut_top(rect, _PART_HEIGHT), "Chance at the start", split.start)
    for part in parts:
        name, icon, change, row = PART_NAMES[part], _PART_ICONS[part], whole[part], cut_top(rect, _PART_HEIGHT)
        canvas.icon(icon, cut_left(row, 14, gap=6), theme.MUTED)
        canvas.text(name, cut_left(row, 108), _TEXT)
        number = _NUMBER.colored(_change_color(change))
        canvas.text(signed(change) if change else "0", cut_right(row, 38, gap=4), number, "right")
        length = round(row.width / 2 * abs(change) / scale)
        bar = Rect(row.centerx - length * (change < 0), row.centery - 6, length, 12)
        canvas.panel(bar, _change_color(change), radius=2)
        canvas.fill(Rect(row.centerx, row.top, 1, row.height), theme.FAINT)
    _draw_chance(canvas, cut_top(rect, _PART_HEIGHT), ending, split.end)
    canvas.text(BASELINE, rect, _FOOTNOTE)


def _draw_chance(canvas: Canvas, rect: Rect, name: str, chance: float) -> None:
    canvas.text(percent(chance), cut_right(rect, 48), _NUMBER, "right")
    canvas.text(name, rect, _TEXT.colored(theme.MUTED))


def listed_turns(review: Review) -> list[KeyTurn]:
    """Returns the turns that mattered, each once. A mistake counts first, and luck last."""
    ranked = sorted(review.key_turns, key=lambda each: ("luck", "resignation", "mistake").index(each.kind))
    return sorted({each.turn.index: each for each in ranked}.values(), key=lambda each: each.turn.index)


def key_turn_row(key_turn: KeyTurn, looks: Mapping[str, SideLook], selected_side: str) -> ListRow:
    """Returns a turn's row. Its points are those of the side that played it, so another side's are named."""
    turn, mistake = key_turn.turn, key_turn.turn.mistake
    if key_turn.kind == "resignation":
        side, left = next(iter(turn.resigned.items()))
        picture = partial(_draw_kind, RESIGNATION, looks[side])
        return ListRow(side_name(side), f"{round_name(turn.round)} · resigned", f"{percent(left)} left", picture)
    change = _cost(mistake) if mistake else turn.luck
    what = "mistake" if mistake else "good luck" if change > 0 else "bad luck"
    picture = partial(_draw_kind, MISTAKE if mistake else LUCK, looks[turn.side])
    worth = signed_points(change) if turn.side == selected_side else f"enemy {signed(round(100 * change))}"
    return ListRow(turn.unit, f"{round_name(turn.round)} · {what}", worth, picture)


def _cost(mistake: Mistake) -> float:
    """Returns the change from the better chance to the played one, as the two are shown."""
    return (round(100 * mistake.played_chance) - round(100 * mistake.better_chance)) / 100


def signed_points(change: float) -> str:
    return ("" if not round(100 * change) else "+" if change > 0 else "−") + points(change)


def _draw_kind(icon: str, look: SideLook, canvas: Canvas, rect: Rect) -> None:
    canvas.icon(icon, centered(rect, 22, 22), theme.BAD if icon == MISTAKE else theme.LIGHT)
    canvas.badge(look, Rect(0, 0, 14, 14).move_to(bottomright=rect.bottomright))


def mistakes_note(review: Review, side: str) -> str:
    """Returns what to say where a side has no mistake to list."""
    sides = {turn.side for turn in review.turns if turn.mistake}
    if not review.done:
        return "Looking for mistakes…"
    return "" if side in sides else f"{side_name(side)} made no clear mistake." if sides else NO_MISTAKES


def turn_tip(review: Review, place: int, looks: Mapping[str, SideLook]) -> InfoRows:
    """Returns the details of a place on the graph."""
    chances = chances_by_turn(review)
    if place == len(review.turns):
        ends = (Pair(side_name(side), percent(chances[-1][side]), look=look) for side, look in looks.items())
        return Title(ending_name(review), "flag"), *ends
    turn, (before, after) = review.turns[place], chances[place : place + 2]
    found: list[InfoRow] = [Title(turn.unit, aside=round_name(turn.round))]
    found += [
        Pair(side_name(side), _change_of_chance(before[side], after[side]), look=look) for side, look in looks.items()
    ]
    if turn.split:
        found.append(Heading(f"For {side_name(turn.side)}"))
        whole = whole_points(turn.split)
        for part in [part for part in PART_NAMES if whole[part]] or ["dice"]:
            change = whole[part] / 100
            found.append(Pair(PART_NAMES[part], signed_points(change), _PART_ICONS[part], _change_color(change)))
    if turn.mistake:
        found.append(Pair("Mistake, against best", signed_points(_cost(turn.mistake)), MISTAKE, theme.BAD))
    found += [Note(resignation_text(turn))] * bool(turn.resigned)
    return tuple(found)


def _change_of_chance(before: float, after: float) -> str:
    return percent(after) if percent(before) == percent(after) else f"{percent(before)} → {percent(after)}"


def ending_name(review: Review) -> str:
    return "The end" if review.record.now.score.outcome else "As it stands"


def draw_turn(review: Review, turn: TurnReview, look: SideLook, played: str, canvas: Canvas, rect: Rect) -> None:
    """Draws what was played in a turn, and what would have been better or else what the dice did."""
    header, first, second = card_rows(rect)
    canvas.badge(look, cut_left(header, 16, gap=8))
    moment = f"{round_name(turn.round)} · turn {turn.number} of {len(review.record.recorded_turns)}"
    if turn.mistake:
        moment += ", partway through" * (turn.mistake.moment != turn.moment)
        canvas.text("Chance to win", cut_right(header, 90, gap=8), Style(12, "semibold", theme.MUTED), "right")
    name = cut_left(
        header,
        min(canvas.width(turn.unit, theme.STRONG), header.width - canvas.width(moment, theme.SMALL) - 12),
        gap=12,
    )
    canvas.text(turn.unit, name, theme.STRONG)
    canvas.text(moment, header, theme.SMALL)
    if mistake := turn.mistake:
        _draw_choice(canvas, first, PLAYED, mistake.played_words, mistake.played_chance)
        _draw_choice(canvas, second, BETTER, mistake.better_words, mistake.better_chance)
        return
    if played:
        _draw_choice(canvas, first, PLAYED, played)
    if turn.resigned:
        resigning = CommandLook(theme.GOLD, RESIGNATION, prefix="End")
        _draw_choice(canvas, second if played else first, resigning, resignation_text(turn))
        return
    told = next((each.text for each in review.key_turns if each.turn.index == turn.index), "")
    if review.splits:
        worth = f"{'gave' if turn.luck > 0 else 'cost'} {side_name(turn.side)} {points(turn.luck)}"
        plain = f"The dice {worth if round(100 * turn.luck) else 'did not move the chance to win'}."
        _draw_choice(canvas, second, CommandLook(theme.MUTED, LUCK, prefix="Dice"), told or plain)


def draw_ending(review: Review, canvas: Canvas, rect: Rect) -> None:
    header, first, _ = card_rows(rect)
    outcome = review.record.now.score.outcome
    result = "" if not outcome else f": {side_name(outcome.winner)} won" if outcome.winner else ": a draw"
    canvas.icon("flag", cut_left(header, 16, gap=8), theme.GOLD)
    canvas.text(ending_name(review) + result, header, theme.STRONG)
    if review.turns:
        canvas.text("Pick a turn on the graph or in the list to see it on the board.", first, theme.SMALL)


def card_rows(rect: Rect) -> list[Rect]:
    """Returns the card's header and its two rows."""
    inside = inset(rect, 12, 5)
    return [cut_top(inside, 24), *rows(inside, 2)]


def _draw_choice(canvas: Canvas, rect: Rect, look: CommandLook, words: str, chance: float | None = None) -> None:
    canvas.icon(look.icon, cut_left(rect, 16, gap=8), look.color)
    canvas.text(look.prefix.rstrip(": "), cut_left(rect, 50, gap=4), Style(14, "bold", look.color))
    if chance is not None:
        canvas.text(percent(chance), cut_right(rect, 52, gap=8), Style(18, "bold", look.color), "right")
    canvas.name(words, rect, _TEXT)
