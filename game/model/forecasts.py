"""What a player may know before committing to a command."""

from typing import Literal

from game.grid.sight import Cover
from game.grid.space import Space, Square
from game.model.events import Event
from game.model.fields import Frozen
from game.model.prompts import Cause
from game.model.rolls import DamageCause, Modifier
from game.model.statuses import StatusEffect
from game.model.turns import Slot
from game.model.when import When

Distribution = tuple[tuple[int, float], ...]
"""Amounts in rising order, each with its chance."""
NO_DAMAGE: Distribution = ((0, 1.0),)
Depends = Literal["always", "hit", "miss", "maybe", "instead"]
"""How an attack must go for something to follow. "maybe" needs more, such as a critical hit or a kill.

"instead" is a "maybe" that gives a stage other odds, as when the target becomes bloodied before it.
"""


def mean_of(amounts: Distribution) -> float:
    return sum([amount * chance for amount, chance in amounts])


class PreparedAttack(Frozen, kw_only=True):
    """An attack on one target, with all its numbers worked out. A rule set subclasses this with what its roll needs."""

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
    """The exact distribution of the damage that a power does to one target, by its attack and by its effects."""

    prepared: PreparedAttack | None
    """None for a power with no attack roll, which always hits."""
    hit: float
    """The chance to hit, with criticals and without glances."""
    glance: float
    critical: float
    hit_damage: tuple[int, int]
    """The least and the most of a hit that is not critical; 0 and 0 if there can be none."""
    on_hit: Distribution
    on_miss: Distribution
    """The chances in these two add up to 1."""
    mean_damage: float
    at_least: tuple[float, ...]
    """The chance of each amount of damage or more, from 0 to the most."""
    without_effects: "Forecast | None" = None
    glance_damage: tuple[int, int] = (0, 0)
    """The least and the most of a glance."""

    @property
    def attack_only(self) -> "Forecast":
        """The forecast of the attack roll alone."""
        return self.without_effects or self

    @property
    def least_damage(self) -> int:
        """The least of the results that do any damage."""
        return min((amount for amount, _ in self.on_hit + self.on_miss if amount), default=0)

    @property
    def most_damage(self) -> int:
        return len(self.at_least) - 1

    def chance_of(self, damage: int) -> float:
        """Returns the chance of that much damage or more."""
        return self.at_least[max(damage, 0)] if damage < len(self.at_least) else 0.0


class Risk(Frozen):
    """A fall, or damage that is not aimed: from a hazard, a defied mark, ongoing damage, an aura or a side effect."""

    unit: int
    square: Square
    cause: DamageCause | Literal["fall", "trap"]
    damage: Distribution = NO_DAMAGE
    down: float = 1.0
    """The chance that it downs the creature, if it happens."""
    chance: float = 1.0
    """The chance that it happens: less than 1 where a saving roll can stop it."""
    when: Depends = "always"

    @property
    def least(self) -> int:
        return self.damage[0][0]

    @property
    def most(self) -> int:
        return self.damage[-1][0]

    @property
    def mean(self) -> float:
        return mean_of(self.damage)


class Odds(Frozen):
    """What one creature's power does to another, from where each stands or would stand."""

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
    """None when it is refused, and for a power that neither rolls an attack nor can harm the target."""
    down: float = 0.0
    """The chance that the target goes down, by damage or by a fall."""
    placement: Square | None = None
    """Where a push, pull or slide does the most harm, if it can do any. `forecast` and `down` count on that square."""
    forced_risk: Risk | None = None
    """The worst that the target meets on the way there."""
    passed: frozenset[When] = frozenset()
    """Which of the tests on the power's effects pass."""

    @property
    def mean_damage(self) -> float:
        return self.forecast.mean_damage if self.forecast else 0.0


class Aim(Frozen):
    """Whom one use of a power reaches."""

    odds: tuple[Odds, ...]
    area: frozenset[Square] = frozenset()

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple([each.target for each in self.odds])


class Provocation(Frozen):
    """An enemy's power that a command can set off."""

    unit: int
    power: str
    cause: Cause | Literal["readied", "stage"]
    provoker: int
    square: Square
    """Where the provoker is at that moment."""
    aim: Aim

    @property
    def odds(self) -> Odds | None:
        """Its odds on the provoker. None if it is not aimed at the provoker."""
        return next((odds for odds in self.aim.odds if odds.target == self.provoker), None)


class Healing(Frozen):
    """The least and the most hit points that a creature could have afterward, hit or miss."""

    unit: int
    least: int
    most: int


class Stage(Frozen):
    """A later stage of a power: another attack, an effect on one more creature, or one option of a choice."""

    unit: int
    power: str
    aim: Aim
    after: Depends = "always"
    """How the attack before it must go."""
    open: bool = False
    """It is yet to be chosen or aimed, and `aim` is the most damaging way."""


class Total(Frozen):
    """What all the stages of a power together do to one creature."""

    unit: int
    mean_damage: float
    down: float


class Gain(Frozen):
    """A status that an aura or a zone would put on a creature."""

    unit: int
    status_effect: StatusEffect


class SetOff(Frozen):
    """The power of a prop or a trap that a command can set off, such as a barrel's blast, and whom it catches."""

    unit: int
    power: str
    aim: Aim
    certain: bool = False
    """Otherwise it takes a roll. For a prop that is attacked, that chance is the `down` of the odds on it."""


class Preview(Frozen, kw_only=True):
    """The consequences of a command. With a `refusal`, nothing else is filled in."""

    refusal: str | None = None
    cost: int = 0
    """In points of movement."""
    provocations: tuple[Provocation, ...] = ()
    risks: tuple[Risk, ...] = ()
    odds: tuple[Odds, ...] = ()
    """One for each target. They hold if no provoked power changes things first."""
    area: frozenset[Square] = frozenset()
    healing: tuple[Healing, ...] = ()
    stages: tuple[Stage, ...] = ()
    totals: tuple[Total, ...] = ()
    """For each creature that several stages can damage, where that can be known exactly."""
    gains: tuple[Gain, ...] = ()
    set_off: tuple[SetOff, ...] = ()
    """In order, so a chain of blasts is all there."""
    changes: tuple[Event, ...] = ()
    """What it does to the board for certain: each `DoorChanged`, `ThingAdded` and `BattleEnded`, and the
    `Moved` and `LeftBoard` of things."""
    stops_at: Square | None = None
    """Where a move would be cut short by something that it enters."""
    next_turn: Slot | None = None
    """The creature's next turn, were this one to end after the command."""


class Threat(Frozen):
    """The worst attack that one enemy could make in its next turn, or the blast of a prop that could be broken."""

    square: Square
    """Where it would attack from."""
    odds: Odds
    severity: float
    """In hit points, for ranking."""
    charges: bool = False
    has_more: bool = False
    """The attack is one of several that a single power makes."""


class Danger(Frozen):
    """What could hurt a creature between the end of this turn and the start of its next."""

    threats: tuple[Threat, ...]
    """One for each enemy that could attack it, the worst first."""
    risks: tuple[Risk, ...]
    """What it takes from ongoing damage, a hazard or an aura."""


class Attacker(Frozen):
    """An enemy or a prop that could attack a square, and with what."""

    unit: int
    power: str
    melee: bool
    """It attacks from close by: in melee, or with a close burst or blast."""
    charges: bool


class ThreatMap(Frozen):
    """Who could attack one creature in each position, and each of its allies, in their next turns."""

    positions: dict[Square, tuple[Attacker, ...]]
    allies: dict[int, tuple[Attacker, ...]]
