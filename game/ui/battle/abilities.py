"""What the active unit could be told to do, whether or not it can just now."""

from typing import NamedTuple

from game.battle import Battle, Unit
from game.model.commands import Delay, Ready
from game.model.errors import Illegal
from game.model.phrases import capital
from game.model.powers import AREAS, Power
from game.model.turns import MoveKind, Verb
from game.ui.battle.view.icons import power_icon

MOST_NUMBERED = 9
MOVE_ABILITIES: tuple[MoveKind, ...] = ("shift", "run", "charge")
"""The kinds of move that have a button. Walking needs none."""
ABOUT: dict[Verb, str] = {
    "walk": "Move up to its speed. Leaving a square next to an enemy provokes an opportunity attack.",
    "shift": "A careful step of one square, which provokes nothing.",
    "run": "Move farther than a walk, at a price until its next turn.",
    "charge": "Rush to the nearest square beside an enemy and make a melee basic attack, all in one action.",
    "ready": "Name an attack now. Until the next turn, it waits for an enemy to step within range.",
    "delay": "Before acting, move to a later point in the round, and keep it from then on.",
}


class Ability(NamedTuple):
    """A power, or another verb of the rule set."""

    verb: Verb
    power: Power | None = None
    why_not: str = ""

    @property
    def name(self) -> str:
        return self.power.name if self.power else capital(self.verb)

    @property
    def icon(self) -> str:
        return power_icon(self.power) if self.power else self.verb

    @property
    def untargeted(self) -> bool:
        return self.power is not None and self.power.shape in ("personal", "close_burst")

    @property
    def picks_creatures(self) -> bool:
        return self.power is not None and self.power.shape not in AREAS and not self.untargeted


class Abilities:
    """A unit's abilities: its own powers are `numbered`, and `actions` holds the rest, the most urgent first."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self._battle, verbs = battle, battle.rules.verbs
        usable = [self._of_power(power) for power in unit.powers if not power.triggers]
        own = [each for each in usable if each.power and each.power.group != "action"]
        common = [each for each in usable if each not in own]
        self.numbered = own[:MOST_NUMBERED]
        self.move_kinds = [self._of_move(move_kind) for move_kind in MOVE_ABILITIES if move_kind in verbs]
        self.actions = own[MOST_NUMBERED:] + sorted(common, key=_urgency)
        self.readiable = [each for each in own if each.power and not battle.refusal(Ready(each.power.key))]
        if "delay" in verbs:
            later = battle.later_slots()
            why_not = battle.refusal(Delay(later[0].unit if later else unit.id))
            self.actions.append(Ability("delay", None, capital(why_not or "")))
        if "ready" in verbs:
            self.actions.append(Ability("ready", None, "" if self.readiable else "No attack is left to ready"))

    @property
    def on_bar(self) -> list[Ability]:
        """The actions that get a button, room allowing: all but the situational ones that cannot be used now."""
        return [each for each in self.actions if not (each.why_not and _is_situational(each))]

    def _of_power(self, power: Power) -> Ability:
        why_not = self._battle.power_refusal(power)
        if not why_not and {"held", "held_earlier"} & set(power.needs) and not self._battle.uses(power):
            why_not = "It holds nobody" if "held" in power.needs else "No earlier hold"
        return Ability("use", power, capital(why_not or ""))

    def _of_move(self, move_kind: MoveKind) -> Ability:
        try:
            self._battle.reach(move_kind)
        except Illegal as illegal:
            return Ability(move_kind, None, capital(str(illegal)))
        return Ability(move_kind)


def _is_situational(ability: Ability) -> bool:
    return ability.power is not None and bool(set(ability.power.needs) - {"surge"})


def _urgency(ability: Ability) -> tuple[bool, bool, bool]:
    situational, limited = _is_situational(ability), ability.power is not None and ability.power.usage != "at_will"
    return situational and bool(ability.why_not), not situational, not limited
