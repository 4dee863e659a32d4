"""How many turns each level wastes on the bundled battles, by kind. It judges by the rules, not by any evaluation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from game.ai.levels import Level
from game.battle import Battle, Snapshot, Unit
from game.content.maps import load_map
from game.grid.routes import distance_map
from game.grid.space import distance
from game.model.commands import Charge, Command, Delay, Interact, Leave, Move, Ready, Use
from game.model.errors import Illegal
from game.model.events import Attacked, Downed, Event, TurnBegan
from game.model.powers import AREAS, Power
from game.model.prompts import Acting
from game.model.scenario import Scenario
from game.simulation.series import computer_commands
from tools.benchmarks.figure import Figure

MAPS = ("ford", "bridge", "horde", "ambush", "arena", "wombats", "gatehouse", "crossroads", "shrine", "lair")
BATTLES: dict[Level, int] = {"easy": 40, "normal": 40, "hard": 2}
SEED = 77
FAR = 1000
AWAY = 2
"""A creature has walked away if it ends so many steps farther from the enemy."""

Waste = Literal[
    "passed up an attack",
    "walked away",
    "stood under fire",
    "readied at nobody",
    "spared a beaten enemy",
    "charged alone and fell",
]


class PlayedTurn(NamedTuple):
    """A turn, with all that happened until the creature's next one."""

    start: Snapshot
    """The snapshot at its first decision."""
    end: Snapshot
    """The snapshot at its last decision."""
    unit: int
    commands: list[Command]
    shot: bool
    """Whether it was attacked from a distance since its last turn."""
    later: list[Event]


def measure() -> Iterator[Figure]:
    for level, battles in BATTLES.items():
        turns, counts = count(level, MAPS, battles)
        for waste in get_args(Waste):
            yield Figure(f"{level}: {waste}", 1000 * counts[waste] / turns, "per 1,000")
        yield Figure(f"{level}: in all, of {turns:,} turns", 1000 * counts.total() / turns, "per 1,000")


def count(level: Level, maps: Sequence[str], battles: int) -> tuple[int, Counter[Waste]]:
    """Returns how many turns were played, and how many of them were wasted in each way."""
    scenarios = [load_map(name).playable() for name in maps]
    found = [waste for each in scenarios for seed in range(battles) for _, waste in judged(each, level, SEED + seed)]
    return len(found), Counter(filter(None, found))


def judged(scenario: Scenario, level: Level, seed: int) -> Iterator[tuple[PlayedTurn, Waste | None]]:
    with Battle(scenario, seed) as battle:
        for turn in _play(battle, level):
            yield turn, waste_of(battle, turn)


def _play(battle: Battle, level: Level) -> list[PlayedTurn]:
    turns: dict[int, PlayedTurn] = {}
    latest: dict[int, PlayedTurn] = {}
    shot: set[int] = set()
    for command in computer_commands(battle, dict.fromkeys(battle.scenario.sides, level)):
        if isinstance(prompt := battle.prompt, Acting):
            now, number = battle.snapshot(), battle.turn.number
            turn = turns.get(number) or PlayedTurn(now, now, prompt.unit, [], prompt.unit in shot, [])
            turns[number] = latest[prompt.unit] = turn._replace(end=now)
            turn.commands.append(command)
            shot.discard(prompt.unit)
        for event in battle.apply(command):
            if isinstance(event, TurnBegan):
                latest.pop(event.unit, None)
            elif isinstance(event, Attacked):
                spaces = battle.units[event.unit].space, battle.units[event.target].space
                shot.update([event.target] * (distance(*spaces) > 2))
            for turn in latest.values():
                turn.later.append(event)
    return list(turns.values())


def waste_of(battle: Battle, turn: PlayedTurn) -> Waste | None:
    """Returns the first way in which a turn was wasted. It leaves the battle at some other moment."""
    battle.restore(turn.end)
    after = battle.units[turn.unit]
    battle.restore(turn.start)
    unit = battle.units[turn.unit]
    enemies = [other for other in battle.creatures.values() if other.up and other.side != unit.side]
    cut_short = isinstance(turn.commands[-1], Move | Delay | Leave)  # as when an opportunity attack downs it
    if not enemies or cut_short or any(isinstance(each, Interact) for each in turn.commands):
        return None
    uses = [(unit.power(each.power), each) for each in turn.commands if isinstance(each, Use)]
    if any(_spares(battle, unit, power, use) for power, use in uses):
        return "spared a beaten enemy"
    if any(isinstance(each, Charge) for each in turn.commands):
        return "charged alone and fell" if _fell_alone(battle, turn, after) else None
    if any(power.action == "standard" or power.offensive or power.affects == "allies" for power, _ in uses):
        return None
    return _idle_waste(battle, turn, after, enemies)


def _idle_waste(battle: Battle, turn: PlayedTurn, after: Unit, enemies: list[Unit]) -> Waste | None:
    """Judges a turn in which a creature neither attacked nor used a power in place of that."""
    unit = battle.units[turn.unit]
    went_off = any(isinstance(each, Attacked) and each.unit == unit.id for each in turn.later)
    if not went_off and _could_attack(battle, unit, enemies):
        return "passed up an attack"
    readied = next((unit.power(each.power) for each in turn.commands if isinstance(each, Ready)), None)
    if readied and all(_steps(battle, one, [after]) > 2 * one.creature.speed + readied.farthest for one in enemies):
        return "readied at nobody"
    zones = [square for objective in battle.scenario.objectives for square in objective.squares]
    if unit.leader or unit.side == battle.scenario.winner_at_limit or after.space.square in zones:
        return None
    if zones and _to_zone(after, zones) < _to_zone(unit, zones):
        return None
    gain = _steps(battle, unit, enemies) - _steps(battle, after, enemies)
    if gain <= -AWAY:
        return "walked away"
    stuck = not _walk_ends(battle) or _steps(battle, unit, enemies) in (0, FAR)
    return "stood under fire" if turn.shot and gain <= 0 and not (went_off or stuck) else None


def _to_zone(unit: Unit, squares: list[tuple[int, int]]) -> int:
    return min(distance(unit.space, unit.space.at(square)) for square in squares)


def _steps(battle: Battle, unit: Unit, others: Sequence[Unit]) -> int:
    """Returns the cost of walking up to the nearest of some creatures."""
    maps = [distance_map(battle.board, one.space, unit.space.size, unit.capabilities.locomotion) for one in others]
    return min([cost for each in maps if (cost := each.cost(unit.space.square)) is not None], default=FAR)


def _walk_ends(battle: Battle) -> list[tuple[int, int]]:
    try:
        reach = battle.reach("walk")
    except Illegal:
        return []
    return reach.window.squares_of(reach.safe_ends)


def _could_attack(battle: Battle, unit: Unit, enemies: list[Unit]) -> bool:
    """Whether it had an at-will attack from where it stood, or a melee one after a safe walk."""
    usable = [each for each in unit.powers if each.usage == "at_will" and not battle.power_refusal(each)]
    attacks = [each for each in usable if each.offensive and each.deals_damage and each.shape not in AREAS]
    legal = [(power, one) for power in attacks for one in enemies if not battle.refusal(Use(power.key, (one.id,)))]
    if any(battle.odds(unit, power, enemy).mean_damage for power, enemy in legal):
        return True
    if unit.melee not in attacks or unit.leader or not battle.turn.budget.move or unit.status("dazed"):
        return False
    places = [unit.at(square) for square in _walk_ends(battle)]
    near = [(place, one) for place in places for one in enemies if distance(place.space, one.space) == 1]
    return any(battle.odds(place, unit.melee, enemy).mean_damage for place, enemy in near)


def _spares(battle: Battle, unit: Unit, power: Power, use: Use) -> bool:
    """Whether it spent its attack on something harmless, against an enemy that any hit would have downed."""
    if power.deals_damage or power.has_stages or power.forces or power.action != "standard" or len(use.targets) != 1:
        return False
    target = battle.units[use.targets[0]]
    return target.side != unit.side and target.up and target.hp + target.temporary_hp <= 2


def _fell_alone(battle: Battle, turn: PlayedTurn, after: Unit) -> bool:
    """Whether it charged an enemy that no ally was fighting or came to, downed nobody, and was downed itself."""
    target = next(each.target for each in turn.commands if isinstance(each, Charge))
    allies = [one for one in battle.creatures.values() if one.up and one.side == after.side and one.id != after.id]
    for event in turn.later:
        if isinstance(event, Attacked) and event.target == target and event.unit != after.id:
            return False
        if isinstance(event, Downed) and event.unit in (target, after.id):
            alone = all(distance(ally.space, after.space) > after.creature.speed for ally in allies)
            return event.unit == after.id and bool(allies) and alone
    return False
