"""The reasons for standing somewhere, read from the board and the danger preview. Each function yields clauses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from game.ai.hint.previews import CommandPreview
from game.ai.hint.words import names
from game.battle import Battle, Unit
from game.grid.cover import threatens
from game.grid.space import distance
from game.model.commands import MOVES, Walk
from game.model.errors import Illegal
from game.model.forecasts import Danger
from game.model.phrases import counted, percent, span
from game.model.powers import Power

_SAFER = 0.8
"""A square is safer if its threats come to less than this share of another's."""
HARMS = {"hazard": "the hazard", "aura": "an aura", "zone": "a zone"}


def enemies(battle: Battle, unit: Unit) -> list[Unit]:
    """Returns a creature's enemies, the nearest first."""
    others = [each for each in battle.creatures.values() if each.up and each.side != unit.side]
    return sorted(others, key=lambda each: distance(unit.space, each.space))


def _attackers(battle: Battle, danger: Danger) -> list[Unit]:
    return [battle.units[each.odds.attacker] for each in danger.threats if each.odds.attacker in battle.units]


def can_move(battle: Battle) -> bool:
    """Whether the active creature has a move left."""
    for kind in MOVES:
        with suppress(Illegal):
            battle.reach(kind)
            return True
    return False


def objective_reasons(battle: Battle, unit: Unit) -> Iterator[str]:
    for objective, hold in zip(battle.scenario.objectives, battle.score.holds, strict=True):
        if not any(at in objective.squares for at in unit.space.squares()):
            continue
        there = [each for each in enemies(battle, unit) if any(at in objective.squares for at in each.space.squares())]
        if there and any(objective.side in (None, each.home) for each in there):
            yield f"that keeps {names(there, 'enemies')} from holding the objective"
        elif objective.side in (None, unit.home):
            held = hold.rounds * (hold.side == unit.home)
            left = counted(objective.rounds - held, "more round" if held else "round")
            yield f"holding the objective for {left} wins"
        else:
            yield "that keeps the enemy from holding the objective"


def safety_reasons(battle: Battle, before: Danger, after: Danger) -> Iterator[str]:
    """Yields how the danger to a creature falls."""
    for risk in before.risks:
        if risk.cause in HARMS and all(risk.cause != other.cause for other in after.risks):
            yield f"out of {HARMS[risk.cause]} that would do {span(risk.least, risk.most)} damage"
            break
    first, then = _attackers(battle, before), _attackers(battle, after)
    if first and not then:
        yield f"out of reach of {names(first, 'enemies')}"
    elif sum(each.severity for each in after.threats) >= _SAFER * sum(each.severity for each in before.threats):
        return
    elif len(then) < len(first):
        yield f"in reach of {len(then)} {'enemies' if then[1:] else 'enemy'}, not {len(first)}"
    else:
        yield from _weaker_attack(battle, before, after)


def _weaker_attack(battle: Battle, before: Danger, after: Danger) -> Iterator[str]:
    later = {each.odds.attacker: each for each in after.threats}
    pairs = [(each, later[each.odds.attacker]) for each in before.threats if each.odds.attacker in later]
    for old, new in sorted(pairs, key=lambda pair: pair[1].severity - pair[0].severity)[:1]:
        name = battle.units[old.odds.attacker].name
        if new.odds.cover != "none" and old.odds.cover == "none":
            yield f"with cover from {name}"
        elif (less := round(new.odds.mean_damage)) < (more := round(old.odds.mean_damage)):
            yield f"{name}'s best attack falls from {more} damage on average to {less}"


def contact_reasons(battle: Battle, unit: Unit) -> Iterator[str]:
    """Yields what a creature gains by standing next to enemies."""
    beside = [each for each in enemies(battle, unit) if threatens(battle.board, unit.space, each.space)]
    beside = [each for each in beside if distance(unit.space, each.space) == 1]
    for enemy in beside:
        if (partner := battle.odds(unit, unit.melee, enemy).flanker) is not None:
            yield f"flanking {enemy.name} with {battle.units[partner].name}"
            return
    if beside and unit.capabilities.makes_opportunity_attacks:
        yield f"{names(beside, 'enemies')} cannot walk away or shoot without provoking"


def holding_back_reasons(battle: Battle, unit: Unit, danger: Danger) -> Iterator[str]:
    """Yields what walking on toward the nearest enemy would cost the active creature."""
    if provoked := battle.provoked_by(unit):
        with suppress(Illegal):
            battle.reach("walk")
            yield f"walking away would provoke {names(provoked, 'enemies')}"
        return
    here, there = _attackers(battle, danger), list[Unit]()
    for nearest in enemies(battle, unit)[:1]:
        with suppress(Illegal):
            reach = battle.reach("walk")
            ends = [at for at in reach.window.squares_of(reach.ends) if at != unit.space.square]
            end = min(ends, key=lambda at: distance(unit.space.at(at), nearest.space), default=None)
            if end and distance(unit.space.at(end), nearest.space) < distance(unit.space, nearest.space):
                with battle.supposing(Walk(reach.path(end))):
                    there = _attackers(battle, battle.danger())
    if len(there) > len(here):
        others = [each for each in there if all(each.id != other.id for other in here)]
        yield f"whoever moves up is attacked first, by {names(others, 'enemies')}"


def ready_reasons(battle: Battle, unit: Unit, power: Power, danger: Danger) -> Iterator[str]:
    coming = [
        enemy
        for threat, enemy in zip(danger.threats, _attackers(battle, danger), strict=False)
        if enemy.side and distance(unit.space, enemy.space.at(threat.square)) <= power.farthest
        if enemy.space.square != threat.square
    ]
    if coming:
        yield f"{names(coming, 'enemies')} could come within reach, and would be attacked first"


def distance_reasons(battle: Battle, unit: Unit, danger: Danger) -> Iterator[str]:
    """Yields how things stand where nothing else speaks for a square."""
    if not (others := enemies(battle, unit)):
        if coming := [each.name for each in battle.view.reserve.announced if each.side != unit.side]:
            yield f"{coming[0] if len(coming) == 1 else f'{len(coming)} enemies'} will arrive next round"
        else:
            yield "no enemy is in sight"
        return
    if battle.scenario.winner_at_limit == unit.home:
        yield f"your side wins by holding out through round {battle.scenario.round_limit}"
    if not danger.threats:
        yield f"no enemy can attack {unit.name} before its next turn"
    if (gap := distance(unit.space, others[0].space)) > 1:
        yield f"the nearest enemy, {others[0].name}, is {counted(gap, 'square')} away"


def forced_move_reasons(battle: Battle, move: CommandPreview) -> Iterator[str]:
    """Yields what an enemy meets where it is put, or left."""
    moved = move.unit.at(move.end.square)
    for risk in move.preview.risks:
        if risk.unit == moved.id and risk.cause == "fall":
            yield f"{percent(risk.chance)} that it falls out of the battle"
        elif risk.unit == moved.id and risk.most:
            yield f"{percent(risk.chance)} that " * (risk.chance < 1) + f"it takes {span(risk.least, risk.most)} damage"
    own = [each for each in battle.creatures.values() if each.side == move.prompt.side and each.capabilities.conscious]
    beside = [each for each in own if distance(each.space, moved.space) == 1]
    left = [each for each in own if distance(each.space, move.unit.space) == 1 and each not in beside]
    flankers = [each for each in beside if battle.odds(each, each.melee, moved).flanker is not None]
    if flankers:
        yield f"it is flanked there, by {names(flankers, 'of yours')}"
    elif left:
        yield f"that takes it away from {names(left, 'of yours')}"
    elif beside:
        yield f"there it is next to {names(beside, 'of yours')}"
    elif own and move.path:
        gaps = [min(distance(each.space, space) for each in own) for space in (move.unit.space, moved.space)]
        yield from [f"that leaves it {counted(gaps[1], 'square')} from your nearest creature"] * (gaps[1] != gaps[0])
    elif not move.path:
        yield "no square that it can be moved to is worse for it"


def formation_reasons(before: Sequence[Unit], after: Sequence[Unit]) -> Iterator[str]:
    """Yields how a side's new formation differs from its old one."""
    close = [sum(distance(a.space, b.space) <= 2 for a, b in combinations(units, 2)) for units in (before, after)]
    if close[1] < close[0]:
        yield "with more room between them, one area attack catches fewer"
    else:
        yield "the computer finds no better formation"
