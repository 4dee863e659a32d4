"""Each level beats the one below it, in seeded battles between equal sides."""

from msgspec.structs import replace

from game.ai.players import hard
from game.battle import Battle
from game.model.powers import Attack
from game.simulation.series import computer_commands
from tests.support.d20 import damage, dummy, trick
from tests.support.diagrams import scenario_from


def win_rate(scenario, level, opponent, seeds):
    """The share of battles that `level` wins, playing each seed from both sides."""
    wins = 0
    for seed in range(seeds):
        for side, other in (scenario.sides, scenario.sides[::-1]):
            with Battle(scenario, seed) as battle:
                for command in computer_commands(battle, {side: level, other: opponent}):
                    battle.apply(command)
                wins += battle.outcome.winner == side
    return wins / (2 * seeds)


def test_normal_beats_easy():
    kinds = {"A": "fighter", "B": "wizard", "x": "fighter", "y": "wizard"}
    scenario = scenario_from("A......x ..#..#.. B......y", kinds=kinds)
    assert win_rate(scenario, "normal", "easy", seeds=20) >= 0.8


def test_hard_beats_normal(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 250)
    # Attacks that seldom miss leave little to the dice, so a few battles show the better player.
    attack = Attack(13, "ac", (damage("1d4+9"),))
    fighter = replace(dummy(hp=20), powers=(dummy(attack=attack).power("melee"),))
    shot = trick("shot", shape="ranged", range=6, attack=attack)
    archer = replace(dummy(hp=10), powers=(dummy().power("melee"), shot))
    diagram = """
        A................x
        ..................
        B................y
    """
    scenario = scenario_from(diagram, kinds={"A": fighter, "B": archer, "x": fighter, "y": archer})
    assert win_rate(scenario, "hard", "normal", seeds=20) >= 0.65
