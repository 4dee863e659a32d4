"""What a click would do, with all that the engine can say about it beforehand."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from game.battle import Battle, Unit
from game.grid.cover import CoverLine
from game.grid.space import Path, Square
from game.grid.terrain import can_stand
from game.model.commands import MOVE_KINDS, Charge, Command, EndTurn, Move, Place, Use
from game.model.forecasts import Danger, Odds, Preview, Provocation, Risk
from game.model.phrases import capital
from game.model.powers import AREAS, MELEE, Power
from game.model.prompts import Acting, Placing, Reacting
from game.model.turns import Slot


@dataclass(frozen=True, eq=False)
class Plan:
    """A click's `commands` and their previews: at most a move, then an action. With a `refusal` there are none."""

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

    @property
    def end(self) -> Square:
        return (self.unit.space.square, *self.path, *self.charge_path)[-1]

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
    def next_turn(self) -> Slot | None:
        return self.action.next_turn or self.movement.next_turn


def refused(unit: Unit, why: str, power: Power | None = None, area: frozenset[Square] = frozenset()) -> Plan:
    return Plan(unit, refusal=capital(why), power=power, action=Preview(area=area))


def attack_rank(odds: Odds) -> tuple[float, float]:
    """Returns a sort key for attacks: mean damage, and then the chance to hit."""
    return (odds.forecast.mean_damage, odds.forecast.hit) if odds.forecast else (0, 0)


def plan_stay(battle: Battle, unit: Unit) -> Plan:
    return Plan(unit, action=battle.preview(EndTurn()), targets=_targets_from(battle, unit.id), danger=battle.danger())


def plan_move(battle: Battle, unit: Unit, move: Move) -> Plan:
    movement = battle.preview(move)
    if movement.refusal:
        return refused(unit, movement.refusal)
    with battle.supposing(move):
        targets, danger = _targets_from(battle, unit.id), battle.danger()
    loses_attack = targets is None and bool(attacks_left(battle, unit))
    return replace(_moving(unit, move, movement), targets=targets, danger=danger, loses_attack=loses_attack)


def _moving(unit: Unit, move: Move | Charge, movement: Preview) -> Plan:
    return Plan(unit, (move,), manner=MOVE_KINDS[type(move)], path=move.path, movement=movement)


def plan_use(battle: Battle, unit: Unit, use: Use, move: Move | None = None) -> Plan:
    """Plans a power's use, after an optional move. It has a danger preview only with a move."""
    power, plan = unit.power(use.power), Plan(unit)
    with ExitStack() as supposing_stack:
        if move:
            plan = _moving(unit, move, battle.preview(move))
            supposing_stack.enter_context(battle.supposing(move))
        action = battle.preview(use)
        if action.refusal:
            return refused(unit, action.refusal, power)
        plan = replace(
            plan, commands=(*plan.commands, use), power=power, action=action, lines=_lines(battle, power, action)
        )
        if not move:
            return plan
        supposing_stack.enter_context(battle.supposing(use))
        return replace(plan, danger=battle.danger())


def plan_charge(battle: Battle, unit: Unit, charge: Charge, walk: Move | None = None) -> Plan:
    power, movement = unit.power(MELEE), battle.preview(walk) if walk else Preview()
    with ExitStack() as supposing_stack:
        if walk:
            supposing_stack.enter_context(battle.supposing(walk))
        action = battle.preview(charge)
        if action.refusal:
            return refused(unit, action.refusal, power)
        supposing_stack.enter_context(battle.supposing(charge))
        plan = _moving(unit, walk or charge, movement)
        plan = replace(plan, commands=(walk, charge), charge_path=charge.path) if walk else plan
        return replace(plan, power=power, action=action, lines=_lines(battle, power, action), danger=battle.danger())


def plan_other(battle: Battle, unit: Unit, command: Command) -> Plan:
    """Plans a command that neither moves nor uses a power."""
    action = battle.preview(command)
    return refused(unit, action.refusal) if action.refusal else Plan(unit, (command,), action=action)


def plan_reaction(battle: Battle, prompt: Reacting, react: Command) -> Plan:
    unit, action = battle.units[prompt.unit], battle.preview(react)
    power = unit.power(prompt.use.power)
    return Plan(unit, power=power, action=action, lines=_lines(battle, power, action))


def plan_placing(battle: Battle, prompt: Placing, square: Square) -> Plan:
    unit, place, danger = battle.units[prompt.unit], Place(square), None
    if unit.side == prompt.side and can_stand(battle.board, unit.space.at(square)):
        with battle.supposing(place):
            danger = battle.danger(unit)
    path, movement = prompt.paths[square], battle.preview(place)
    return Plan(unit, (place,), manner=prompt.manner, path=path, movement=movement, danger=danger)


def enemies_of(battle: Battle, unit: Unit) -> list[Unit]:
    return [other for other in battle.units.values() if other.side != unit.side and other.up]


def attacks_left(battle: Battle, unit: Unit) -> list[Power]:
    """Returns the active unit's own attacks that it can still pay for."""
    own = [power for power in unit.powers if power.offensive and power.group != "action"]
    return [power for power in own if isinstance(battle.prompt, Acting) and not battle.power_refusal(power)]


def default_attacks(powers: Sequence[Power]) -> list[Power]:
    """Returns the attacks that a plain click may choose: those that never run out and have no area."""
    return [power for power in powers if power.usage == "at_will" and power.shape not in AREAS]


def _targets_from(battle: Battle, unit: int) -> tuple[Odds, ...] | None:
    """Returns a unit's best attack on each enemy, preferring default attacks. None if it has no attack left."""
    attacker = battle.units[unit]
    powers = attacks_left(battle, attacker)
    plain = default_attacks(powers)
    found = []
    for enemy in enemies_of(battle, attacker):
        for choice in (plain, [power for power in powers if power not in plain]):
            tried = (battle.odds(attacker, power, enemy) for power in choice)
            if possible := [odds for odds in tried if odds.forecast]:
                found.append(max(possible, key=attack_rank))
                break
    return tuple(sorted(found, key=attack_rank, reverse=True)) if powers else None


def _lines(battle: Battle, power: Power, action: Preview) -> tuple[CoverLine, ...]:
    """Returns the cover lines to the target picked last. In melee there are some only if it has cover."""
    if power.shape in AREAS or not power.hostile or not action.odds:
        return ()
    odds = action.odds[-1]
    return () if power.shape == "melee" and odds.cover == "none" else tuple(battle.cover_lines(odds))
