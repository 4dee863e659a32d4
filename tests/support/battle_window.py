"""A battle in the window, played through real events."""

import math
import time

from msgspec.structs import replace

from game.saves.container import PERSON
from game.ui.app.loop import FRAME_SECONDS
from game.ui.battle.decisions import Deployment, Placement, Reaction
from game.ui.battle.match import Match
from game.ui.mapview.painter import art_for
from game.ui.screens.navigation import battle_screen
from game.ui.screens.result import ResultScreen
from game.ui.widgets.screens import Confirm
from tests.support.diagrams import battle_from, unit
from tests.support.window import Window


def match_from(diagram, rules="d20", *, lower=PERSON, upper=PERSON, **more):
    """At the first turn of a battle drawn as in `diagrams`."""
    return match_of(battle_from(diagram, rules, **more), lower=lower, upper=upper)


def match_of(battle, *, lower=PERSON, upper=PERSON):
    """Goes on from a battle, which it closes."""
    with battle:
        scenario, snapshot = battle.scenario, battle.snapshot()
    return Match(scenario, art_for(scenario.board), {"upper": upper, "lower": lower}, 1, snapshot=snapshot)


class BattleWindow(Window):
    """A place is a square, or a creature's name."""

    def __init__(self, match, size=(1024, 640), speed=0, ends_turns=False):
        def first_screen(app):
            app.settings = replace(app.settings, animation_speed=speed, ends_turns=ends_turns)
            return battle_screen(app, match)

        self.match, self.battle = match, match.battle
        super().__init__(first_screen, size)
        self.battle_screen = self.screen
        self.settle()

    @property
    def decision(self):
        return self.battle_screen.controller.decision

    @property
    def over(self):
        return isinstance(self.screen, ResultScreen)

    @property
    def hover(self):
        return self.battle_screen.hover

    def frame(self, seconds=FRAME_SECONDS):
        """Time here is make-believe, but the disk's is not."""
        while self.match.saving:
            time.sleep(0.001)
        return super().frame(seconds)

    def unit(self, name):
        return unit(self.battle, name)

    def assert_not_stuck(self):
        """Unless the battle has been left, closing any dialogs leads to a decision or to its end."""
        if self.app.running and self.battle_screen in self.app.screens:
            while self.screen is not self.battle_screen and not self.over:
                self.press("escape")
            self.settle()
            assert self.over or self.decision

    def commands(self):
        return [played.command for played in self.match.history]

    def settle(self):
        """Until a person is asked and the camera rests, or another screen shows."""
        camera = self.battle_screen.view.camera
        self.run_until(lambda: self.screen is not self.battle_screen or (self.decision and not camera.gliding))

    def wait_for_estimate(self):
        while self.screen.has_idle_work():
            self.app.idle(math.inf)
        self.frame()
        return self.decision.estimates.get(self.hover.plan)

    def pixel(self, place):
        square = self.unit(place).space.square if isinstance(place, str) else place
        return tuple(map(int, self.battle_screen.view.camera.center_of(square)))

    def edge_pixel(self, first, second):
        """Just on the first square's side of the edge between two."""
        (x, y), (far_x, far_y) = self.pixel(first), self.pixel(second)
        return round(x + (far_x - x) * 0.44), round(y + (far_y - y) * 0.44)

    def point_at(self, place):
        self.point(self.pixel(place))

    def click_on(self, place):
        self.click(self.pixel(place))
        self.settle()

    def key(self, *names):
        for name in names:
            self.press(name)
            self.settle()

    def button(self, name):
        self.click(name)
        self.settle()

    def action(self, name):
        """Picks from the More menu."""
        self.button("More")
        self.button(name)

    def play_out(self, decide, most=400):
        for _ in range(most):
            if self.over:
                return
            decide(self)
        raise AssertionError(f"the battle does not end: {self.texts}")


def _step_toward(window, enemy):
    """The end of a walk that is nearest an enemy."""
    ends = sorted(window.decision.moves.ends.get("walk", ()))
    return min(ends, key=lambda end: (end[0] - enemy[0]) ** 2 + (end[1] - enemy[1]) ** 2, default=None)


def _nearest_enemy(window):
    units = (window.battle.unit_at(square) for square in window.decision.stops())
    return next(each for each in units if each.capabilities.conscious).space.square


def by_mouse(window):
    """One decision: attack the nearest enemy, or else walk toward it, and end the turn."""
    decision = window.decision
    if isinstance(window.screen, Confirm):
        window.button("End turn")
    elif name := {Deployment: "Begin", Reaction: "React", Placement: "Stay put"}.get(type(decision)):
        window.button(name)
    elif decision.plan(enemy := _nearest_enemy(window)).commands:
        window.click_on(enemy)
    elif end := _walk_end(window, enemy):
        window.click_on(end)
    else:
        window.button("End turn")


def _walk_end(window, enemy):
    attacked = window.battle.turn.budget.standard == 0
    return None if attacked else _step_toward(window, enemy)


def by_keys(window):
    """The same decisions as `by_mouse`."""
    decision = window.decision
    if isinstance(window.screen, Confirm):
        window.key("return")
    elif isinstance(decision, Placement):
        window.key("tab", "return")
    elif isinstance(decision, Deployment | Reaction):
        window.key("y" if isinstance(decision, Reaction) else "e")
    elif decision.plan(enemy := _nearest_enemy(window)).commands:
        while window.battle_screen.controller.cursor.square != enemy:
            window.key("tab")
        window.key("return")
    elif end := _walk_end(window, enemy):
        across, down = end[0] - decision.unit.space.x, end[1] - decision.unit.space.y
        window.key("home", *["right"] * across, *["left"] * -across, *["down"] * down, *["up"] * -down, "return")
    else:
        window.key("e")
