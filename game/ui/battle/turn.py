"""The decision of a unit's own turn."""

from dataclasses import replace
from functools import cached_property

from game.battle import Battle, Unit
from game.ecs.components import Footprint
from game.ecs.queries.goals import escorted
from game.grid.board import WALKABLE
from game.grid.space import Path, Square, distance
from game.model.commands import MOVES, Delay, Leave, Use
from game.model.effects import GrantMove
from game.model.forecasts import Odds
from game.model.heroes import POTION
from game.model.powers import Power
from game.model.prompts import Acting
from game.model.turns import first_step
from game.ui.battle import plans, thing_plans
from game.ui.battle.abilities import MOVE_ABILITIES, Abilities, Ability, is_stable
from game.ui.battle.aiming import aiming_hint, drawn_wall, picks_creatures, plan_aimed, use_at
from game.ui.battle.attack_plans import plan_attack, plan_charge_on, plan_reaching
from game.ui.battle.costs import spending_of_plan, spending_of_power, spending_of_verb
from game.ui.battle.decisions import Aiming, Commands
from game.ui.battle.move_options import MoveOptions
from game.ui.battle.plans import Plan, Spending, refused
from game.ui.battle.remaining import remaining
from game.ui.battle.stage_plans import plan_stages_at, plan_stages_on
from game.ui.battle.turn_marks import Marks, charge_marks, leads_to_decisions, move_marks, power_marks, stage_marks
from game.ui.battle.view.highlights import Highlight
from game.ui.battle.view.markup import Tag
from game.ui.mapview.darkness import HiddenSquares
from game.ui.mapview.known_map import known_ground

_NO_ENEMY = "No enemy is in reach"


class TurnDecision(Aiming):
    """What to do on a unit's turn. With no ability chosen, a square means a move and an enemy an attack."""

    def __init__(self, battle: Battle, prompt: Acting, last: "TurnDecision | None" = None) -> None:
        """`last` is the one before. If it was of the same turn, its buttons keep their places."""
        super().__init__(battle, battle.units[prompt.unit])
        self.number: int = battle.turn.number
        earlier = last if last and (last.number, last.unit.id) == (self.number, self.unit.id) else None
        self.abilities: Abilities = Abilities(battle, self.unit, earlier.abilities if earlier else None)
        self.kept_open: bool = earlier is not None and earlier.kept_open
        """The player has asked that this turn not end itself."""
        self.chosen: Ability | None = None
        self.pointed: Ability | None = None
        """The ability whose button the mouse is on."""
        self.legs: tuple[Path, ...] = ()
        """The path as far as each waypoint."""
        self.pinning = False
        """The next click sets a waypoint."""
        self._move_options: dict[object, MoveOptions] = {}
        self._marked_cache: dict[object, Marks] = {}
        # Worked out now, since the bar reads these outside any task.
        self.budget = battle.turn.budget
        self.remaining = remaining(battle)
        self.unused_attack = self._find_unused_attack()
        self.can_leave = not battle.refusal(Leave())
        self.attacked = bool(battle.power_refusal(self.unit.melee))
        """The action that an attack needs is gone."""

    @property
    def choices(self) -> object:
        return self.ability, self.picked, self.legs, self.pinning, self.wall_turns, self.chosen, self.kept_open

    @property
    def ability(self) -> Ability | None:
        """The ability that is previewed."""
        return self.pointed or self.chosen

    @property
    def power(self) -> Power | None:
        return self.ability.power if self.ability else None

    @property
    def moves(self) -> MoveOptions:
        verb = self.ability.verb if self.ability else None
        move_kinds = tuple(
            kind for kind in MOVES if kind in self.battle.rules.verbs and (verb not in MOVES or kind == verb)
        )
        if (move_kinds, self.legs) not in self._move_options:
            self._move_options[move_kinds, self.legs] = MoveOptions(
                self.battle, self.unit, move_kinds, self.legs[-1] if self.legs else ()
            )
        return self._move_options[move_kinds, self.legs]

    @property
    def moving(self) -> bool:
        """Whether a click on the ground is a move."""
        return self.ability is None or self.ability.verb in MOVES

    def _find_unused_attack(self) -> tuple[Power, Unit] | None:
        """Returns an attack that it could make from where it stands, with nothing used up, and on whom."""
        battle = self.battle
        for power in plans.attacks_left(battle, self.unit):
            free = power.action == "standard" and power.usage == "at_will" and not power.mana
            for enemy in plans.enemies_of(battle, self.unit) if free else ():
                if plans.best_odds(battle, self.unit, power, enemy):
                    return power, enemy
        return None

    @property
    def reminders(self) -> list[str]:
        """Sentences on what would be lost by ending the turn now."""
        name, unsustained = self.unit.name, self.abilities.unsustained
        found = [f"{name} has not used {each.name}, so that effect will end." for each in unsustained]
        if self.unused_attack:
            power, enemy = self.unused_attack
            found.append(f"{name} can still attack {enemy.name} with {power.name}.")
        if self.can_leave and name in (escorted(self.unit.scenario, self.unit.side) or [name]):
            found.append(f"{name} is on the exit, and can still leave.")
        return found

    @property
    def help_line(self) -> str:
        ability = self.ability
        if self.pinning:
            return f"Pick a square for the {'wall' if self.lays_wall else 'path'} to go through."
        if self.lays_wall and self.legs:
            return "Pick where the wall ends, or draw it through another square first."
        if ability is None and self.attacked:
            reasons = [reason.words for reason in self.remaining.reasons]
            return " ".join(f"{words}." for words in reasons[:2]) or "End the turn when you are ready."
        if ability is None:
            attacks = plans.attacks_left(self.battle, self.unit)
            if self.moves.reaches:
                return "Pick a square to move to, or an enemy to attack." if attacks else "Move, or end the turn."
            return "Pick an enemy to attack, or end the turn." if attacks else "End the turn when you are ready."
        if ability != self.chosen:
            return f"Click to {'use' if self.is_instant(ability) else 'choose'} {ability.name}."
        if ability.untargeted or self._only_use(ability.power):
            verb = "use" if ability.power else "do"
            return self._marked().help_line or f"Click the board, or choose {ability.name} again, to {verb} it."
        if ability.power:
            return aiming_hint(ability.power)
        if ability.verb == "delay":
            return "Pick the creature to act after, on the board or in the order."
        return f"Pick a {'target' if ability.verb == 'charge' else 'square'}."

    # Choosing

    def choose(self, ability: Ability, previewed: bool = False) -> Commands | str:
        """Chooses an ability. Choosing it again uses it if it needs no more aiming, turns a wall, or else drops it.

        An instant one is used at once if it has been `previewed` already, and an action point always.
        """
        if ability.why_not:
            return ability.why_not
        again, self.pointed = ability == self.chosen, None
        if not again:
            self.chosen, self.picked, self.legs, self.pinning, self.wall_turns = ability, (), (), False, 0
        aimed = ability.untargeted or self.picked or self._only_use(ability.power)
        is_action_point = ability.power and ability.power.group == "action" and ability.power.grants_action
        if (
            aimed
            and (again or ((previewed or is_action_point) and self.is_instant(ability)))
            and (plan := self.plan(None))
        ):
            return plan.refusal or plan.commands
        if again and ability.power and ability.power.shape == "wall":
            self.wall_turns += 1
        elif again:
            self.chosen, self.legs, self.pinning = None, (), False
        return ()

    def is_instant(self, ability: Ability) -> bool:
        """Returns whether one click on its button does it: there is nothing to aim, and it is no attack."""
        if (power := ability.power) is None:
            return ability.thing is not None
        if leads_to_decisions(power) and (
            plans.attacks_in(self.unit, power) or stage_marks(self.battle, self.unit, power).help_line
        ):
            return False
        return not power.offensive and bool(ability.untargeted or self._only_use(power))

    def _only_use(self, power: Power | None) -> Use | None:
        """Returns the use of a power that leaves no choice of target, such as a potion with no ally near."""
        if power is None or not picks_creatures(power):
            return None
        is_drunk = power.source == POTION and power.affects == "allies"
        if not (power.nearest or is_drunk or {"holder", "held", "held_earlier"} & {*power.needs}):
            return None
        uses = [use for use in self.battle.uses(power) if all(each in self.battle.creatures for each in use.targets)]
        return uses[0] if len(uses) == 1 else None

    def can_preview(self, ability: Ability) -> bool:
        """Returns whether pointing at its button may show it on the board. That must not disturb a half-made choice."""
        is_command = ability.verb in ("via", "keep", "ready")
        return not (ability.why_not or is_command or self.picked or self.legs or self.pinning or self.wall_turns)

    def spending(self, plan: Plan | None) -> Spending | None:
        """Returns what a plan would use up or, with none, the previewed ability."""
        if plan and plan.commands:
            return plan.spending
        if (ability := self.ability) is None:
            return None
        if ability.power:
            return spending_of_power(self.battle, self.unit, ability.power)
        kinds = [kind for kind in MOVE_ABILITIES if kind == ability.verb]
        return spending_of_verb(self.battle, self.unit, first_step(self.unit.creature, kinds[0])) if kinds else None

    @property
    def lays_wall(self) -> bool:
        return self.chosen is not None and self.chosen.power is not None and self.chosen.power.shape == "wall"

    def pin(self, square: Square) -> Commands | str:
        """Fixes a path, or a wall, as far as a square."""
        if self.lays_wall and self.power:
            wall = drawn_wall(self.legs[-1] if self.legs else (), square, self.power.size)
            if refusal := self.battle.refusal(Use(self.power.key, wall=wall)):
                return refusal
            self.legs, self.pinning = tuple(dict.fromkeys((*self.legs, wall))), False
            return ()
        move = self.moves.move_to(square) if self.moving else None
        if move is None:
            return "A waypoint must be within reach"
        self.legs, self.pinning = tuple(dict.fromkeys((*self.legs, move.path))), False
        return ()

    def toggle_pinning(self) -> None:
        """Switches waypoint mode, dropping any chosen ability that is not a move or a wall."""
        if not (self.moving or self.lays_wall):
            self.chosen = None
        self.picked, self.pinning = (), not self.pinning

    def click(self, square: Square, door: int | None = None) -> Commands | str:
        return self.pin(square) if self.pinning else super().click(square, door)

    def back(self) -> bool:
        before = self.choices
        if self.pinning:
            self.pinning = False
        elif self.picked or self.legs:
            self.picked, self.legs = self.picked[:-1], self.legs[:-1]
        else:
            self.chosen = None
        return self.choices != before

    def stops(self) -> list[Square]:
        """Returns the creatures, and only then the nearest props and doors. A power for enemies skips the allies."""
        stops = list(dict.fromkeys(super().stops() + thing_plans.thing_stops(self.battle, self.unit)))
        if not (self.power and picks_creatures(self.power) and self.power.affects == "enemies"):
            return stops
        allies = {each.space.square for each in self.battle.creatures.values() if each.side == self.unit.side}
        return [stop for stop in stops if stop not in allies or stop in self.tagged_units()] or stops

    # What a square means

    @cached_property
    def hidden(self) -> HiddenSquares:
        """The squares that are drawn dark, which include the walls between dark rooms."""
        return known_ground(self.battle.scenario, self.battle.view.entities_with(Footprint)).hidden

    @cached_property
    def stay(self) -> Plan:
        return plans.plan_stay(self.battle, self.unit)

    def _completed(self, plan: Plan) -> Plan:
        if not plan.commands or plan.spending:
            return plan
        spending, left = spending_of_plan(self.battle, plan)
        moves_after = any(
            _offers_a_move(self.unit.power(each.power)) for each in plan.stages if each.unit == self.unit.id
        )
        ends_turn = left is not None and not (left.reasons or moves_after or self._first_targets(plan))
        return replace(plan, spending=spending, ends_turn=ends_turn, saved=left.saved if left else ())

    def _plan(self, square: Square | None) -> Plan | None:
        ability, target = self.ability, self.battle.unit_at(square) if square else None
        if ability and ability.power:
            return self._plan_power(ability.power, square, target)
        if ability and ability.thing is not None:
            return self._plan_working(ability.thing)
        if ability and ability.verb == "interact":
            return thing_plans.plan_leaving(self.battle, self.unit)
        if square is None:
            return None
        if ability and ability.verb == "delay":
            return plans.plan_other(self.battle, self.unit, Delay(target.id)) if target else None
        if ability and ability.verb == "charge":
            return plan_charge_on(self.battle, self.unit, target) if target else None
        is_enemy = target is not None and target.up and target.side != self.unit.side
        if target and (is_enemy or target.capabilities.conscious) and not (self.legs and target.id == self.unit.id):
            return self._plan_creature(target)
        if target and not (ability or self.legs) and (aid := self._plan_aid(target)):
            return aid
        return self._plan_ground(square)

    def _plan_ground(self, square: Square) -> Plan:
        """Plans for a square with nobody on it: for its prop or door, or else a move."""
        battle, plain = self.battle, self.ability is None
        if plain and (thing := thing_plans.thing_in_the_way(battle, square)):
            return self._plan_thing(thing)
        if move := self.moves.move_to(square):
            return plans.plan_move(battle, self.unit, move)
        if plain and (door := thing_plans.door_behind(battle, self.unit, square)):
            return self._plan_thing(door)
        if battle.board.at(square) not in WALKABLE:
            return refused(self.unit, "Nobody has seen there" if square in self.hidden else "Nobody can stand there")
        return refused(self.unit, "Beyond this move's reach" if self.moves.reaches else self.moves.why_not)

    def _plan_door(self, door: Unit, square: Square) -> Plan | None:
        """Plans for a door on an edge, unless the click may be meant for a creature beside it."""
        power, there = self.power, self.battle.unit_at(square)
        if there and there.side != self.unit.side:
            return None
        if (
            power
            and power.offensive
            and picks_creatures(power)
            and not self.picked
            and thing_plans.is_breakable(self.battle, door)
        ):
            return plan_reaching(self.battle, self.unit, self.moves, power, door)
        return None if self.ability or self.pinning else self._plan_thing(door)

    def _plan_thing(self, thing: Unit) -> Plan:
        return thing_plans.plan_thing(self.battle, self.unit, self.moves, thing, bool(self.legs))

    def _plan_working(self, thing: int) -> Plan | None:
        """Plans the chosen interaction, which is the same wherever the pointer is."""
        if ("working", thing) not in self._plans:
            self._plans["working", thing] = thing_plans.plan_interaction(
                self.battle, self.unit, self.moves, self.battle.units[thing]
            )
        return self._plans["working", thing]

    def _plan_creature(self, target: Unit) -> Plan | None:
        if target.id == self.unit.id:
            return self.stay
        if target.side == self.unit.side or self.ability:
            return None
        return plan_attack(self.battle, self.unit, self.moves, target, bool(self.legs))

    def _plan_aid(self, target: Unit) -> Plan | None:
        """Plans help for a dying ally, if the unit can get there and give it."""
        helps = self.abilities.for_the_dying if target.side == self.unit.side and not is_stable(target) else []
        tried = (plan_reaching(self.battle, self.unit, self.moves, power, target) for power in helps)
        return next((plan for plan in tried if not plan.refusal), None)

    def _plan_power(self, power: Power, square: Square | None, target: Unit | None) -> Plan | None:
        if leads_to_decisions(power):
            return self._plan_stages(power, square, target)
        if square and self.lays_wall and (self.legs or self.pinning):
            wall = drawn_wall(self.legs[-1] if self.legs else (), square, power.size)
            return plan_aimed(self.battle, self.unit, Use(power.key, wall=wall))
        use = use_at(self.battle, self.unit, power, square, self.picked, self.wall_turns)
        use = use or (self._only_use(power) if target is None or target.id == self.unit.id else None)
        if use and use.targets and not self.picked:
            return plan_reaching(self.battle, self.unit, self.moves, power, self.battle.units[use.targets[0]])
        return plan_aimed(self.battle, self.unit, use) if use else None

    def _plan_stages(self, power: Power, square: Square | None, target: Unit | None) -> Plan:
        battle, unit, attacks = self.battle, self.unit, plans.attacks_in(self.unit, power)
        on_self = target is not None and target.id == unit.id
        if target and target.up and not on_self and power.has_stages:
            if (target.side != unit.side or not attacks) and (
                plan := plan_stages_on(battle, unit, self.moves, power, target)
            ):
                return plan
            if attacks:
                return refused(unit, "Only on an enemy" if target.side == unit.side else "Out of reach", power)
        if square and (power.has_stages or not on_self) and (plan := plan_stages_at(battle, unit, power, square)):
            return refused(unit, _NO_ENEMY, power) if attacks and on_self and not plan.stages else plan
        if square and not on_self and self._marked().needs_square:
            return refused(unit, "Beyond this move's reach", power)
        return self._plan_unaimed(power)

    def _plan_unaimed(self, power: Power) -> Plan:
        """Plans a power with all its decisions left open. It is refused if it would be spent on nothing."""
        plan = plans.plan_use(self.battle, self.unit, Use(power.key))
        if plan.refusal or plan.stages or self._marked().needs_square:
            return plan
        if all(isinstance(effect, GrantMove) and effect.to == "self" for effect in power.always):
            return refused(self.unit, "It has nowhere to go", power)
        return refused(self.unit, _NO_ENEMY, power) if plans.attacks_in(self.unit, power) else plan

    # What stays on the board

    @property
    def floor_highlights(self) -> tuple[Highlight, ...]:
        return self._marked().highlights

    @property
    def tags(self) -> list[Tag]:
        return list(self._marked().tags)

    def _marked(self) -> Marks:
        key = self.ability, self.legs
        if key not in self._marked_cache:
            self._marked_cache[key] = self._find_marks()
        return self._marked_cache[key]

    def _find_marks(self) -> Marks:
        battle, unit, power = self.battle, self.unit, self.power
        if power and leads_to_decisions(power):
            return stage_marks(battle, unit, power)
        if power:
            return power_marks(battle, unit, power, self._targets(power) if picks_creatures(power) else [])
        if self.ability and self.ability.verb == "charge":
            return charge_marks(battle, unit)
        return move_marks(battle, unit, self.moves, one_kind=self.ability is not None) if self.moving else Marks()

    def _targets(self, power: Power) -> list[Odds]:
        near = [
            unit for unit in self.battle.creatures.values() if distance(self.unit.space, unit.space) <= power.farthest
        ]
        return [odds for unit in near if not (odds := self.battle.odds(self.unit, power, unit)).refusal]


def _offers_a_move(power: Power) -> bool:
    return any(isinstance(each, GrantMove) and each.to == "self" for each in power.always)
