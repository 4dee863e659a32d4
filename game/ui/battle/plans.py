"""What a click would do, with all that the engine can say about it beforehand."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from msgspec import structs

from game.ai.party.orders import PartyOrder
from game.battle import Battle, Snapshot, Unit
from game.ecs.queries.stages import openings
from game.grid.cover import CoverLine
from game.grid.space import Path, Square, distance
from game.model.commands import MOVE_KINDS, Charge, Command, EndTurn, Move, Place, Use
from game.model.errors import Illegal
from game.model.events import Event
from game.model.forecasts import Aim, Danger, Gain, Healing, Odds, Preview, Provocation, Risk, SetOff, Stage, Total
from game.model.phrases import capital
from game.model.powers import AREAS, Occasion, Power
from game.model.prompts import Acting, Prompt, Reacting
from game.model.triggers import Trigger
from game.model.turns import Budget, Slot

_AIMED_AREAS = ("area", "close_blast")


class FollowUp(NamedTuple):
    """A later command of a plan. It is given only at that prompt, with the prompt's unit on that square."""

    command: Command
    prompt: Prompt
    square: Square


class Interaction(NamedTuple):
    """The working of a door or a prop or, with no `thing`, leaving by an exit."""

    verb: str
    thing: Unit | None
    cost: str = ""
    """Such as "minor action"."""
    left: tuple[str, ...] = ()
    """The actions that the turn still has after it."""


class Spending(NamedTuple):
    """What a choice would use up."""

    budget: Budget
    """What would be left of the turn."""
    power: Power | None = None
    """The power whose use and mana it takes."""
    surges: int = 0


@dataclass(frozen=True, eq=False)
class Plan:
    """A click's commands and their previews: at most a move, then an action. With a `refusal` there are none."""

    unit: Unit
    commands: tuple[Command, ...] = ()
    refusal: str = ""
    manner: str = ""
    path: Path = ()
    charge_path: Path = ()
    movement: Preview = field(default_factory=Preview)
    power: Power | None = None
    action: Preview = field(default_factory=Preview)
    lines: tuple[CoverLine, ...] = ()
    targets: tuple[Odds, ...] | None = None
    """Its best attack on each enemy from where the move ends. None if it has no attack left."""
    danger: Danger | None = None
    loses_attack: bool = False
    """The move uses up the action that an attack needs."""
    answers: tuple[FollowUp, ...] = ()
    """The answers to the decisions that the last of `commands` leads to."""
    granted_manner: str = ""
    granted_path: Path = ()
    """The move that the power itself grants, if one of the `answers` makes it."""
    before_granted: tuple[Snapshot, Place] | None = None
    """The battle just before that move, and the move. Its danger is estimated from there."""
    interaction: Interaction | None = None
    order: PartyOrder | None = None
    """What the whole party does, in place of `commands`."""
    ends_in_round: int | None = None
    """When the order would be done, if that matters."""
    spending: Spending | None = None
    ends_turn: bool = False
    """It would leave nothing to do or to take back, unless its rolls call for more."""
    saved: tuple[Power, ...] = ()
    """The action points, daily powers and potions that its rolls could call for, which would keep the turn open."""

    @property
    def follow_ups(self) -> tuple[FollowUp, ...]:
        acting = Acting(self.unit.side, self.unit.id)
        return *(FollowUp(command, acting, self.path[-1]) for command in self.commands[1:]), *self.answers

    @property
    def route(self) -> Path:
        """Every square that the unit enters."""
        whole, stop = (*self.path, *self.charge_path, *self.granted_path), self.stops_at
        return whole[: whole.index(stop) + 1] if stop in whole else whole

    @property
    def stops_at(self) -> Square | None:
        return self.movement.stops_at or self.action.stops_at

    @property
    def end(self) -> Square:
        return (self.unit.space.square, *self.route)[-1]

    @property
    def stages(self) -> tuple[Stage, ...]:
        """The power itself, unless it is aimed at nobody, and then all that follows."""
        power, action = self.power, self.action
        aimed = power and power.shape != "personal"
        first = [Stage(self.unit.id, power.key, Aim(action.odds, action.area))] if power and aimed else []
        return *first, *action.stages, *self.movement.stages

    @property
    def totals(self) -> tuple[Total, ...]:
        return self.action.totals

    @property
    def healing(self) -> tuple[Healing, ...]:
        return self.action.healing or self.movement.healing

    @property
    def gains(self) -> tuple[Gain, ...]:
        return tuple(dict.fromkeys(self.movement.gains + self.action.gains))

    @property
    def provocations(self) -> tuple[Provocation, ...]:
        """The attacks that it provokes. One that both the move and the action provoke is listed once."""
        first = {(each.unit, each.power, each.cause) for each in self.movement.provocations}
        later = [each for each in self.action.provocations if (each.unit, each.power, each.cause) not in first]
        return (*self.movement.provocations, *later)

    @property
    def risks(self) -> tuple[Risk, ...]:
        return self.movement.risks + self.action.risks

    @property
    def set_off(self) -> tuple[SetOff, ...]:
        return self.movement.set_off + self.action.set_off

    @property
    def changes(self) -> tuple[Event, ...]:
        return self.movement.changes + self.action.changes

    @property
    def next_turn(self) -> Slot | None:
        return self.action.next_turn or self.movement.next_turn


def refused(unit: Unit, why: str, power: Power | None = None, area: frozenset[Square] = frozenset()) -> Plan:
    return Plan(unit, refusal=capital(why), power=power, action=Preview(area=area))


def preview_of(battle: Battle, command: Command, answers: Sequence[FollowUp] = ()) -> Preview:
    """Previews a command with its answers, leaving out the creatures that it has yet to summon."""
    shown, units = battle.preview(command, *(each.command for each in answers)), battle.units

    def on_board(each: Stage | Provocation | SetOff) -> bool:
        return all(unit in units for unit in (each.unit, *each.aim.targets))

    return structs.replace(
        shown,
        stages=tuple(filter(on_board, shown.stages)),
        provocations=tuple(each for each in shown.provocations if on_board(each) and each.provoker in units),
        set_off=tuple(filter(on_board, shown.set_off)),
        risks=tuple(each for each in shown.risks if each.unit in units),
        gains=tuple(each for each in shown.gains if each.unit in units),
    )


def net_damage(movement: Preview, action: Preview) -> float:
    """Returns the mean damage of an attack, less that of all that it and the move before it bring on the attacker."""
    provoked = sum(
        each.odds.mean_damage for each in movement.provocations + action.provocations if each.odds and _is_certain(each)
    )
    attacker = action.odds[0].attacker if action.odds else None
    risked = sum(risk.mean for risk in movement.risks + action.risks if risk.unit == attacker)
    later = [(stage.after, odds) for stage in action.stages for odds in stage.aim.odds]
    hit = next((odds.forecast.hit for odds in (*action.odds, *(odds for _, odds in later)) if odds.forecast), 1)
    chances = {"always": 1, "hit": hit, "miss": 1 - hit, "maybe": 0, "instead": 0}
    dealt = sum(odds.mean_damage for odds in action.odds)
    dealt += sum(chances[after] * odds.mean_damage for after, odds in later if odds.forecast and odds.forecast.prepared)
    return dealt - provoked - risked


def _is_certain(provocation: Provocation) -> bool:
    return not isinstance(provocation.cause, Trigger) or provocation.cause.event not in ("hit", "miss", "bloodied")


def attack_rank(odds: Odds) -> tuple[float, float]:
    """Returns a sort key for attacks: mean damage, and then the chance to hit."""
    return (odds.forecast.mean_damage, odds.forecast.hit) if odds.forecast else (0, 0)


def plan_stay(battle: Battle, unit: Unit) -> Plan:
    return Plan(unit, action=battle.preview(EndTurn()), targets=targets_from(battle, unit.id), danger=battle.danger())


def plan_move(battle: Battle, unit: Unit, move: Move) -> Plan:
    movement = preview_of(battle, move)
    if movement.refusal:
        return refused(unit, movement.refusal)
    plan = moving(unit, move, movement)
    with suppress(Illegal), battle.supposing(type(move)(plan.route)):
        plan = replace(plan, targets=targets_from(battle, unit.id), danger=battle.danger())
    return replace(plan, loses_attack=bool(plan.danger and plan.targets is None and attacks_left(battle, unit)))


def moving(unit: Unit, move: Move | Charge, movement: Preview) -> Plan:
    return Plan(unit, (move,), manner=MOVE_KINDS[type(move)], path=move.path, movement=movement)


def plan_use(
    battle: Battle, unit: Unit, use: Use, move: Move | None = None, answers: tuple[FollowUp, ...] = ()
) -> Plan:
    """Plans a power's use, after an optional move. It has a danger preview only with a move."""
    power, plan = unit.power(use.power), Plan(unit)
    with ExitStack() as supposing_stack:
        if move:
            plan = moving(unit, move, preview_of(battle, move))
            if plan.stops_at not in (None, move.path[-1]):
                return refused(unit, "It would be stopped on the way", power)
            supposing_stack.enter_context(battle.supposing(move))
        action = preview_of(battle, use, answers)
        if action.refusal:
            return refused(unit, action.refusal, power)
        plan = replace(plan, commands=(*plan.commands, use), answers=answers, power=power, action=action)
        plan = _with_lines(battle, plan)
        if not move:
            return plan
        supposing_stack.enter_context(battle.supposing(use))
        return replace(plan, danger=battle.danger())


def plan_charge(battle: Battle, unit: Unit, charge: Charge, walk: Move | None = None) -> Plan:
    power, movement = unit.melee, preview_of(battle, walk) if walk else Preview()
    with ExitStack() as supposing_stack:
        if walk:
            supposing_stack.enter_context(battle.supposing(walk))
        action = preview_of(battle, charge)
        if action.refusal:
            return refused(unit, action.refusal, power)
        supposing_stack.enter_context(battle.supposing(charge))
        plan = moving(unit, walk or charge, movement)
        plan = replace(plan, commands=(walk, charge), charge_path=charge.path) if walk else plan
        return _with_lines(battle, replace(plan, power=power, action=action, danger=battle.danger()))


def plan_other(battle: Battle, unit: Unit, command: Command) -> Plan:
    """Plans a command that neither moves nor uses a power."""
    action = battle.preview(command)
    return refused(unit, action.refusal) if action.refusal else Plan(unit, (command,), action=action)


def plan_reaction(battle: Battle, prompt: Reacting, react: Command) -> Plan:
    unit = battle.units[prompt.unit]
    return _with_lines(battle, Plan(unit, power=unit.power(prompt.use.power), action=preview_of(battle, react)))


def enemies_of(battle: Battle, unit: Unit) -> list[Unit]:
    return [other for other in battle.creatures.values() if other.side != unit.side and other.up]


def attacks_in(unit: Unit, power: Power) -> list[Power]:
    """Returns the power if it is an attack, or else the attacks that its stages begin with."""
    return [power] if power.offensive else [opening.attack for opening in openings(unit, power)]


def best_odds(battle: Battle, unit: Unit, power: Power, target: Unit, occasion: Occasion = "action") -> Odds | None:
    """Returns the odds of the best attack that a power begins with, if one reaches from where the unit is."""
    gap = distance(unit.space, target.space)
    near = [attack for attack in attacks_in(unit, power) if gap <= attack.farthest + attack.size]
    tried = (battle.odds(unit, attack, target, occasion) for attack in near)
    return max((odds for odds in tried if odds.forecast), key=attack_rank, default=None)


def attacks_left(battle: Battle, unit: Unit) -> list[Power]:
    """Returns the active unit's own attacks that it can still pay for."""
    own = [power for power in unit.powers if attacks_in(unit, power) and power.group != "action"]
    return [power for power in own if isinstance(battle.prompt, Acting) and not battle.power_refusal(power)]


def default_attacks(unit: Unit, powers: Sequence[Power]) -> list[Power]:
    """Returns the attacks that a plain click may choose: those that never run out and have no area."""
    return [
        power
        for power in powers
        if power.usage == "at_will" and not any(each.shape in AREAS for each in (power, *attacks_in(unit, power)))
    ]


def is_free_area(power: Power) -> bool:
    """Returns whether a plain click may choose an area: it is aimed, uses up nothing and leaves nothing behind."""
    return power.shape in _AIMED_AREAS and power.usage == "at_will" and not (power.mana or power.places)


def targets_from(battle: Battle, unit: int) -> tuple[Odds, ...] | None:
    """Returns a unit's best attack on each enemy, preferring those of a plain click. None if it has none left."""
    attacker = battle.units[unit]
    powers = attacks_left(battle, attacker)
    plain = [*default_attacks(attacker, powers), *filter(is_free_area, powers)]
    found = []
    for enemy in enemies_of(battle, attacker):
        for choice in (plain, [power for power in powers if power not in plain]):
            tried = (best_odds(battle, attacker, power, enemy) for power in choice)
            if possible := [odds for odds in tried if odds]:
                found.append(max(possible, key=attack_rank))
                break
    return tuple(sorted(found, key=attack_rank, reverse=True)) if powers else None


def _with_lines(battle: Battle, plan: Plan) -> Plan:
    """Adds the cover lines to the first stage's last target, if it has cover and one of them shows why."""
    first = next(iter(plan.stages), None)
    if first is None or first.open or not first.aim.odds:
        return plan
    power, odds = battle.units[first.unit].power(first.power), first.aim.odds[-1]
    if not power.hostile or power.shape in (*AREAS, "anywhere") or odds.cover == "none":
        return plan
    lines = tuple(battle.cover_lines(odds))
    return replace(plan, lines=lines) if any(line.blocked for line in lines) else plan
