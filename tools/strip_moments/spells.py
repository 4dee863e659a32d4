"""A spell of each damage type in each shape, named like "fire-area"."""

from functools import partial
from typing import get_args

from game.battle import Battle
from game.model.commands import Command, Use
from game.model.conditions import DamageType
from tests.support.diagrams import battle_from, use
from tests.support.sheets import catalog_from
from tools.strip_moments import Moment

FIELD = "......... .....x... .A....y.. .....z... ........."
CROWD = ".......... .......... ...x...... ..A.y..... ...z...... .........."
SHAPES = {
    "area": (FIELD, 'shape = "area", size = 1', (6, 2)),
    "ranged": (FIELD, 'shape = "ranged"', "y"),
    "melee": (CROWD, 'shape = "melee"', "x"),
    "blast": (CROWD, 'shape = "close blast", size = 3', (3, 2)),
    "burst": (CROWD, 'shape = "close burst", size = 2', None),
}
"""The diagram, the power's keys, and its target or square."""
_CREATURES = """
monster.caster = { based_on = "victim", figure = "wizard", powers = ["spell"] }
monster.victim = { based_on = "goblin", figure = "goblin", hp = 40, powers = [] }
"""


def cast(diagram: str, keys: str, aim: str | tuple[int, int] | None) -> tuple[Battle, list[Command]]:
    """Has the wizard A use a power with those keys on goblins. Every die shows 12."""
    creatures = catalog_from("d20", f"power.spell = {{ {keys} }}\n{_CREATURES}").creatures
    kinds = dict.fromkeys("xyz", creatures["victim"]) | {"A": creatures["caster"]}
    battle = battle_from(diagram, kinds=kinds, order="A", dice=[12] * 50)
    return battle, [use(battle, "spell", aim) if isinstance(aim, str) else Use("spell", (), aim)]


MOMENTS: dict[str, Moment] = {
    f"{kind or 'magic'}-{shape}": partial(
        cast, diagram, f'source = "arcane", attack = 9, damage = "7 {kind}", {keys}', aim
    )
    for kind in (*get_args(DamageType), "")
    for shape, (diagram, keys, aim) in SHAPES.items()
}
