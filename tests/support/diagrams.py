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
from game.model.dice import Luck
from game.model.events import Attacked
from game.model.lasting import Lasting
from game.model.prompts import Acting, Reacting
from game.model.scenario import Recruit, Scenario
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
    creatures, recruits = {}, []
    for letter in sorted(squares):
        kind = kinds.get(letter, PLAIN_KINDS[rules])
        creature = catalog[kind] if isinstance(kind, str) else kind
        size = round(len(squares[letter]) ** 0.5)
        key = f"{creature.kind} {letter}"
        creatures[key] = creature if creature.size == size else replace(creature, size=size)
        lasting = tuple(_lasting(condition) for condition in conditions.get(letter, ()))
        side = "upper" if letter.isupper() else "lower"
        recruits.append(Recruit(letter, key, side, squares[letter][0], hp.get(letter), lasting, letter in leaders))
    board = Board([[GROUND.get(mark) or under.get(mark, "open") for mark in row] for row in rows])
    sides = ("upper", "lower")
    return Scenario(
        name="Diagram", rules=rules, board=board, creatures=creatures, recruits=tuple(recruits), sides=sides, **more
    )


def _lasting(condition):
    return Lasting(condition, "end_of_encounter", (condition,)) if isinstance(condition, str) else condition


def battle_from(diagram, rules="d20", *, order="", dice=(), seed=0, **more):
    """At the first turn, with no initiative rolled: those in `order` go first, then the rest by letter."""
    scenario = scenario_from(diagram, rules, **more)
    names = [recruit.name for recruit in scenario.recruits]
    ids = [names.index(name) for name in dict.fromkeys([*order, *names])]
    battle = Battle(scenario)
    tick = 1 if battle.rules.ticks_per_round else 0
    queue = Queue(tuple(Slot(1, tick, rank, unit) for rank, unit in enumerate(ids)))
    luck = Luck(seed, 0, tuple(dice))
    battle.restore(replace(battle.snapshot(), queue=queue, pending=Pending((NextTurn(),)), luck=luck))
    return battle


def unit(battle, name):
    return next(each for each in battle.units if each.name == name)


def use(battle, power, *names, square=None):
    return Use(power, tuple(unit(battle, name).id for name in names), square)


def load_dice(battle, *faces):
    """The next dice show these faces."""
    snapshot = battle.snapshot()
    battle.restore(replace(snapshot, luck=replace(snapshot.luck, script=faces)))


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
