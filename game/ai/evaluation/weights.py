"""The weights by which `normal` compares its plans."""

from game.model.fields import Frozen


class Weights(Frozen, kw_only=True, eq=False):
    """Unless it says otherwise, each is a share of one turn's damage."""

    focus_fire: float = 0.45
    """How much more a point of damage counts on a creature that is dangerous for the hit points it has left."""
    down_bonus: float = 1.2
    """For downing a creature."""
    conditions: float = 1.0
    """A factor on the value of what an attack does besides damage."""
    saving: float = 1.0
    """A factor on the cost of spending a limited power."""


WEIGHTS = Weights()
