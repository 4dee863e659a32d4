"""A battle in the window, whose creature A has a power for each part of the content language."""

from functools import cache

from msgspec.structs import replace

from game.battle import Battle
from game.model.commands import Use
from game.saves.container import PERSON
from game.ui.battle.match import Match
from game.ui.battle.view.effects import FloatingText
from game.ui.mapview.painter import art_for
from tests.support.battle_window import BattleWindow
from tests.support.diagrams import scenario_from, start_turns
from tests.support.sheets import catalog_from

FIELD = "........ .A...... ........ ........ ........ .......x"
_FREE = 'action = "free", usage = "daily", shape = "personal"'
_AREA = 'action = "free", usage = "daily", shape = "area", size = 1'
_POWERS = {
    "embers": _AREA + ', always = { zone = { damage = "3 fire" }, sustain = "minor" }',
    "frost": _AREA + ', always = { zone = { damage = "3 cold", terrain = "difficult" } }',
    "rampart": _AREA + ', always = { zone = { terrain = "wall" } }',
    "call": _FREE + ', always = { summon = "wolf", name = "Pack" }',
    "release": _FREE + ', always = { remove = ["pack", "embers", "form"] }',
    "grow": _FREE + ', always = { form = true, size = "large", figure = "ogre" }',
    "brace": _FREE + ", always = { stance = true, bonus = { ac = 2 } }",
    "wind": _FREE + ', always = { name = "Wound Up", until = "end of source turn" }',
    "glow": _FREE + ', always = { aura = { radius = 2, damage = "1 fire" }, until = "end of encounter" }',
    "pounce": 'before = { jump = 3 }, damage = "1d4"',
    "mend": 'shape = "close", range = 5, always = { surge = true }',
}


@cache
def _catalog():
    powers = "".join(f"power.{key} = {{ {body} }}\n" for key, body in _POWERS.items())
    return catalog_from("d20", f'{powers}monster.caster = {{ based_on = "goblin", powers = {list(_POWERS)} }}')


def language_match(diagram=FIELD, kinds=None, **more):
    creatures = _catalog().creatures
    scenario = scenario_from(diagram, kinds={"A": creatures["caster"], **(kinds or {})}, **more)
    scenario = replace(scenario, creatures=scenario.creatures | {"wolf": creatures["wolf"]})
    with Battle(scenario) as battle:
        start_turns(battle, "A")
        snapshot = battle.snapshot()
    return Match(scenario, art_for(scenario.board), {"upper": PERSON, "lower": PERSON}, 1, snapshot=snapshot)


class LanguageWindow(BattleWindow):
    def __init__(self, diagram=FIELD, speed=0, **more):
        super().__init__(language_match(diagram, **more), speed=speed)
        self.view = self.battle_screen.view

    def begin(self, power, square=None):
        self.battle_screen.controller.give(Use(power, (), square))

    def use(self, power, square=None):
        self.begin(power, square)
        self.settle()

    def floating_words(self):
        """Plays the animation to its end, and returns all the words that floated."""
        seen = {}

        def done():
            seen.update({each: each.words for each in self.view.animator.effects if isinstance(each, FloatingText)})
            return self.decision

        self.run_until(done, seconds=0.05)
        return list(seen.values())

    @property
    def log(self):
        return [line.text for line in self.view.log.lines]
