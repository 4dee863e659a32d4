"""Animates the body and the weapon of a creature that attacks."""

from pygame import Vector2

from game.model.powers import Power
from game.ui.battle.view.animation import Animation, Scene, Tween
from game.ui.battle.view.state import DisplayUnit, Spot

_LUNGE = 0.42


def strike(scene: Scene, user: DisplayUnit, power: Power, target: DisplayUnit) -> Animation:
    """Makes a melee blow."""
    yield from lunge(scene, user, target)


def wind_up(scene: Scene, user: DisplayUnit, power: Power, goal: Spot) -> Animation:
    """Turns toward the goal of a shot or a spell, and ends as that is let go."""
    scene.face(user, goal)
    yield from ()


def lunge(scene: Scene, user: DisplayUnit, target: DisplayUnit, sound: str = "swing") -> Animation:
    way = Vector2().move_towards(Vector2(target.middle) - user.middle, _LUNGE)

    def lean(reach: float) -> None:
        user.offset = way.x * reach, way.y * reach

    yield Tween(0.12, lambda share: lean(-0.3 * share))
    scene.play_sound(sound)
    yield Tween(0.08, lambda share: lean(1.3 * share - 0.3))
    yield Tween(0.05, lambda share: lean(1 - share))
