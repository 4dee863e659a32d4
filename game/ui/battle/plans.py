"""What a click would do, with all that the engine can say about it beforehand."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from game.battle import Battle, Unit
from game.grid.cover import CoverLine
from game.grid.ground import can_stand
from game.grid.space import Path, Square
from game.model.commands import MOVE_KINDS, Charge, Command, EndTurn, Move, Place, Use
from game.model.forecasts import Danger, Odds, Preview, Provocation, Risk
from game.model.phrases import capital
from game.model.powers import AREAS, MELEE, Power
from game.model.prompts import Acting, Placing, Reacting
from game.model.turns import Slot


@dataclass(frozen=True, eq=False)
class Plan:
    """`commands` go in order: at most a move, and then something else. With a `refusal` there are none."""

    unit: Unit
    """Who moves or acts."""
    commands: tuple[Command, ...] = ()
    refusal: str = ""
    manner: str = ""
    path: Path = ()
    charge_path: Path = ()
    """Of a charge that follows the walk along `path`."""
    journey: Preview = field(default_factory=Preview)
    power: Power | None = None
    deed: Preview = field(default_factory=Preview)
    lines: tuple[CoverLine, ...] = ()
    openings: tuple[Odds, ...] | None = None
    """Its best attack on each enemy from where the move ends. None if it has no attack left."""
    danger: Danger | None = None
    forfeits: bool = False
    """The move uses up the action that an attack needs."""

    @property
    def end(self) -> Square:
        return (self.unit.space.square, *self.path, *self.charge_path)[-1]

    @property
    def provocations(self) -> tuple[Provocation, ...]:
        """An enemy gets one opportunity attack in a turn, so one that both parts provoke is listed once."""
        first = {(each.unit, each.power, each.cause) for each in self.journey.provocations}
        later = [each for each in self.deed.provocations if (each.unit, each.power, each.cause) not in first]
        return (*self.journey.provocations, *later)

    @property
    def risks(self) -> tuple[Risk, ...]:
        return self.journey.risks + self.deed.risks

    @property
    def next_turn(self) -> Slot | None:
        return self.deed.next_turn or self.journey.next_turn


def refused(unit: Unit, why: str, power: Power | None = None, area: frozenset[Square] = frozenset()) -> Plan:
    return Plan(unit, refusal=capital(why), power=power, deed=Preview(area=area))


def worth(odds: Odds) -> tuple[float, float]:
    """For choosing among attacks: the more damage the better, and then the surer."""
    return (odds.forecast.mean_damage, odds.forecast.hit) if odds.forecast else (0, 0)


def plan_stay(battle: Battle, unit: Unit) -> Plan:
    return Plan(unit, deed=battle.preview(EndTurn()), openings=_openings(battle, unit.id), danger=battle.danger())


def plan_move(battle: Battle, unit: Unit, move: Move) -> Plan:
    journey = battle.preview(move)
    if journey.refusal:
        return refused(unit, journey.refusal)
    with battle.supposing(move):
        openings, danger = _openings(battle, unit.id), battle.danger()
    forfeits = openings is None and bool(attacks_left(battle, unit))
    return replace(_moving(unit, move, journey), openings=openings, danger=danger, forfeits=forfeits)


def _moving(unit: Unit, move: Move | Charge, journey: Preview) -> Plan:
    return Plan(unit, (move,), manner=MOVE_KINDS[type(move)], path=move.path, journey=journey)


def plan_use(battle: Battle, unit: Unit, use: Use, move: Move | None = None) -> Plan:
    """The danger is given only with a move: it is about the square."""
    power, plan = unit.power(use.power), Plan(unit)
    with ExitStack() as imagined:
        if move:
            plan = _moving(unit, move, battle.preview(move))
            imagined.enter_context(battle.supposing(move))
        deed = battle.preview(use)
        if deed.refusal:
            return refused(unit, deed.refusal, power)
        plan = replace(plan, commands=(*plan.commands, use), power=power, deed=deed, lines=_lines(battle, power, deed))
        if not move:
            return plan
        imagined.enter_context(battle.supposing(use))
        return replace(plan, danger=battle.danger())


def plan_charge(battle: Battle, unit: Unit, charge: Charge, walk: Move | None = None) -> Plan:
    power, journey = unit.power(MELEE), battle.preview(walk) if walk else Preview()
    with ExitStack() as imagined:
        if walk:
            imagined.enter_context(battle.supposing(walk))
        deed = battle.preview(charge)
        if deed.refusal:
            return refused(unit, deed.refusal, power)
        imagined.enter_context(battle.supposing(charge))
        plan = _moving(unit, walk or charge, journey)
        plan = replace(plan, commands=(walk, charge), charge_path=charge.path) if walk else plan
        return replace(plan, power=power, deed=deed, lines=_lines(battle, power, deed), danger=battle.danger())


def plan_other(battle: Battle, unit: Unit, command: Command) -> Plan:
    """A command that neither moves nor uses a power."""
    deed = battle.preview(command)
    return refused(unit, deed.refusal) if deed.refusal else Plan(unit, (command,), deed=deed)


def plan_reaction(battle: Battle, prompt: Reacting, react: Command) -> Plan:
    unit, deed = battle.units[prompt.unit], battle.preview(react)
    power = unit.power(prompt.use.power)
    return Plan(unit, power=power, deed=deed, lines=_lines(battle, power, deed))


def plan_placing(battle: Battle, prompt: Placing, square: Square) -> Plan:
    unit, place, danger = battle.units[prompt.unit], Place(square), None
    if unit.side == prompt.side and can_stand(battle.board, unit.space.at(square)):
        with battle.supposing(place):
            danger = battle.danger(unit)
    path, journey = prompt.paths[square], battle.preview(place)
    return Plan(unit, (place,), manner=prompt.manner, path=path, journey=journey, danger=danger)


def foes_of(battle: Battle, unit: Unit) -> list[Unit]:
    return [other for other in battle.units.values() if other.side != unit.side and other.capabilities.conscious]


def attacks_left(battle: Battle, unit: Unit) -> list[Power]:
    """The active creature's own attacks that it can still pay for."""
    own = [power for power in unit.powers if power.offensive and power.group != "action"]
    return [power for power in own if isinstance(battle.prompt, Acting) and not battle.power_refusal(power)]


def staples(powers: Sequence[Power]) -> list[Power]:
    """The attacks that a plain click may choose among: those that never run out, and catch nobody by chance."""
    return [power for power in powers if power.usage == "at_will" and power.shape not in AREAS]


def _openings(battle: Battle, unit: int) -> tuple[Odds, ...] | None:
    """A staple if one will do, or else anything."""
    attacker = battle.units[unit]
    powers = attacks_left(battle, attacker)
    plain = staples(powers)
    found = []
    for foe in foes_of(battle, attacker):
        for choice in (plain, [power for power in powers if power not in plain]):
            tried = (battle.odds(attacker, power, foe) for power in choice)
            if possible := [odds for odds in tried if odds.forecast]:
                found.append(max(possible, key=worth))
                break
    return tuple(sorted(found, key=worth, reverse=True)) if powers else None


def _lines(battle: Battle, power: Power, deed: Preview) -> tuple[CoverLine, ...]:
    """To the target picked last. In melee they are worth drawing only when there is cover."""
    if power.shape in AREAS or not power.hostile or not deed.odds:
        return ()
    odds = deed.odds[-1]
    return () if power.shape == "melee" and odds.cover == "none" else tuple(battle.cover_lines(odds))
