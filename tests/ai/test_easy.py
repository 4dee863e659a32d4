from game.ai.players.easy import Easy
from game.model.commands import React, Walk
from tests.support.d20 import bundled, fight
from tests.support.diagrams import unit
from tests.support.turns import kinds, turn_of, uses


def test_it_walks_to_the_nearest_conscious_enemy_and_attacks():
    battle = fight("z.y.A...x.", hp={"y": 0, "z": 0}, kinds={"A": bundled("fighter")})
    commands = turn_of(battle, "easy")
    assert kinds(commands) == ["Walk", "melee", "EndTurn"]
    assert uses(commands)[0].targets == (unit(battle, "x").id,)


def test_it_shoots_when_its_walk_falls_short():
    assert kinds(turn_of(fight("A..........x"), "easy")) == ["Walk", "ranged", "EndTurn"]


def test_it_takes_the_cheapest_path():
    battle = fight("""
        A~~~~~~~x
        .........
    """)
    assert turn_of(battle, "easy")[0].path == tuple((x, 1) for x in range(1, 7))


def test_it_stays_put_beside_an_enemy_even_when_it_could_flank():
    assert kinds(turn_of(fight("Bx. .A."), "easy")) == ["melee", "EndTurn"]


def test_it_stands_up():
    assert kinds(turn_of(fight("Ax", conditions={"A": ["prone"]}), "easy")) == ["stand_up", "melee", "EndTurn"]


def test_it_takes_every_opportunity_attack():
    battle = fight(".Ax")
    battle.apply(Walk(((0, 0),)))
    assert Easy().choose(battle) == React()
