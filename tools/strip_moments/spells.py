"""A spell of each damage type in each shape, named like "fire-area", and then weapons, other magic and things."""

from collections.abc import Sequence
from functools import partial
from string import ascii_lowercase
from typing import get_args

from game.battle import Battle
from game.content.catalog import load_catalog
from game.grid.space import Square
from game.model.commands import Command, EndTurn, Place, Use, Walk
from game.model.conditions import DamageType
from game.model.setups import ThingSetup
from tests.support.diagrams import use
from tests.support.sheets import catalog_from
from tests.support.things import field
from tools.strip_moments import Moment

FIELD = "......... .....x... .A....y.. .....z... ........."
CROWD = "....... ...x... ..A.y.. ...z... ......."
SHAPES = {
    "area": (FIELD, 'shape = "area", size = 1', (6, 2)),
    "ranged": (FIELD, 'shape = "ranged"', "y"),
    "melee": (CROWD, 'shape = "melee"', "x"),
    "blast": (CROWD, 'shape = "close blast", size = 3', (3, 1)),
    "burst": (CROWD, 'shape = "close burst", size = 2', None),
    "wall": (FIELD, 'shape = "wall", size = 5', (5, 2)),
}
"""The diagram, the power's keys, and its target or square."""
_CREATURES = """
monster.caster = { based_on = "victim", figure = "wizard", powers = ["spell"] }
monster.victim = { based_on = "goblin", figure = "goblin", hp = 40, powers = [] }
"""
_SELF = 'source = "arcane", usage = "daily", shape = "personal", always = '


def cast(
    diagram: str,
    keys: str,
    aim: str | Square | None = None,
    then: Sequence[Command] = (),
    things: Sequence[ThingSetup] = (),
    roll: int = 12,
) -> tuple[Battle, list[Command]]:
    """Has the wounded wizard A use a power with those keys among goblins. Every die shows `roll`."""
    creatures = catalog_from("d20", f"power.spell = {{ {keys} }}\n{_CREATURES}").creatures
    kinds = dict.fromkeys(ascii_lowercase, creatures["victim"]) | {"A": creatures["caster"]}
    props = [load_catalog("d20").things[thing.kind] for thing in things]
    battle = field(diagram, *things, kinds=kinds, more_kinds=props, hp={"A": 30}, order="A", dice=[roll] * 50)
    return battle, [use(battle, "spell", aim) if isinstance(aim, str) else Use("spell", (), aim), *then]


def _shot(name: str, damage: str = "7", diagram: str = FIELD) -> tuple[Battle, list[Command]]:
    weapon = f'{{ name = "{name}", attack = 9, damage = "{damage}", range = 10 }}'
    shooter = catalog_from("d20", f'monster.shooter = {{ based_on = "goblin", ranged = {weapon} }}').creatures[
        "shooter"
    ]
    battle = field(diagram, kinds={"A": shooter}, order="A", dice=[12] * 50)
    return battle, [use(battle, "ranged", "y")]


def _barrel() -> tuple[Battle, list[Command]]:
    barrel = ThingSetup("Barrel", ((5, 2),), kind="prop/barrel")
    return cast(FIELD, 'shape = "ranged", attack = 9, damage = 7', "Barrel", things=[barrel])


def _trap() -> tuple[Battle, list[Command]]:
    trap = ThingSetup("Darts", ((2, 2),), kind="trap/darts")
    battle, _ = cast(FIELD, "damage = 7, attack = 9", things=[trap])
    return battle, [Walk(((2, 2),))]


def _after_a_turn(always: str) -> Moment:
    return partial(cast, FIELD, f'source = "arcane", {always}', (5, 1), [EndTurn()])


MOMENTS: dict[str, Moment] = {
    **{
        f"{kind or 'magic'}-{shape}": partial(
            cast, diagram, f'source = "arcane", attack = 9, damage = "7 {kind}", {keys}', aim
        )
        for kind in (*get_args(DamageType), "")
        for shape, (diagram, keys, aim) in SHAPES.items()
    },
    **{f"shot-{name}": partial(_shot, name) for name in ("bow", "crossbow", "sling", "javelin", "axe", "knife")},
    "shot-boulder": partial(_shot, "boulder", diagram="......... AA....... AA....y.. ......... ........."),
    "shot-flask": partial(_shot, "flask", "7 acid"),
    "shot-flaming": partial(_shot, "bow", "7 fire"),
    "critical": partial(cast, CROWD, "attack = 9, damage = 7", "x", roll=20),
    "healing": partial(cast, CROWD, _SELF + "{ heal = 5 }"),
    "boon": partial(cast, CROWD, _SELF + "{ bonus = { ac = 2 } }"),
    "bane": partial(cast, FIELD, 'source = "arcane", shape = "ranged", always = { condition = "slowed" }', "y"),
    "summoning": partial(cast, FIELD, _SELF + '{ summon = "wolf" }'),
    "teleport": partial(cast, FIELD, _SELF + "{ teleport = 3 }", then=[Place((3, 3))]),
    "aura": partial(cast, CROWD, _SELF + '{ aura = { radius = 2, damage = "3 necrotic" } }', then=[EndTurn()]),
    "zone": _after_a_turn('shape = "area", size = 1, always = { zone = { damage = "3 cold" } }'),
    "ongoing": _after_a_turn('shape = "area", size = 0, always = { ongoing = "3 fire", until = "save ends" }'),
    "barrel": _barrel,
    "trap": _trap,
}
