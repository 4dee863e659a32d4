"""The weights by which `normal` compares its plans. tools/tuning/self_play.py writes their values to weights.json."""

from pathlib import Path

import msgspec

from game.model.fields import Frozen


class Weights(Frozen, kw_only=True, eq=False):
    """A weight for a place or a target is a share of one turn's damage, unless it says otherwise."""

    # Whom to attack, and with what
    focus_fire: float
    """How much more a point of damage counts on a creature that is dangerous for the hit points it has left."""
    down_bonus: float
    """For downing a creature."""
    gang_up: float
    """How much more an attack counts on an enemy that the side could down in this round."""
    most_fragility: float
    """The cap on a creature's threat for each hit point, as a multiple of the average."""
    shooter_target: float
    """How much more dangerous than its at-will attack it takes a shooter to be."""
    protect: float
    """For attacking, in melee, a fighter that is next to one of its side's shooters."""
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
    fighter_caution: float
    shooter_caution: float
    """For being out of an enemy's reach, when that enemy would have someone else to attack."""
    wounded_caution: float
    """What it adds to that if it is dangerous for the hit points it has left."""
    beside: float
    """A factor on its caution, for not standing next to a fighter."""
    charge: float
    """A factor on a shooter's caution, for being out of reach of a charge too."""
    first_strike: float
    """For being out of reach of a fighter that would have nobody else to attack."""
    first_shot: float
    """The same for a shooter's range."""
    alone: float
    """For being out of a shooter's walk, when no ally is within it."""
    screened: float
    """For a shooter, for being farther from a fighter than one of its own fighters is."""
    cover: float
    flank: float
    """For flanking, since the ally gains too."""
    flank_setup: float
    """For standing opposite a free square that an ally can get to."""
    spread: float
    """For standing apart from its allies, against an area attack."""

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
