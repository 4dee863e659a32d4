"""Battles drawn as text.

Capitals are the side "upper" and small letters the side "lower"; a block of one letter is one large creature. Each is
named by its letter.
"""

from msgspec.structs import replace

from game.battle import Battle
from game.content.catalog import load_catalog
from game.ecs.components import Pending, Queue
from game.ecs.steps import NextTurn
from game.grid.board import Board
from game.model.commands import Decline, EndTurn, React, Use
from game.model.dice import DiceState
from game.model.events import Attacked
from game.model.prompts import Acting, Reacting
from game.model.scenario import Scenario
from game.model.setups import UnitSetup
from game.model.statuses import StatusEffect
from game.model.turns import Slot

GROUND = {"#": "wall", "o": "low_wall", "_": "chasm", "~": "difficult", '"': "brush", "^": "hazard", "|": "arrow_slit"}
PLAIN_KINDS = {"d20": "goblin", "glance": "swordsman", "percentile": "wombat_swordsman"}


def scenario_from(diagram, rules="d20", *, kinds=None, hp=None, conditions=None, under=None, leaders="", **more):
    """`kinds`, `hp`, `conditions` and `under` go by letter. A kind is a bundled one's name, or a Creature."""
    rows = diagram.split()
    kinds, hp, conditions, under = kinds or {}, hp or {}, conditions or {}, under or {}
    catalog = load_catalog(rules).creatures
    squares = {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter.isalpha() and letter not in GROUND:
                squares.setdefault(letter, []).append((x, y))
    creatures, setups = {}, []
    for letter in sorted(squares):
        kind = kinds.get(letter, PLAIN_KINDS[rules])
        creature = catalog[kind] if isinstance(kind, str) else kind
        size = round(len(squares[letter]) ** 0.5)
        key = f"{creature.kind} {letter}"
        creatures[key] = creature if creature.size == size else replace(creature, size=size)
        status_effect = tuple(_status_effect(condition) for condition in conditions.get(letter, ()))
        side = "upper" if letter.isupper() else "lower"
        setups.append(
            UnitSetup(letter, key, side, squares[letter][0], hp.get(letter), status_effect, letter in leaders)
        )
    summoned = [kind for creature in creatures.values() for kind in creature.summons if kind in catalog]
    creatures |= load_catalog(rules).with_summons(summoned)
    board = Board([[GROUND.get(mark) or under.get(mark, "open") for mark in row] for row in rows])
    sides = ("upper", "lower")
    return Scenario(
        name="Diagram", rules=rules, board=board, creatures=creatures, units=tuple(setups), sides=sides, **more
    )


def _status_effect(condition):
    return StatusEffect(condition, "end_of_encounter", (condition,)) if isinstance(condition, str) else condition


def battle_from(diagram, rules="d20", *, order="", dice=(), seed=0, **more):
    """At the first turn, with no initiative rolled: those in `order` go first, then the rest by letter."""
    battle = Battle(scenario_from(diagram, rules, **more))
    start_turns(battle, order, dice, seed)
    return battle


def start_turns(battle, order, dice=(), seed=0):
    names = [setup.name for setup in battle.scenario.units]
    ids = [names.index(name) for name in dict.fromkeys([*order, *names])]
    tick = 1 if battle.rules.ticks_per_round else 0
    queue = Queue(tuple(Slot(1, tick, rank, unit) for rank, unit in enumerate(ids)))
    dice_state = DiceState(seed, 0, tuple(dice))
    battle.restore(replace(battle.snapshot(), queue=queue, pending=Pending((NextTurn(),)), dice_state=dice_state))


def unit(battle, name):
    return next(each for each in battle.units.values() if each.name == name)


def use(battle, power, *names, square=None):
    return Use(power, tuple(unit(battle, name).id for name in names), square)


def load_dice(battle, *faces):
    """The next dice show these faces."""
    snapshot = battle.snapshot()
    battle.restore(replace(snapshot, dice_state=replace(snapshot.dice_state, script=faces)))


def play(battle, *commands, dice=None, react=True):
    """Applies each command, and takes (or declines) every reaction on offer. Returns all the events."""
    if dice is not None:
        load_dice(battle, *dice)
    events = []
    for command in commands:
        events += battle.apply(command)
        while isinstance(battle.prompt, Reacting):
            events += battle.apply(React() if react else Decline())
    return events


def pass_until(battle, name):
    """Ends turns until that creature's next one."""
    events = play(battle, EndTurn())
    while not (isinstance(battle.prompt, Acting) and battle.units[battle.prompt.unit].name == name):
        events += play(battle, EndTurn())
    return events


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def attackers(battle, events):
    return [battle.units[event.unit].name for event in only(Attacked, events)]
