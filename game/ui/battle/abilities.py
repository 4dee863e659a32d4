"""What the active unit could be told to do, whether or not it can just now."""

from typing import NamedTuple

from game.battle import Battle, Unit
from game.ecs.queries.goals import departure_at
from game.ecs.queries.things import can_touch
from game.model.commands import Delay, Interact, Leave, Ready
from game.model.errors import Illegal
from game.model.phrases import capital
from game.model.powers import MELEE, RANGED, Power
from game.model.scenario import shared_powers
from game.model.turns import MoveKind, Verb
from game.rules.describe.statuses import is_sustain
from game.ui.app import actions
from game.ui.app.actions import Action
from game.ui.battle.aiming import needs_no_aim, picks_creatures
from game.ui.battle.odds_words import thing_icon
from game.ui.battle.thing_plans import verb_for
from game.ui.battle.view.icons import power_icon

MOST_NUMBERED = 9
_MOST_INTERACTIONS = 2
MOVE_ABILITIES: tuple[MoveKind, ...] = ("shift", "run", "charge")
"""The kinds of move that have a button. Walking needs none."""
ABOUT: dict[Verb, str] = {
    "walk": "Move up to its speed. Leaving a square next to an enemy provokes an opportunity attack.",
    "shift": "A careful step of one square, which provokes nothing.",
    "run": "Move farther than a walk, at a price until its next turn.",
    "charge": "Rush to the nearest square beside an enemy and make a melee basic attack, all in one action.",
    "ready": "Name an attack now. Until the next turn, it waits for an enemy to step within range.",
    "interact": "Takes the cheapest kind of action that is left, and provokes nothing.",
    "delay": "Before acting, move to a later point in the round, and keep it from then on.",
}


class Ability(NamedTuple):
    """A power, or another verb of the rule set."""

    verb: Verb
    power: Power | None = None
    why_not: str = ""
    icon: str = ""
    label: str = ""
    verb_label: str = ""
    """The label without the thing's name, for a bar that is short of room."""
    thing: int | None = None
    """What to "interact" with. With none, that verb leaves by an exit."""

    @property
    def name(self) -> str:
        return self.power.name if self.power else self.label or capital(self.verb)

    @property
    def untargeted(self) -> bool:
        return needs_no_aim(self.power) if self.power else self.verb == "interact"

    @property
    def picks_creatures(self) -> bool:
        return self.power is not None and picks_creatures(self.power)


class Abilities:
    """A unit's abilities: its own powers are `numbered`, and `actions` holds the rest, the most urgent first."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self._battle, self._unit, verbs = battle, unit, battle.rules.verbs
        usable = [self._of_power(power) for power in unit.powers if not power.triggers]
        own = [each for each in usable if each.power and each.power.group != "action" and not is_sustain(each.power)]
        common = sorted([each for each in usable if each not in own], key=_urgency)
        self.unsustained = [each for each in common if is_sustain(each.power) and not each.why_not]
        """What would keep an effect from ending with this turn."""
        aids = [each for each in common if each.power and "dying" in each.power.needs]
        self.for_the_dying = [each.power for each in aids if each.power and not each.why_not]
        self._not_needed = [each for each in aids if each.power and not self._can_help_now(each.power)]
        self.urgent = [each for each in aids if each not in self._not_needed] + self.unsustained
        # A plain click makes a basic attack anyway, so those are the first to lose their numbers.
        numbered = sorted(own, key=_is_basic)[:MOST_NUMBERED]
        self.numbered = [each for each in own if each in numbered]
        unnumbered = sorted([each for each in own if each not in numbered], key=_is_basic)
        self.interactions = self._interactions()
        """Leaving by the exit that it is on, and working each door and prop next to it."""
        self.essential = (
            self.interactions[:_MOST_INTERACTIONS] + self.urgent + [each for each in unnumbered if not _is_basic(each)]
        )
        """The actions that the bar makes room for."""
        self.move_kinds = [self._of_move(move_kind) for move_kind in MOVE_ABILITIES if move_kind in verbs]
        self.actions = list(dict.fromkeys(self.essential + self.interactions + common + unnumbered))
        self.readiable = [each for each in own if each.power and not battle.refusal(Ready(each.power.key))]
        if "delay" in verbs:
            later = battle.later_slots()
            why_not = battle.refusal(Delay(later[0].unit if later else unit.id))
            self.actions.append(Ability("delay", None, capital(why_not or ""), "delay"))
        if "ready" in verbs:
            self.actions.append(Ability("ready", None, "" if self.readiable else "No attack is left to ready", "ready"))

    @property
    def on_bar(self) -> list[Ability]:
        """The actions that get a button, room allowing: all but the situational ones that cannot be used now."""
        hidden = [each for each in self.actions if each.why_not and _is_situational(each)] + self._not_needed
        return [each for each in self.actions if each in self.essential or each not in hidden]

    def hotkey_for(self, ability: Ability) -> Action | None:
        """Returns the key of Leave, or of the first thing that it can work."""
        if ability.verb == "interact" and ability.thing is None:
            return actions.LEAVE
        return actions.INTERACT if ability == self.nearest_interaction else None

    @property
    def nearest_interaction(self) -> Ability | None:
        return next((each for each in self.interactions if each.thing is not None), None)

    def working(self, thing: Unit) -> Ability | None:
        """Returns the ability to work a door or a prop, from wherever that can be done."""
        verb = verb_for(self._battle, thing)
        return (
            Ability("interact", None, "", thing_icon(thing), f"{verb} {thing.name}", verb, thing.id) if verb else None
        )

    def _interactions(self) -> list[Ability]:
        battle, unit = self._battle, self._unit
        near = [self.working(thing) for thing in battle.props.values() if can_touch(battle.view, unit.space, thing)]
        found = [each for each in near if each and each.thing is not None and not battle.refusal(Interact(each.thing))]
        if not (departure := departure_at(battle.view, unit.side, unit.space)):
            return found
        verb = "Retreat" if departure == "retreated" else "Leave"
        return [Ability("interact", None, capital(battle.refusal(Leave()) or ""), "exit", verb), *found]

    def _of_power(self, power: Power) -> Ability:
        why_not = self._battle.power_refusal(power)
        if not why_not and {"held", "held_earlier"} & set(power.needs) and not self._battle.uses(power):
            why_not = "It holds nobody" if "held" in power.needs else "No earlier hold"
        if (
            not why_not
            and "dying" in power.needs
            and not any(map(self._is_dying_ally, self._battle.creatures.values()))
        ):
            why_not = "No ally is dying"
        return Ability("use", power, capital(why_not or ""), power_icon(power, shared_powers(self._battle.scenario)))

    def _can_help_now(self, power: Power) -> bool:
        return any(not is_stable(self._battle.units[each]) for use in self._battle.uses(power) for each in use.targets)

    def _is_dying_ally(self, other: Unit) -> bool:
        return other.side == self._unit.side and not (other.up or other.dead)

    def _of_move(self, move_kind: MoveKind) -> Ability:
        try:
            self._battle.reach(move_kind)
        except Illegal as illegal:
            return Ability(move_kind, None, capital(str(illegal)), move_kind)
        return Ability(move_kind, icon=move_kind)


def is_stable(unit: Unit) -> bool:
    return "death_saves" in unit.capabilities.cannot


def _is_basic(ability: Ability) -> bool:
    return ability.power is not None and ability.power.key in (MELEE, RANGED)


def _is_situational(ability: Ability) -> bool:
    return ability.power is not None and bool(set(ability.power.needs) - {"surge"})


def _urgency(ability: Ability) -> tuple[bool, bool, bool]:
    situational, limited = _is_situational(ability), ability.power is not None and ability.power.usage != "at_will"
    return situational and bool(ability.why_not), not situational, not limited
