"""Made-up dice for playing a battle forward."""

from game.battle import Battle
from game.model.dice import scramble
from game.model.fields import MOST_ROUNDS, MOST_UNITS


def reseed_turn(battle: Battle, seed: int) -> None:
    """Gives the turn in progress dice of its own, so that one changed roll does not change all the turns after it."""
    slot = battle.turn.slot
    battle.reseed(scramble(seed, slot.unit + len(battle.units) * slot.round + MOST_UNITS * MOST_ROUNDS * slot.tick))
