"""Seeded random battles and random legal play, for tests that hold whatever happens."""

from collections import defaultdict

from game.battle import Battle
from game.content.catalog import load_catalog
from game.grid.board import Board
from game.grid.space import Space
from game.grid.terrain import nearest_free
from game.model.commands import Delay, EndTurn, Ready, Use
from game.model.prompts import Acting
from game.model.scenario import Scenario
from game.model.setups import UnitSetup

GROUND = ["open"] * 26 + ["difficult", "brush", "hazard", "arrow_slit", "low_wall", "chasm", "wall"]
SIDE = 9


def random_scenario(random, rules, kinds=None, round_limit=6, catalog=None):
    """A crowded little board with every terrain. `kinds` are sure to be on it; a few more are drawn."""
    catalog = catalog or load_catalog(rules)
    creatures = catalog.creatures
    kinds = [*(kinds or ()), *random.choices(sorted(creatures), k=6 - len(kinds or ()))]
    terrain = [[random.choice(GROUND) for _ in range(SIDE)] for _ in range(SIDE)]
    for x, y in Space(1, 1, 3).squares() + Space(5, 5, 3).squares():
        terrain[y][x] = "open"
    board = Board(terrain)
    sides = ("red", "blue", "gold")[: random.choice((2, 2, 2, 3))]
    taken, setups = [], []
    for number, kind in enumerate(sorted(kinds, key=lambda kind: -creatures[kind].size)):
        corner = Space(5, 5) if number % 2 else Space(1, 1)
        if space := nearest_free(board, Space(*corner.square, creatures[kind].size), taken):
            taken.append(space)
            hp = random.choice((None, max(1, creatures[kind].hp // 2 + 1), max(1, creatures[kind].hp // 4)))
            setups.append(UnitSetup(f"{kind} {number}", kind, sides[len(setups) % len(sides)], space.square, hp))
    return Scenario(
        name="Random",
        rules=rules,
        board=board,
        creatures=catalog.with_summons(kinds),
        units=tuple(setups),
        sides=sides,
        zones={"red": tuple(Space(1, 1, 3).squares())},
        surprised=random.choice((None, None, "blue")),
        watching=random.choice((None, "red")),
        round_limit=round_limit,
    )


def random_command(battle, random, wanted=()):
    """Each power and each kind of command is as likely as the next, however many ways it has. `wanted` come first."""
    by_kind = defaultdict(list)
    for command in battle.legal_commands():
        by_kind[command.power if isinstance(command, Use) else type(command)].append(command)
    kinds = [kind for kind in by_kind if kind in wanted] or list(by_kind)
    rare = (EndTurn, Delay, Ready) if isinstance(battle.prompt, Acting) else ()
    (kind,) = random.choices(kinds, [1 if kind in rare else 4 if isinstance(kind, str) else 2 for kind in kinds])
    return random.choice(by_kind[kind])


def random_battle(random, rules, **more):
    return Battle(random_scenario(random, rules, **more), random.getrandbits(32))
