"""The screen of Random battle."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from pygame import Rect

from game.ai.levels import LEVELS as OPPONENTS
from game.content.maps import LoadedMap
from game.generator.ground import HEROES, MONSTERS, THEMES
from game.generator.measuring import UNKNOWN
from game.generator.parties import pick_party
from game.generator.requests import LEVELS, new_seed
from game.generator.storage import store
from game.generator.variants import split_variant
from game.model.creatures import Creature
from game.model.heroes import Hero, Member
from game.model.phrases import capital, side_name
from game.rules import registry
from game.saves.container import PERSON
from game.saves.files import NotSaved
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.mapview.overview import draw_overview, overview, overview_height
from game.ui.screens.navigation import start_battle
from game.ui.screens.random_battle.dialogs import CreatureDialog, KeepDialog
from game.ui.screens.random_battle.options import EVEN_CHANCE, Options
from game.ui.screens.random_battle.panels import draw_chance, side_rows
from game.ui.screens.random_battle.work import Candidate, RandomBattleWork
from game.ui.screens.warband import WarbandBuilder
from game.ui.widgets.controls import Button, Choice, Stepper
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import Article, ListBox, prose
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Drawing, Widget, label, panel, paragraph, side_badge

_GAP = 10
_OPTIONS_WIDTH, _CHANCE_HEIGHT, _ROW_HEIGHT, _SIDE_HEADING = 204, 78, 44, 38
_ROOM_FOR_WORDS = 120
_LEAST_SHARE = 0.004
"""The seconds that the work gets even after a frame that was drawn."""
_SEED_DIGITS = 9
_ANY = {"": "Any"}
_CHANCES = {percent: f"{percent}%" for percent in range(10, 100, 5)}
_OPPONENTS = {level: f"{capital(level)} computer" for level in OPPONENTS}
_NOT_READY = "The battle is still being made."
_CHANCE_TIP = (
    "How often the normal computer wins for the heroes, against itself. The tick marks what was asked for."
    " You can fight at any time, against the enemy that is shown."
)
_last_options = WeakKeyDictionary[App, Options]()
"""The screen opens as it was left, with a new seed."""


class RandomBattleScreen(Page):
    """Generates a battle whenever an option changes, and tunes its enemy while the player looks at the ground."""

    title = "Random battle"

    def __init__(self, app: App, options: Options | None = None) -> None:
        super().__init__(app, focus="Fight")
        self.options = options or replace(_last_options.get(app, Options(0)), seed=new_seed())
        self.work = RandomBattleWork(self.options, self._paint)
        self._typed_seed = str(self.options.seed)
        self._shown: Candidate | None = None
        """The last battle stays on screen until the next is ready, so that nothing flickers."""
        self._map_room = Rect()
        self._selected_rows = dict.fromkeys((HEROES, MONSTERS), -1)

    # Work

    def _change(self, options: Options) -> None:
        self.options = _last_options[self.app] = options
        if options != self.work.options:
            self.work.close()
            self.work = RandomBattleWork(options, self._paint)
            self._selected_rows = dict.fromkeys(self._selected_rows, -1)

    def _paint(self, loaded: LoadedMap) -> None:
        overview(loaded, self.app.canvas, self._map_rect(loaded))

    def has_idle_work(self) -> bool:
        return not self.work.done

    def idle(self, until: float) -> bool:
        before = self._findings
        self.work.run(max(until, time.perf_counter() + _LEAST_SHARE))
        if changed := self._findings != before:
            self.arrange()
        return changed

    @property
    def _findings(self) -> object:
        candidate = self.work.candidate
        return candidate, candidate and candidate.chance, self.work.done

    def close(self) -> None:
        self.work.close()

    # Actions

    def _another(self) -> None:
        self._change(replace(self.options, seed=new_seed()))
        self._typed_seed = str(self.options.seed)

    def _type_seed(self, text: str) -> None:
        self._typed_seed = "".join(letter for letter in text if letter in "0123456789")
        if self._typed_seed:
            self._change(replace(self.options, seed=int(self._typed_seed)))

    def _fight(self) -> None:
        if battle := self.work.candidate:
            path = None
            with self.app.toasting(NotSaved):  # its saves will have plain tiles
                path = store(battle.draft)
            start_battle(self.app, Match(battle.scenario, battle.loaded.art, self.options.controllers, path=path))

    def _keep(self) -> None:
        if self.work.candidate:
            self.app.push(KeepDialog(self.app, self.work.candidate))

    def _build_warband(self, battle: Candidate, side: str, look: theme.SideLook) -> None:
        def deploy(members: tuple[Member, ...] | None) -> bool:
            self._change(self.options.with_warband(side, members))
            return True

        options = self.options
        enemies = battle.draft.enemies() if MONSTERS in options.warbands else battle.enemies
        party = pick_party(options.seed, options.rules, options.level)
        generated = {HEROES: party, MONSTERS: tuple(enemy.kind for enemy in enemies)}
        lineup = _GeneratedLineup(battle.loaded, PERSON, warbands=self.options.warbands, generated=generated)
        self.app.push(WarbandBuilder(self.app, lineup, side, look, deploy))

    # Layout

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        if self.work.candidate or self.work.problem:
            self._shown = self.work.candidate
        yield from self._options(cut_left(body, _OPTIONS_WIDTH, gap=_GAP))
        sides = cut_right(body, max(250, body.width * 28 // 100), gap=_GAP)
        yield from self._chance(cut_bottom(body, _CHANCE_HEIGHT, gap=_GAP))
        yield from self._map(body)
        yield from self._sides(sides.copy())
        fight, keep = cut_right(footer, sides.width, gap=_GAP), cut_right(footer, body.width // 2 - 5, gap=_GAP)
        why_not = "" if self.work.candidate else self.work.problem or _NOT_READY
        another = cut_right(footer, keep.width)
        yield Button(another, "Another one", self._another, icon="dice", hotkey=actions.ANOTHER)
        yield Button(keep, "Keep it", self._keep, icon="save", tip="Write it as a Tiled project", why_not=why_not)
        yield Button(fight, "Fight", self._fight, "primary", "melee", style=theme.HEADING, why_not=self.work.problem)

    def _options(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        options, rect = self.options, inset(rect, 12)
        modes = {False: "Solo", True: "Hotseat"}
        yield Choice(
            cut_top(rect, 34, gap=8), modes, options.hotseat, self._setter(Options.with_hotseat), name="players"
        )
        fixed = "Hotseat is an even fight between two people." * options.hotseat
        steppers: list[tuple[str, Mapping[Any, str], object, str]] = [
            ("theme", _ANY | _capitalized(THEMES), options.theme, ""),
            ("objective", _ANY | _capitalized(options.objectives), options.objective, ""),
            ("level", {level: str(level) for level in LEVELS}, options.level, ""),
            ("rules", {name: registry.rule_set(name).title for name in registry.NAMES}, options.rules, ""),
            ("chance", _CHANCES, EVEN_CHANCE if fixed else options.chance, fixed),
            ("opponent", {PERSON: "Person"} if fixed else _OPPONENTS, options.controllers[MONSTERS], fixed),
        ]
        *places, last = rows(rect.move_to(height=min(rect.height, 64 * (len(steppers) + 1))), len(steppers) + 1)
        for (name, values, value, why_not), place in zip(steppers, places, strict=True):
            yield label(cut_top(place, 22), "CHANCE TO WIN" if name == "chance" else name.upper(), theme.CAPTION)
            change = self._setter(Options.with_rules) if name == "rules" else partial(self._set, name)
            yield Stepper(cut_top(place, 34), values, value, change, name=name, why_not=why_not)
        yield label(cut_top(last, 22), "SEED", theme.CAPTION)
        yield TextField(cut_top(last, 34), self._typed_seed, self._type_seed, None, "", _SEED_DIGITS, name="seed")

    def _set(self, name: str, value: Any) -> None:
        self._change(replace(self.options, **{name: value}))

    def _setter(self, changed: Callable[[Options, Any], Options]) -> Callable[[Any], None]:
        return lambda value: self._change(changed(self.options, value))

    def _map_rect(self, loaded: LoadedMap) -> Rect:
        room = self._map_room
        return room.move_to(height=min(overview_height(loaded, room.width), room.height - _ROOM_FOR_WORDS))

    def _map(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        self._map_room, rect = inset(rect, 12), inset(rect, 12)
        if not self._shown:
            words = capital(self.work.problem) or "Making the ground…"
            yield paragraph(centered(rect, rect.width, 110), words, theme.BODY.colored(theme.MUTED), "center")
            return
        canvas, loaded, request = self.app.canvas, self._shown.loaded, self._shown.draft.request
        yield Drawing(cut_top(rect, self._map_rect(loaded).height, gap=6), partial(draw_overview, loaded))
        heading, about = cut_top(rect, 30, gap=2), f"{capital(request.theme)} · {capital(request.objective)}"
        yield label(cut_right(heading, canvas.width(about, theme.SMALL), gap=8), about, theme.SMALL, "right")
        yield Drawing(heading, lambda canvas, rect: canvas.name(loaded.name, rect, theme.HEADING))
        briefing = prose(canvas, Article.room(rect), loaded.parsed.briefing, theme.Style(15), after=0)
        yield Article(rect, [briefing], name=f"briefing of {loaded.name}")

    def _chance(self, rect: Rect) -> Iterator[Widget]:
        work, tuned = self.work, MONSTERS not in self.options.warbands
        chance, target = work.candidate.chance if work.candidate else UNKNOWN, self.options.target if tuned else None
        busy = "Tuning the enemy…" if tuned else "Measuring…"
        note = busy if not work.done else "None comes nearer" if work.missed and tuned else ""
        caption = "CHANCE FOR THE HEROES" if self.options.hotseat else "CHANCE TO WIN"
        yield panel(rect)
        yield Drawing(inset(rect, 12, 10), partial(draw_chance, chance, target, caption, note), tip=_CHANCE_TIP)

    def _sides(self, rect: Rect) -> Iterator[Widget]:
        yield panel(rect)
        if not (battle := self._shown):
            yield from self._clear_warbands(rect)
            return
        rect, looks = inset(rect, 8), theme.side_looks(battle.scenario.sides)
        listed = {side: side_rows(battle.scenario, side, look) for side, look in looks.items()}
        first = min(_SIDE_HEADING + len(listed[HEROES]) * _ROW_HEIGHT, rect.height // 2)
        for (side, look), place in zip(looks.items(), (cut_top(rect, first, gap=8), rect), strict=True):
            heading = inset(cut_top(place, _SIDE_HEADING), 4, 3)
            if side == HEROES or self.options.hotseat:
                build = partial(self._build_warband, battle, side, look)
                why_not, style = "" if self.work.candidate else _NOT_READY, theme.Style(14, "semibold")
                edit = cut_right(heading, 84, gap=6)
                yield Button(edit, "Warband", build, style=style, name=f"warband of {side}", why_not=why_not)
            yield side_badge(cut_left(heading, 20, gap=6), look)
            own = side == HEROES or side in self.options.warbands
            yield Drawing(heading, partial(_draw_name, side_name(side) if own else battle.draft.family.name))
            cards = [partial(self._show_card, side, creature) for creature, _ in listed[side]]
            select, show = partial(self._select_row, side, cards), partial(_call_at, cards)
            rows_shown, selected = [row for _, row in listed[side]], self._selected_rows[side]
            yield ListBox(place, rows_shown, selected, select, show, _ROW_HEIGHT, name=side)

    def _clear_warbands(self, rect: Rect) -> Iterator[Widget]:
        if self.work.problem and self.options.warbands:
            yield Button(centered(rect, 200, 42), "Remove the warbands", partial(self._set, "warbands", {}))

    def _select_row(self, side: str, cards: Sequence[Callable[[], None]], index: int) -> None:
        if self.app.using_keys:
            self._selected_rows = dict.fromkeys(self._selected_rows, -1) | {side: index}
        else:
            cards[index]()

    def _show_card(self, side: str, creature: Creature) -> None:
        self.app.push(CreatureDialog(self.app, side_name(side), self.options.rules, creature))


@dataclass(frozen=True)
class _GeneratedLineup(Lineup):
    """What the warband builder starts from. It has plain kinds for variants, which a saved warband cannot hold."""

    generated: Mapping[str, tuple[Member, ...]] = field(default_factory=dict)

    def members(self, side: str) -> tuple[Member, ...]:
        plain = (each if isinstance(each, Hero) else split_variant(each)[0] for each in self.generated[side])
        return self.warbands.get(side) or tuple(plain)

    def with_map(self, loaded: LoadedMap) -> Lineup:
        return self


def _capitalized(names: Sequence[str]) -> dict[str, str]:
    return {name: capital(name) for name in names}


def _draw_name(name: str, canvas: Canvas, rect: Rect) -> None:
    canvas.name(name, rect)


def _call_at(functions: Sequence[Callable[[], None]], index: int) -> None:
    functions[index]()
