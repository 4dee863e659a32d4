"""What the active unit could be told to do, whether or not it can just now."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.battle import Battle, Unit
from game.ecs.queries import aiming
from game.ecs.queries.goals import departure_at
from game.ecs.queries.things import can_touch
from game.model.commands import Delay, Interact, Leave, Ready
from game.model.effects import ApplyStatus
from game.model.errors import Illegal
from game.model.phrases import capital
from game.model.powers import Power
from game.model.scenario import shared_powers
from game.model.turns import MoveKind, Verb
from game.rules.describe.statuses import is_sustain
from game.ui.app import actions
from game.ui.app.actions import Action
from game.ui.battle.aiming import needs_no_aim, picks_creatures
from game.ui.battle.costs import CostTag, cost_tags
from game.ui.battle.odds_words import thing_icon
from game.ui.battle.power_order import in_bar_order, is_weapon
from game.ui.battle.remaining import is_hurt
from game.ui.battle.thing_plans import verb_for
from game.ui.battle.view.power_icons import PowerIcon, icons_for

WindowVerb = Literal["via", "keep"]
MOST_NUMBERED = 9
_GONE = "It no longer has this power"
_HOTKEYS = {**actions.MOVES, "via": actions.WAYPOINT, "keep": actions.KEEP_TURN_OPEN}
_MOST_INTERACTIONS = 2
MOVE_ABILITIES: tuple[MoveKind, ...] = ("shift", "run", "charge")
"""The kinds of move that can be chosen. Walking needs no choosing."""
ABOUT: dict[Verb | WindowVerb, str] = {
    "walk": "Move up to its speed. Leaving a square next to an enemy provokes an opportunity attack.",
    "shift": "A careful step of one square, which provokes nothing.",
    "run": "Move farther than a walk, at a price until its next turn.",
    "charge": "Rush to the nearest square beside an enemy and make a melee basic attack, all in one action.",
    "ready": "Name an attack now. Until the next turn, it waits for an enemy to step within range.",
    "interact": "Takes the cheapest kind of action that is left, and provokes nothing.",
    "delay": "Before acting, move to a later point in the round, and keep it from then on.",
    "via": "Pick a square for a path to go through, in place of the safest way, or for a wall to start or bend at.",
    "keep": "This turn waits for End turn, so that you can attack first and then use something that you have saved.",
}


class Ability(NamedTuple):
    """A power, another verb of the rule set, or a command of the window."""

    verb: Verb | WindowVerb
    power: Power | None = None
    why_not: str = ""
    icon: PowerIcon = PowerIcon("")
    label: str = ""
    verb_label: str = ""
    """The label without the thing's name, for a bar that is short of room."""
    thing: int | None = None
    """What to "interact" with. With none, that verb leaves by an exit."""
    costs: tuple[CostTag, ...] = ()

    @property
    def key(self) -> str:
        """What stays the same about it through a turn."""
        return f"power {self.power.key}" if self.power else self.name if self.thing is None else f"thing {self.thing}"

    @property
    def name(self) -> str:
        return self.power.name if self.power else self.label or capital(self.verb)

    @property
    def untargeted(self) -> bool:
        return needs_no_aim(self.power) if self.power else self.verb == "interact"

    @property
    def picks_creatures(self) -> bool:
        return self.power is not None and picks_creatures(self.power)


class Row(NamedTuple):
    """The buttons of a row of the bar, each as it was when it first came in this turn. None leaves before it ends."""

    opening: tuple[Ability, ...]
    """Those that the turn began with."""
    later: tuple[Ability, ...] = ()

    @property
    def all(self) -> tuple[Ability, ...]:
        return self.opening + self.later

    def with_more(self, abilities: Sequence[Ability]) -> "Row":
        keys = {each.key for each in self.all}
        return self._replace(later=(*self.later, *(each for each in abilities if each.key not in keys)))


class Abilities:
    """A unit's abilities. Its own powers are `numbered`, and the rest are `actions`, of which a few matter now."""

    def __init__(self, battle: Battle, unit: Unit, earlier: "Abilities | None" = None) -> None:
        """`earlier` is from the same turn, and its buttons keep their places."""
        self._battle, self._unit = battle, unit
        powers = [power for power in unit.powers if not power.triggers]
        self._icons = icons_for(unit.creature, unit.powers, shared_powers(battle.scenario))
        usable = {power.key: self._of_power(power) for power in powers}
        general = [usable[power.key] for power in powers if power.group == "action" or is_sustain(power)]
        first, rest = ([usable[power.key] for power in part] for part in in_bar_order(unit))
        self.unsustained = [each for each in general if is_sustain(each.power) and not each.why_not]
        """What would keep an effect from ending with this turn."""
        self.for_the_dying = [each.power for each in general if each.power and _is_aid(each) and not each.why_not]
        self.interactions = self._interactions()
        """Leaving by the exit that it is on, and working each door and prop next to it."""
        self.readiable = [each for each in first + rest if each.power and not battle.refusal(Ready(each.power.key))]
        others = [*self.interactions, *self._moves(), *rest, *general, *self._waits()]
        self.by_key = {each.key: each for each in first + others}

        self.top: Row = earlier.top.with_more(first) if earlier else Row(tuple(first[:MOST_NUMBERED]))
        self.top = self.top._replace(later=self.top.later[: MOST_NUMBERED - len(self.top.opening)])
        self.may_gain_one: bool = earlier.may_gain_one if earlier else any(map(self._grants_a_power, first))
        """One of its powers would give it another, for which the bar keeps room."""
        numbered = [each.key for each in self.top.all]
        self.numbered = [self.by_key.get(each.key, each._replace(why_not=_GONE)) for each in self.top.all]
        self.actions = [each for each in others + first if each.key not in numbered and self._has_a_use(each)]

        mattering = [each for each in general if self._matters(each)]
        mattering.sort(key=lambda each: not (each.power and each.power.grants_action))
        mattering += self.interactions[:_MOST_INTERACTIONS]
        mattering += [each for each in first if each.key not in numbered and not is_weapon(each.power)]
        self.lower: Row = earlier.lower.with_more(mattering) if earlier else Row(tuple(mattering))

    def _grants_a_power(self, ability: Ability) -> bool:
        effects = ability.power.effects if ability.power and not ability.why_not else ()
        keys = [key for each in effects if isinstance(each, ApplyStatus) for key in each.status_effect.powers]
        return any(not (power.triggers or is_sustain(power)) for power in map(self._unit.power, keys))

    def _has_a_use(self, ability: Ability) -> bool:
        """Returns False for an action such as standing up or escaping, unless the creature has need of it."""
        power = ability.power
        if power is None or power.group != "action" or not {*power.needs} - {"surge"}:
            return True
        return not (self._battle.attack_refusal(self._unit, power) or self._why_no_target(power))

    def _matters(self, ability: Ability) -> bool:
        """Returns whether the moment calls for an action that every creature has."""
        power, unit = ability.power, self._unit
        assert power
        if power.grants_action:
            return bool(unit.uses_left(power))
        if ability.why_not:
            return False
        if _is_aid(ability):
            return self.can_help_now(power)
        return is_hurt(unit) if "surge" in power.needs else bool(power.needs)

    def hotkey_for(self, ability: Ability) -> Action | None:
        if ability.key in (keys := [each.key for each in self.numbered]):
            return actions.POWERS[keys.index(ability.key)]
        if power := ability.power:
            recovers = actions.SECOND_WIND if "surge" in power.needs else None
            return None if power.group != "action" else actions.ACTION_POINT if power.grants_action else recovers
        if ability.verb == "interact" and ability.thing is None:
            return actions.LEAVE
        return actions.INTERACT if ability == self.nearest_interaction else _HOTKEYS.get(ability.verb)

    @property
    def nearest_interaction(self) -> Ability | None:
        return next((each for each in self.interactions if each.thing is not None), None)

    def working(self, thing: Unit) -> Ability | None:
        """Returns the ability to work a door or a prop, from wherever that can be done."""
        verb = verb_for(self._battle, thing)
        icon = PowerIcon(thing_icon(thing))
        return Ability("interact", None, "", icon, f"{verb} {thing.name}", verb, thing.id) if verb else None

    def _interactions(self) -> list[Ability]:
        battle, unit = self._battle, self._unit
        near = [self.working(thing) for thing in battle.props.values() if can_touch(battle.view, unit.space, thing)]
        found = [each for each in near if each and each.thing is not None and not battle.refusal(Interact(each.thing))]
        if not (departure := departure_at(battle.view, unit.side, unit.space)):
            return found
        verb = "Retreat" if departure == "retreated" else "Leave"
        return [Ability("interact", None, capital(battle.refusal(Leave()) or ""), PowerIcon("exit"), verb), *found]

    def _why_no_target(self, power: Power) -> str:
        """Returns why a power for the dying, or for those that it holds, has nobody to be used on."""
        battle, unit = self._battle, self._unit
        if "dying" in power.needs and not any(map(self._is_dying_ally, battle.creatures.values())):
            return "No ally is dying"
        if {"held", "held_earlier"} & set(power.needs) and not any(aiming.uses(battle.view, unit, power)):
            return "It holds nobody" if "held" in power.needs else "No earlier hold"
        return ""

    def _of_power(self, power: Power) -> Ability:
        why_not = self._battle.power_refusal(power) or self._why_no_target(power)
        costs = cost_tags(self._battle, self._unit, power)
        return Ability("use", power, capital(why_not), self._icons[power.key], costs=costs)

    def can_help_now(self, power: Power) -> bool:
        """Returns whether a power for the dying reaches someone who needs it."""
        return any(not is_stable(self._battle.units[each]) for use in self._battle.uses(power) for each in use.targets)

    def _is_dying_ally(self, other: Unit) -> bool:
        return other.side == self._unit.side and not (other.up or other.dead)

    def _moves(self) -> Iterator[Ability]:
        for move_kind in MOVE_ABILITIES:
            if move_kind in self._battle.rules.verbs:
                yield Ability(move_kind, None, self._why_no_move(move_kind), PowerIcon(move_kind))
        yield Ability("via", None, self._why_no_move("walk"), PowerIcon("pinned"), "Waypoint")

    def _why_no_move(self, move_kind: MoveKind) -> str:
        try:
            self._battle.reach(move_kind)
        except Illegal as illegal:
            return capital(str(illegal))
        return ""

    def _waits(self) -> Iterator[Ability]:
        battle = self._battle
        if "delay" in battle.rules.verbs:
            later = battle.later_slots()
            why_not = battle.refusal(Delay(later[0].unit if later else self._unit.id))
            yield Ability("delay", None, capital(why_not or ""), PowerIcon("delay"))
        if "ready" in battle.rules.verbs:
            yield Ability("ready", None, "" if self.readiable else "No attack is left to ready", PowerIcon("ready"))


def is_stable(unit: Unit) -> bool:
    return "death_saves" in unit.capabilities.cannot


def _is_aid(ability: Ability) -> bool:
    return ability.power is not None and "dying" in ability.power.needs


DRAW_WALL = Ability("via", None, "", PowerIcon("wall"), "Draw it")
KEEP_OPEN = Ability("keep", None, "", PowerIcon("pause"), "Keep turn open")
