"""The weights by which `normal` compares its plans. tools/tuning/self_play.py writes their values to weights.json."""

from pathlib import Path

import msgspec

from game.model.fields import Frozen


class Weights(Frozen, kw_only=True, eq=False):
    """A weight for a place or a target is a share of one turn's damage, unless it says otherwise."""

    # Whom to attack, and with what
    focus_fire: float
    """A point of damage counts by a creature's threat for each hit point that it has left, to this power."""
    solo: float
    """The least that it counts on a creature with far more hit points than the others, which must all be taken."""
    down_bonus: float
    """For downing a creature, by its own threat."""
    down_anyone: float
    """The same by the average threat."""
    gang_up: float
    """How much more an attack counts on an enemy that the side could down in this round."""
    left_to_allies: float
    """How much less downing an enemy counts if allies could do that before it acts."""
    melee: float
    """For attacking in melee, which keeps the enemy from moving freely."""
    protect: float
    """For attacking, in melee, a fighter that is next to one of its side's shooters, and for staying by its mark."""
    conditions: float
    """A factor on the value of what an attack does besides damage."""
    soon_down: float
    """The turns of damage that a target must be able to take for a condition on it to count in full."""
    healing: float
    """A factor on the value of healing."""
    saving: float
    """A factor on the cost of spending a limited power."""
    action_point: float
    """What an extra action must bring, with the whole battle still to come."""

    # Where to stand
    draw: float
    """The share of a fighter's attack that it expects to draw, by being nearer to it than any ally is."""
    draw_shot: float
    """The same for a shooter's."""
    pick: float
    """The share that it expects anywhere in an enemy's reach, if it is a better target than the nearest ally."""
    first_strike: float
    """What it adds to those for a fighter that could walk up to nobody else."""
    first_shot: float
    """The same for a shooter that has nobody else in range."""
    thrown: float
    """The share of a fighter's thrown attack that it expects anyway, if it keeps out of its walk."""
    charge: float
    """The share of such a fighter's attack that a shooter expects in reach of its charge, with no ally in front."""
    alone: float
    """For being out of a shooter's walk, when no ally is within it."""
    pinned: float
    """What a shooter loses by being attacked in melee, besides the damage."""
    crowd: float
    """For drawing a second attack and again for a third, if these could down it."""
    provoking: float
    """For each opportunity attack that it avoids, besides the damage."""
    cover: float
    together: float
    """For a fighter, for staying near another."""
    flank: float
    """For flanking, since the ally gains too."""
    flank_setup: float
    """For standing opposite a free square that an ally can get to."""
    spread: float
    """For standing apart from its allies, as a share of an enemy's area attack."""

    # When to go in
    haste: float
    """The cost of putting off its attack by a turn."""
    ally_fighting: float
    """What it adds to that once an ally is in melee."""
    outshot: float
    """A factor on what its side loses to the enemy's shooters meanwhile, less what its own shooters do."""
    ready: float
    """The value of a readied attack on a fighter that can reach it."""


WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)
