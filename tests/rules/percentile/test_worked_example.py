"""Wombats against Squirrels, roll for roll."""

from msgspec.structs import replace

from game.battle import Battle
from game.content.maps import load_map
from game.model.commands import Begin, EndTurn, Walk
from game.model.events import Attacked, Rolled
from tests.support.diagrams import only, play, scenario_from, unit, use

SPOT_DICE = [60, 75, 75]


def wombats():
    return load_map("wombats").playable()


def attack(battle, power, target):
    [attacked] = only(Attacked, play(battle, use(battle, power, target)))
    return attacked.attack_roll


def test_the_wombats_spot_shoot_and_cast():
    battle = Battle(wombats(), script=[*SPOT_DICE, 65, 6, 1, 59, 4, 2])
    spots = only(Rolled, play(battle, Begin(), Begin()))
    assert [
        (battle.units[each.unit].name, each.check.total, each.check.needs, each.check.passed) for each in spots
    ] == [
        ("Wombat A", 60, (75,), False),
        ("Wombat B", 75, (75,), False),
        ("Wombat C", 80, (75,), True),
    ]
    order = [battle.units[slot.unit].name for slot in (battle.turn.slot, *battle.upcoming)]
    assert order == ["Wombat C", "Wombat B", "Wombat A", "Squirrel B", "Squirrel C", "Squirrel A"]

    assert battle.preview(use(battle, "ranged", "Squirrel A")).odds[0].forecast.prepared.terms == "needs 50"
    shot = attack(battle, "ranged", "Squirrel A")
    assert (shot.checks[0].total, shot.checks[0].needs, shot.checks[0].passed) == (65, (50,), True)
    assert (battle.rules.describe_result(shot), shot.damage, unit(battle, "Squirrel A").hp) == ("13 against 9", 4, 1)

    play(battle, EndTurn())
    spell = attack(battle, "fireball", "Squirrel A")
    assert (spell.checks[0].total, spell.checks[0].needs, spell.checks[0].passed) == (54, (50,), True)
    assert (battle.rules.describe_result(spell), spell.damage) == ("11 against 10", 1)
    assert unit(battle, "Squirrel A").capabilities.conditions == {"unconscious"}
    assert battle.snapshot().dice_state.counter == 9


def test_the_swordsman_attacks_an_adjacent_archer():
    scenario = wombats()
    squares = {setup.name: setup.square for setup in scenario.units}
    x, y = squares["Squirrel B"]
    setups = [replace(each, square=(x - 1, y)) if each.name == "Wombat A" else each for each in scenario.units]
    battle = Battle(replace(scenario, units=tuple(setups)), script=[*SPOT_DICE, 6, 2])
    play(battle, Begin(), Begin())
    assert battle.active.name == "Wombat A"
    prepared = attack(battle, "melee", "Squirrel B")
    assert (battle.rules.describe_result(prepared), prepared.damage) == ("14 against 6", 8)


def test_an_archer_who_spots_a_fighter_at_100_feet_gets_four_shots():
    kinds = {"A": "wombat_archer", "b": "squirrel_knight"}
    scenario = scenario_from("A" + "." * 19 + "b", "percentile", kinds=kinds, watching="upper")
    battle = Battle(scenario, script=[100, *[1] * 10])
    play(battle, Begin(), Begin())
    needs = []
    while True:
        needs += attack(battle, "ranged", "b").checks[0].needs
        play(battle, EndTurn())
        x = battle.active.space.x
        play(battle, Walk(tuple((step, 0) for step in range(x - 1, 0, -1)[: battle.active.creature.speed])))
        if battle.refusal(use(battle, "melee", "A")) is None:
            break
        play(battle, EndTurn())
    assert needs == [50, 25, 25, 25]
