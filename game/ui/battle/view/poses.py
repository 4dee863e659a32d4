"""How a figure stands at one moment, and how it goes from one pose to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.battle.view.weapons import Weapon

Easing = Callable[[float], float]


def linear(share: float) -> float:
    return share


def ease_in(share: float) -> float:
    return share * share


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_both(share: float) -> float:
    return share * share * (3 - 2 * share)


class Pose(NamedTuple):
    """A figure that faces right. Angles are in degrees clockwise, and its hand is in its picture's coordinates."""

    x: float = 0
    y: float = 0
    """How far it has stepped off its base, in tokens across and down the screen, whichever way it faces."""
    lift: float = 0
    lean: float = 0
    stretch: float = 1
    """Its height as a share of the usual. It is as much narrower as it is taller."""
    spin: float = 0
    """How far it has spun on the spot, in whole turns."""
    opacity: float = 1
    armed: float = 0
    """How far its weapon arm has come from where it is painted to `hand_x`, `hand_y` and `angle`."""
    hand_x: float = 70
    hand_y: float = 70
    angle: float = 0
    """Of the weapon, from upright."""
    trail: float = 0
    """The length of the arc behind the weapon's tip."""
    pull: float = 0
    """How far a bow is drawn."""
    released: float = 0
    """1 once the arrow or the thrown weapon has left."""
    glow: float = 0

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


REST = Pose()


class Keyframe(NamedTuple):
    """A pose, and the seconds that it takes to get there from the one before."""

    seconds: float
    pose: Pose
    easing: Easing = ease_both


@dataclass(eq=False)
class Motion:
    """Keyframes that play by themselves, while the animation goes on to other things."""

    start: Pose
    keyframes: tuple[Keyframe, ...]
    weapon: Weapon | None = None
    age: float = 0

    @property
    def over(self) -> bool:
        return self.age >= sum(keyframe.seconds for keyframe in self.keyframes)

    @property
    def pose(self) -> Pose:
        before, left = self.start, self.age
        for seconds, pose, easing in self.keyframes:
            if left < seconds:
                return before.toward(pose, easing(left / seconds))
            before, left = pose, left - seconds
        return before
