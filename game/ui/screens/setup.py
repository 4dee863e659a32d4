"""Choosing and setting up a battle: the map, the rules, and who plays each side."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.ai.levels import DEFAULT_LEVEL, LEVELS
from game.content.maps.units import FEWEST_SIDES, MOST_SIDES
from game.content.win_rates import grade_of, win_rates
from game.model.errors import BadInput
from game.model.heroes import Member
from game.model.phrases import counted, side_name, tally
from game.rules import registry
from game.saves.container import PERSON
from game.ui.app.loop import App
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.battle.panels.bonus_goal import STAR
from game.ui.battle.panels.info import shrink_to_fit
from game.ui.battle.wins import best_level, why_not_counted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import Color, SideLook
from game.ui.mapview.overview import draw_overview, overview_height
from game.ui.screens.battle_list import BattleRow, PaintedList, Thumbnails, bundled_battles, draw_grade, shown_progress
from game.ui.screens.navigation import start_battle
from game.ui.screens.warband import WarbandBuilder
from game.ui.widgets.controls import Button, Choice, Stepper
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import Article, Block, ListRow, gap, prose
from game.ui.widgets.widget import Drawing, Widget, label, panel, paragraph, side_badge

GAP = 12
_CONTROLLERS = {PERSON: "Person"} | {level: f"{level.capitalize()} computer" for level in LEVELS}
_SIDE_COUNTS = {count: str(count) for count in range(FEWEST_SIDES, MOST_SIDES + 1)}
_CARD_HEIGHTS = (82, 118)
_ROOM_FOR_BRIEFING = 110
_LIST_WIDTH, _ROW_HEIGHT = 280, 57
_FACT = theme.Style(14, "semibold")


class SetupScreen(Page):
    """The set-up of one map. A choice that cannot be played is refused at once, with its reason."""

    title = "Set up the battle"

    def __init__(self, app: App, lineup: Lineup) -> None:
        super().__init__(app, focus="Fight")
        self.lineup = lineup

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        forces = cut_right(body, max(350, body.width * 47 // 100), gap=GAP)
        yield from self._map(body)
        yield from self._forces(forces)
        yield Button(cut_right(footer, forces.width), "Fight", self.start, "primary", "melee", style=theme.HEADING)
        if note := self._note():
            canvas, style = self.app.canvas, theme.SMALL
            yield paragraph(
                centered(footer, footer.width - GAP, canvas.height(note, footer.width - GAP, style)), note, style
            )

    def _note(self) -> str:
        return why_not_counted(self.lineup)

    def _facts(self, width: int) -> Iterator[Block]:
        """Yields the lines that come before the briefing."""
        if goal := self.lineup.bonus_goal:
            whose = "" if len(set(self.lineup.controllers.values())) > 1 else f" for {side_name(goal.side)}"
            yield _fact(self.app.canvas, width, STAR, theme.GOLD, f"Bonus goal{whose}: {goal.text}")

    def start(self) -> None:
        start_battle(self.app, Match.of(self.lineup))

    def _change(self, changed: Callable[[], Lineup]) -> bool:
        try:
            lineup = changed()
            problems = lineup.loaded.problems
        except BadInput as error:
            problems = (str(error),)
        if problems:
            self.app.toast(problems[0], bad=True)
        else:
            self.lineup = lineup
        return not problems

    def _map(self, rect: Rect) -> Iterator[Widget]:
        canvas, loaded = self.app.canvas, self.lineup.loaded
        yield panel(rect)
        rect = inset(rect, 14)
        facts = list(self._facts(Article.room(rect)))
        words = _ROOM_FOR_BRIEFING + sum(fact.height for fact in facts)
        height = min(overview_height(loaded, rect.width), rect.height - words - 50)
        yield Drawing(cut_top(rect, height, gap=10), partial(draw_overview, loaded))
        heading = cut_top(rect, 30, gap=4)
        size = f"{loaded.board.columns} × {loaded.board.rows}"
        yield label(cut_right(heading, canvas.width(size, theme.SMALL), gap=8), size, theme.SMALL, "right")
        yield Drawing(heading, lambda canvas, rect: canvas.name(loaded.name, rect, theme.HEADING))
        room = Article.room(rect)
        briefing = [prose(canvas, room, loaded.parsed.briefing, theme.Style(15), after=0)]
        notes = (
            [] if loaded.parsed.briefing else [prose(canvas, room, note, theme.SMALL, after=6) for note in loaded.notes]
        )
        yield Article(rect, facts + [gap(6)] * bool(facts) + briefing + notes, name=f"briefing of {loaded.path}")

    def _forces(self, rect: Rect) -> Iterator[Widget]:
        lineup, sides = self.lineup, self.lineup.loaded.sides
        yield panel(rect)
        rect = inset(rect, 14, 12)
        yield label(cut_top(rect, 18, gap=4), "RULES", theme.CAPTION)
        titles = {name: registry.rule_set(name).title for name in registry.NAMES}
        yield Choice(cut_top(rect, 34, gap=8), titles, lineup.loaded.rules, self._choose_rules, name="rules")
        blurb = registry.rule_set(lineup.loaded.rules).blurb
        blurb_height = max(2 * theme.SMALL.line, self.app.canvas.height(blurb, rect.width, theme.SMALL))
        if rect.height - blurb_height - 46 >= len(sides) * (_CARD_HEIGHTS[0] + 6):
            yield paragraph(cut_top(rect, blurb_height, gap=10), blurb, theme.SMALL)
        heading = cut_top(rect, 30, gap=6)
        yield Choice(cut_right(heading, 120), _SIDE_COUNTS, len(sides), self._choose_side_count, name="sides")
        yield label(heading, "SIDES", theme.CAPTION)
        rect.height = min(rect.height, len(sides) * (_CARD_HEIGHTS[1] + 6))
        for (side, look), card in zip(theme.side_looks(sides).items(), rows(rect, len(sides), gap=6), strict=True):
            yield from self._side(card, side, look)

    def _side(self, card: Rect, side: str, look: SideLook) -> Iterator[Widget]:
        lineup = self.lineup
        yield panel(card, theme.mix(theme.PANEL, look.color, 0.1), theme.mix(theme.PANEL, look.color, 0.4))
        card = inset(card, 8, 6 if card.height < _CARD_HEIGHTS[1] else 10)
        top = cut_top(card, 32, gap=5)
        choose = partial(self._choose_controller, side)
        yield Stepper(cut_right(top, 180, 6), _CONTROLLERS, lineup.controllers[side], choose, name=f"player of {side}")
        yield side_badge(cut_left(top, 20, gap=6), look)
        yield Drawing(top, lambda canvas, rect: canvas.name(side_name(side), rect))
        right = cut_right(card, 84, gap=6)
        if right.height >= 32 + theme.SMALL.line:
            yield label(cut_bottom(right, theme.SMALL.line), f"{lineup.points(side)} points", theme.SMALL, "center")
        edit = centered(right, 84, 32)
        creatures = [lineup.loaded.catalog.creature(member) for member in lineup.members(side)]
        members = tally(creature.name for creature in creatures)
        yield Drawing(card, partial(_draw_figures, [creature.figure for creature in creatures]), tip=members)
        build = partial(self._build_warband, side, look)
        yield Button(edit, "Warband", build, style=theme.Style(14, "semibold"), name=f"warband of {side}")

    def _choose_rules(self, rules: str) -> None:
        self._change(partial(self.lineup.with_rules, rules))

    def _choose_side_count(self, count: int) -> None:
        self._change(partial(self.lineup.with_side_count, count))

    def _choose_controller(self, side: str, controller: str) -> None:
        self.lineup = self.lineup.with_controller(side, controller)

    def _build_warband(self, side: str, look: SideLook) -> None:
        def deploy(members: tuple[Member, ...] | None) -> bool:
            return self._change(partial(self.lineup.with_warband, side, members))

        self.app.push(WarbandBuilder(self.app, self.lineup, side, look, deploy))


def _draw_figures(figures: list[str], canvas: Canvas, rect: Rect) -> None:
    """Draws figures in a row, overlapping to fit, with a count of any that still do not."""
    if not figures:
        canvas.text("None in view at the start", rect, theme.SMALL)
    size = min(rect.height, 52)
    room = 1 + (rect.width - size) // (size * 6 // 10)
    if len(figures) > room:
        canvas.text(f"+{len(figures) - room + 1}", cut_right(rect, 32), theme.SMALL, "right")
        figures = figures[: room - 1]
    step = min(size, (rect.width - size) / max(1, len(figures) - 1))
    for number, figure in enumerate(figures):
        canvas.figure(figure, Rect(rect.left + number * step, rect.top, size, rect.height))


def _fact(canvas: Canvas, width: int, icon: str, color: Color, words: str) -> Block:
    """Returns a short paragraph after an icon."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.icon(icon, cut_left(rect, 14, gap=5).move_to(height=_FACT.line), color)
        canvas.paragraph(words, rect, _FACT.colored(color))

    return Block(canvas.height(words, width - 19, _FACT) + 3, paint)


def _lineup_for(index: int, players: Sequence[str]) -> Lineup:
    """Returns a bundled battle with players for its first sides. Any other side is played like the last computer's."""
    loaded = bundled_battles()[index]
    others = next((player for player in reversed(players) if player != PERSON), PERSON)
    return Lineup(loaded, others, dict(zip(loaded.sides, players, strict=False)))


class BattlePicker(SetupScreen):
    """The set-up screen, beside a list of battles to choose from."""

    def __init__(self, app: App, hotseat: bool, after: str = "", players: Sequence[str] = ()) -> None:
        """Opens on the battle `after` another, or else the first that has not been won. `players` are by side."""
        self.title = "Hotseat" if hotseat else "Solo"
        self._hotseat, self._progress = hotseat, shown_progress(app)
        self._thumbnails = Thumbnails([loaded.path for loaded in bundled_battles()])
        names = [loaded.path.stem for loaded in bundled_battles()]
        won = [name in self._progress.wins and not hotseat for name in names]
        stars = sum(name in self._progress.bonus_goals for name in names)
        score = f"{sum(won)} of {len(names)} won, {counted(stars, 'bonus goal')} met"
        self.subtitle = score if any(won) else "Choose a battle"
        first = (names.index(after) + 1) % len(names) if after else 0 if all(won) else won.index(False)
        super().__init__(app, _lineup_for(first, players or (PERSON, PERSON if hotseat else DEFAULT_LEVEL)))
        self._selected, self.form.focus = first, "battles"

    def update(self, seconds: float) -> bool:
        return self._thumbnails.draw_next(self.app.canvas)

    def wake_in(self) -> float | None:
        return None if self._thumbnails.done else 0

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        listing = cut_left(body, _LIST_WIDTH, gap=GAP)
        yield panel(listing)
        rows = [
            ListRow(each.name, picture=BattleRow(each, self._progress, self._thumbnails)) for each in bundled_battles()
        ]
        yield PaintedList(
            inset(listing, 8), rows, self._selected, self._select, self._open, _ROW_HEIGHT, name="battles"
        )
        yield from super().content(body, footer)

    def _facts(self, width: int) -> Iterator[Block]:
        canvas, name = self.app.canvas, self.lineup.loaded.path.stem
        if not self._hotseat and not why_not_counted(self.lineup):
            rate = f"The computer wins {win_rates().percent[name]}% in your place"

            def paint(canvas: Canvas, rect: Rect) -> None:
                rect.height = _FACT.line
                draw_grade(canvas, rect, grade_of(name), _FACT)
                canvas.text(rate, rect, shrink_to_fit(canvas, rate, theme.SMALL, rect.width))

            yield Block(_FACT.line + 3, paint)
        yield from super()._facts(width)
        if best := best_level(self._progress.wins.get(name, ())):
            met = best_level(self._progress.bonus_goals.get(name, ()))
            bonus = "" if not met else ", with the bonus goal" if met == best else f"; bonus goal met against {met}"
            yield _fact(canvas, width, "check", theme.GOOD, f"Won against {best}{bonus}")

    def _note(self) -> str:
        return "" if self._hotseat and len(set(self.lineup.controllers.values())) == 1 else super()._note()

    def _select(self, index: int) -> None:
        self._selected, self.lineup = index, _lineup_for(index, list(self.lineup.controllers.values()))

    def _open(self, _: int) -> None:
        # A click on the battle that is already chosen should not skip its set-up.
        if self.app.using_keys:
            self.start()
