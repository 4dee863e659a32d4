"""What a player may know before committing."""

from game.grid.sight import Cover
from game.grid.space import Space, Square
from game.model.frozen import Frozen
from game.model.rolls import Modifier
from game.model.turns import Slot


class PreparedAttack(Frozen, kw_only=True):
    """An attack on one target, priced and ready to roll. A rule set subclasses this with all that its roll needs."""

    bonus: int
    """The attack's own."""
    defense: int
    modifiers: tuple[Modifier, ...] = ()
    """With `bonus`, these add up to the total."""
    terms: str
    """The contest in the rule set's words, such as "+7 against AC 12/18" or "needs 50"."""
    notes: tuple[str, ...] = ()
    """Whatever else bears on it, such as concealment, bonus damage or a resistance."""


class Forecast(Frozen, eq=False):
    """The exact distribution of a blow."""

    prepared: PreparedAttack
    hit: float
    """With criticals, without glances."""
    glance: float
    critical: float
    mean_damage: float
    least_damage: int
    """Of the results that do any."""
    hit_damage: tuple[int, int]
    """The least and the most of a hit that is not critical; 0 and 0 if there can be none."""
    at_least: tuple[float, ...]
    """The chance of each amount of damage or more, from 0 to the most."""

    @property
    def most_damage(self) -> int:
        return len(self.at_least) - 1

    def chance_of(self, damage: int) -> float:
        """Of that much or more."""
        return self.at_least[max(damage, 0)] if damage < len(self.at_least) else 0.0


class Odds(Frozen):
    """One creature's attack on another, from where each stands or would stand."""

    attacker: int
    target: int
    power: str
    origin: Space
    """Where its lines start."""
    cover: Cover
    flanker: int | None
    """The ally that the attacker flanks with."""
    refusal: str | None = None
    forecast: Forecast | None = None
    """Absent when it is refused, or when the power rolls no attack."""
    down: float = 0.0


class Aim(Frozen):
    """Whom one use of a power reaches."""

    odds: tuple[Odds, ...]
    area: frozenset[Square] = frozenset()

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple([each.target for each in self.odds])


class Provocation(Frozen):
    square: Square
    """Where the provoker is when the attack comes."""
    odds: Odds
    readied: bool = False


class Peril(Frozen):
    """A hazard or a fall on the way."""

    square: Square
    damage: int | None
    """None for a fall."""
    chance: float = 1.0
    """Less than 1 where a saving roll can stop it."""


class Shove(Frozen):
    """The worst place that a power could force a target into, should it take effect."""

    unit: int
    peril: Peril


class Healing(Frozen):
    """The hit points that a creature would have afterward."""

    unit: int
    least: int
    most: int


class Preview(Frozen, kw_only=True):
    """The consequences of a command. With a `refusal`, nothing else is filled in."""

    refusal: str | None = None
    cost: int = 0
    """In points of movement."""
    provocations: tuple[Provocation, ...] = ()
    perils: tuple[Peril, ...] = ()
    odds: tuple[Odds, ...] = ()
    """One for each target."""
    area: frozenset[Square] = frozenset()
    shoves: tuple[Shove, ...] = ()
    healing: tuple[Healing, ...] = ()
    """What needs no hit."""
    punishment: float = 0.0
    """The mean damage for defying a mark."""
    next_turn: Slot | None = None
    """The creature's next turn, were this one to end after the command."""


class Threat(Frozen):
    """The worst that one enemy could do in one turn."""

    square: Square
    """Where it would attack from."""
    odds: Odds
    charges: bool = False


class Danger(Frozen):
    """What a creature risks by ending its turn on a square."""

    threats: tuple[Threat, ...]
    ground: float
    """Damage from a hazard and from auras as its next turn starts."""
    mean_damage: float
    """Of the threats and the ground together."""
    down: float
    """The chance that they take all its hit points."""
