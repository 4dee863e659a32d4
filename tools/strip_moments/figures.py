"""A blow with each kind of weapon, the ways that it can turn out, and the dice that matter."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.battle import Battle
from game.content.catalog import load_catalog
from game.model.commands import Command, EndTurn, Place, Use
from game.model.heroes import FigureName, Look
from game.paths import ASSETS
from tests.support.diagrams import battle_from, use
from tools.strip_moments import Moment

NEAR, FAR = ".... .Ax. ....", "..... .A.x. ....."
ROOMY = "....... ....... ....Ax. ......."
_BLOWS = {
    "sword": "fighter",
    "dagger": "warren_knife",
    "axe": "reaver",
    "hammer": "zealot",
    "mace": "cleric",
    "spear": "war_priest",
    "halberd": "iron_sentry",
    "staff": "wizard",
    "fist": "ember_imp",
    "claws": "gloom_stalker",
    "bite": "wolf",
    "slam": "puffcap",
}
_SHOTS = {
    "bow": "ranger",
    "crossbow": "warlock",
    "bolt-thrower": "bolt_thrower",
    "sling": "warren_slinger",
    "javelin": "fighter",
    "knife": "goblin",
    "spell": "goblin_hexer",
}


def attack(
    kind: str,
    diagram: str = NEAR,
    power: str = "melee",
    dice: tuple[int, ...] = (17,),
    rules: str = "d20",
    victim: str = "orc_raider",
    figure: str = "",
    **more: Any,
) -> tuple[Battle, list[Command]]:
    """Has A attack x. The dice after those given show 3."""
    creatures = load_catalog(rules).creatures
    kinds = {"A": replace(creatures[kind], figure=figure or creatures[kind].figure), "x": victim}
    battle = battle_from(diagram, rules, kinds=kinds, order="A", dice=[*dice, *[3] * 20], **more)
    return battle, [use(battle, power, "x")]


def area(kind: str, power: str, diagram: str, square: tuple[int, int] | None) -> tuple[Battle, list[Command]]:
    battle = battle_from(diagram, kinds={"A": kind}, order="A", hp={"x": 3, "y": 4, "z": 5}, seed=3)
    return battle, [Use(power, (), square)]


def edge(save: int) -> tuple[Battle, list[Command]]:
    battle, commands = attack("fighter", "........ ......__ ....Ax__ ......__", "shield_shove", (17, 3, save))
    return battle, [*commands, Place((6, 2))]


def death_save(face: int) -> tuple[Battle, list[Command]]:
    kinds = {"A": "fighter", "B": "cleric"}
    battle = battle_from("x...... ....... .....A. B......", kinds=kinds, hp={"A": 0}, order="BA", dice=[face])
    return battle, [EndTurn()]


MOMENTS: dict[str, Moment] = {
    **{f"blow-{name}": partial(attack, kind) for name, kind in _BLOWS.items()},
    **{f"shot-{name}": partial(attack, kind, FAR, "ranged") for name, kind in _SHOTS.items()},
    "other-large": partial(attack, "ogre", ".... xAA. .AA."),
    "other-up": partial(attack, "paladin", ".... .x.. .A.."),
    "other-down": partial(attack, "war_priest", ".A.. ..x. ...."),
    "other-recolored": partial(attack, "ranger", figure=str(FigureName("ranger", Look("violet", "moon")))),
    "other-picture": partial(attack, "fighter", figure=str(ASSETS / "figures" / "unknown.svg")),
    "other-burst": partial(area, "fighter", "clear_the_ring", ".... vAw. ....", None),
    "result-miss": partial(attack, "fighter", dice=(2,)),
    "result-glance": partial(attack, "swordsman", dice=(9,), rules="glance", victim="knight"),
    "result-blocked": partial(attack, "stoat_knifer", dice=(1, 4, 4), rules="percentile", victim="squirrel_knight"),
    "result-critical": partial(attack, "fighter", dice=(20,)),
    "die-kill": partial(attack, "fighter", ROOMY, hp={"x": 3}),
    "die-down": partial(attack, "orc_raider", ROOMY, victim="rogue", hp={"x": 3}),
    "die-daily": partial(attack, "fighter", ROOMY, "anvil_stroke", (4,)),
    "die-glance": partial(attack, "swordsman", ROOMY, dice=(9,), rules="glance", victim="knight", hp={"x": 6}),
    "die-opposed": partial(
        attack, "badger_brawler", ROOMY, dice=(5,), rules="percentile", victim="squirrel_knight", hp={"x": 2}
    ),
    "die-d100": partial(
        attack,
        "wombat_archer",
        "....... ....... ....A.x .......",
        "ranged",
        (73, 6, 1),
        "percentile",
        "squirrel_knight",
        hp={"x": 2},
    ),
    "die-area": partial(
        area, "wizard", "cinder_bloom", ".......... ........x. .....A..yz .......... ..........", (8, 2)
    ),
    "die-edge-holds": partial(edge, 15),
    "die-edge-falls": partial(edge, 4),
    "die-death-save": partial(death_save, 6),
}
