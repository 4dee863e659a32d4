"""Animates the body and the weapon of a creature that attacks: a wind-up, a swing and a follow-through."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from game.model.powers import Power
from game.ui.battle.view import recoils
from game.ui.battle.view.animation import Animation, Scene, Tween
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.figures import CHEST
from game.ui.battle.view.poses import REST, Keyframe, Pose, ease_in, ease_out, linear
from game.ui.battle.view.sounds import use_sound
from game.ui.battle.view.weapons import LAUNCHERS, Weapon, weapon_of
from game.ui.drawing.rigs import Rig, rig_of

_FOLLOW_SECONDS, _RECOVER_SECONDS = 0.14, 0.24
_BLOW_AFTER_DIE, _SHOT_AFTER_DIE = 0.06, -0.16
"""The seconds from a die's landing to the swing. A shot is let go early, so that the die lands while it flies."""
_STEEPEST_AIM = 70
_SHOULDER = Vector2(62, 68)
"""The poses are written for a shoulder that is here."""


class Swing(NamedTuple):
    """The poses of one way to attack, at a target that is next to it on the right."""

    wound: Pose
    contact: Pose
    follow: Pose
    wind_seconds: float = 0.22
    swing_seconds: float = 0.08
    hop: float = 0
    """How high it leaps on the way, in tokens."""


def _armed(hand: tuple[float, float], angle: float, **rest: float) -> Pose:
    return Pose(armed=1, hand_x=hand[0], hand_y=hand[1], angle=angle, **rest)


_SLASH = Swing(
    _armed((32, 44), -42, x=-0.14, lean=-12, stretch=0.96),
    _armed((96, 62), 62, x=0.26, lean=12, trail=125),
    _armed((94, 76), 92, x=0.27, lean=14, stretch=0.94),
)
_CHOP = Swing(
    _armed((34, 34), -48, x=-0.16, lean=-18, stretch=1.05),
    _armed((94, 64), 50, x=0.22, lean=15, stretch=0.93, trail=140),
    _armed((94, 70), 74, x=0.24, lean=18, stretch=0.9),
    wind_seconds=0.26,
)
_SMASH = Swing(
    _armed((42, 22), -48, x=-0.1, lean=-14, stretch=1.1),
    _armed((96, 64), 46, x=0.2, lean=14, stretch=0.88, trail=120),
    _armed((98, 72), 62, x=0.2, lean=16, stretch=0.9),
    wind_seconds=0.26,
    swing_seconds=0.12,
    hop=0.26,
)
_THRUST = Swing(
    _armed((22, 80), 96, x=-0.2, lean=-9, stretch=0.94),
    _armed((98, 68), 76, x=0.16, lean=11, stretch=0.95),
    _armed((104, 66), 74, x=0.2, lean=13, stretch=0.93),
    swing_seconds=0.07,
)
_STAB = Swing(
    _armed((30, 84), 84, x=-0.14, lean=-4, stretch=0.88),
    _armed((104, 64), 66, x=0.32, lean=17),
    _armed((108, 62), 64, x=0.35, lean=19),
    wind_seconds=0.18,
    swing_seconds=0.07,
)
_PUNCH = Swing(
    _armed((26, 72), 0, x=-0.18, lean=-13),
    _armed((114, 60), 70, x=0.44, lean=16, stretch=0.95),
    _armed((116, 64), 70, x=0.47, lean=19, stretch=0.94),
)
_CLAW = Swing(
    _armed((36, 28), -170, x=-0.16, lean=-22, stretch=1.08, lift=0.06),
    _armed((110, 66), -80, x=0.46, lean=16, stretch=0.92, trail=110),
    _armed((96, 96), -30, x=0.5, lean=22, stretch=0.9),
    hop=0.1,
)
_BITE = Swing(
    Pose(x=-0.24, lean=-5, stretch=0.82),
    Pose(x=0.54, lean=15, stretch=0.94),
    Pose(x=0.44, lean=-7, stretch=1.04),
    swing_seconds=0.11,
    hop=0.2,
)
_SLAM = Swing(
    Pose(x=-0.28, lean=-14, stretch=0.92), Pose(x=0.56, lean=14, stretch=1.1), Pose(x=0.36, lean=-6, lift=0.08)
)
_WHIRL = Swing(
    _armed((24, 76), -84, lean=-8, stretch=0.9),
    _armed((106, 76), 88, spin=1, lift=0.06, trail=50),
    _armed((96, 88), 120, spin=1, lean=10, stretch=0.94),
    wind_seconds=0.18,
    swing_seconds=0.18,
)
_DRAW = Swing(
    _armed((110, 72), 96, x=-0.05, lean=-8, pull=1),
    _armed((110, 72), 94, x=-0.05, lean=-5),
    _armed((114, 74), 102, x=-0.1, lean=3, released=1),
    wind_seconds=0.28,
    swing_seconds=0.02,
)
_LEVEL = Swing(
    _armed((88, 72), 86, lean=5, stretch=0.94),
    _armed((88, 72), 86, lean=5, stretch=0.94),
    _armed((76, 66), 66, x=-0.16, lean=-10, released=1),
    swing_seconds=0.03,
)
_THROW = Swing(
    _armed((24, 46), -55, x=-0.14, lean=-16),
    _armed((100, 48), 50, x=0.14, lean=12),
    _armed((100, 88), 110, x=0.2, lean=19, stretch=0.93, released=1),
    swing_seconds=0.07,
)
_HURL = _THROW._replace(wound=_THROW.wound._replace(angle=88), contact=_THROW.contact._replace(angle=68))
_SLING = _THROW._replace(wound=_armed((36, 34), -420, x=-0.1, lean=-12), contact=_THROW.contact._replace(trail=110))
_CAST = Swing(
    _armed((100, 42), 2, x=-0.08, lean=-9, stretch=1.07, lift=0.06, glow=1),
    _armed((106, 62), 38, x=0.1, lean=10, stretch=0.95, glow=1.3),
    _armed((106, 68), 46, x=0.13, lean=12, stretch=0.95),
    wind_seconds=0.2,
    swing_seconds=0.06,
)
_RAISE = Swing(
    _armed((100, 74), 6, stretch=0.9, glow=0.4),
    _armed((102, 36), 4, lean=-4, stretch=1.08, lift=0.12, glow=1.2),
    _armed((102, 34), 4, lean=-4, stretch=1.04, lift=0.14),
    wind_seconds=0.1,
)
_BREATHE = Swing(
    Pose(x=-0.12, lean=-18, stretch=1.13), Pose(x=0.16, lean=13, stretch=0.9), Pose(x=0.1, lean=15, stretch=0.92)
)
_TOUCH = Swing(Pose(x=-0.1, lean=-5), Pose(x=0.38, lean=10), Pose(x=0.3, lean=6), wind_seconds=0.12)

_BLOWS: dict[Weapon, Swing] = {
    **dict.fromkeys(("sword", "staff", "sling"), _SLASH),
    **dict.fromkeys(("axe", "halberd", "mace"), _CHOP),
    **dict.fromkeys(("hammer", "club", "stone"), _SMASH),
    "spear": _THRUST,
    "dagger": _STAB,
    "fist": _PUNCH,
    "claws": _CLAW,
    "bite": _BITE,
    "implement": _CAST,
    "breath": _BREATHE,
}
_SHOTS: dict[Weapon, Swing] = {
    **dict.fromkeys(("breath", "bite", "slam"), _BREATHE),
    "bow": _DRAW,
    "crossbow": _LEVEL,
    "sling": _SLING,
    "spear": _HURL,
    "implement": _CAST,
}


def strike(scene: Scene, user: DisplayUnit, power: Power, target: DisplayUnit) -> Animation:
    """Makes a melee blow, and ends as it lands."""
    weapon = weapon_of(power, user.creature)
    swing, result = _BLOWS.get(weapon, _SLAM), scene.results.get(target.id)
    if result in ("glance", "blocked"):
        swing = swing._replace(follow=swing.contact.toward(swing.wound, 0.4)._replace(trail=0))
    yield from _wind_up(scene, user, _aimed(scene, user, swing, target.middle, target.size), weapon, _BLOW_AFTER_DIE)
    scene.play_sound(use_sound(power, user.creature))
    if result == "miss":
        recoils.dodge(scene, target, user)
    yield Tween(swing.swing_seconds)


def wind_up(scene: Scene, user: DisplayUnit, power: Power, goal: Spot) -> Animation:
    """Turns toward the goal of a shot or a spell, and ends as that is let go."""
    if user.creature.prop or (user.lying and not power.offensive):
        return
    weapon = weapon_of(power, user.creature)
    if goal != user.middle:
        swing = _SHOTS.get(weapon, _THROW)
    elif weapon in ("implement", "breath", *LAUNCHERS):
        swing = _RAISE if weapon == "implement" else _SHOTS[weapon]
    else:
        swing = _WHIRL
    yield from _wind_up(scene, user, _aimed(scene, user, swing, goal), weapon, _SHOT_AFTER_DIE)
    yield Tween(swing.swing_seconds)


def lunge(scene: Scene, user: DisplayUnit, target: DisplayUnit, sound: str) -> Animation:
    """Leans over to a thing, to use it or shove it."""
    yield from _wind_up(scene, user, _aimed(scene, user, _TOUCH, target.middle, target.size), None)
    scene.play_sound(sound)
    yield Tween(_TOUCH.swing_seconds)


def _wind_up(scene: Scene, user: DisplayUnit, swing: Swing, weapon: Weapon | None, after_die: float = 0) -> Animation:
    """Starts the whole motion, and ends as the swing begins. It stays wound up while a die tumbles."""
    wound, contact, follow = swing.wound, swing.contact, swing.follow
    hold = max(0, scene.die_lands_in + after_die - swing.wind_seconds) if scene.die_lands_in else 0
    taut = wound._replace(x=wound.x * 1.25, y=wound.y * 1.25, lean=wound.lean * 1.25) if hold else wound
    unwound = taut._replace(angle=(taut.angle + 180) % 360 - 180)  # a sling has gone all the way round
    midway = unwound.toward(contact, 0.35)
    scene.start_motion(
        user,
        Keyframe(swing.wind_seconds, wound, ease_out),
        Keyframe(hold, taut, linear),
        Keyframe(0, unwound),
        Keyframe(swing.swing_seconds * 0.55, midway._replace(lift=midway.lift + swing.hop), ease_in),
        Keyframe(swing.swing_seconds * 0.45, contact, linear),
        Keyframe(0, contact._replace(released=follow.released)),
        Keyframe(_FOLLOW_SECONDS, follow, ease_out),
        Keyframe(_RECOVER_SECONDS, REST._replace(**_arm_of(follow))),
        weapon=weapon,
    )
    yield Tween(swing.wind_seconds + hold)


def _arm_of(pose: Pose) -> dict[str, float]:
    return {name: getattr(pose, name) for name in ("hand_x", "hand_y", "angle", "spin", "released")}


def _aimed(scene: Scene, user: DisplayUnit, swing: Swing, goal: Spot, goal_size: int | None = None) -> Swing:
    """Turns a unit toward a goal, and returns a swing that points there. With `goal_size`, it steps up to it."""
    scene.face(user, goal)
    way = scene.way_to(user, goal)
    gap = way.length() - (user.size + goal_size) / 2 if goal_size else 0
    aim = pygame.math.clamp(Vector2(1, 0).angle_to((abs(way.x), way.y)), -_STEEPEST_AIM, _STEEPEST_AIM)
    way, rig = way.normalize() if way else way, rig_of(user.figure)

    def pointed(pose: Pose, aim: float) -> Pose:
        step = way * (pose.x * user.size**0.5 + (0.6 * pygame.math.clamp(gap, -0.3, 2) if pose.x > 0 else 0))
        hand = CHEST + (_hand_for(rig, pose) - CHEST).rotate(aim)
        return pose._replace(x=step.x, y=step.y, hand_x=hand.x, hand_y=hand.y, angle=pose.angle + aim)

    # A weapon that is raised behind the head is raised there wherever the target is.
    wound = pointed(swing.wound, aim if swing.wound.angle > 45 else 0)
    return swing._replace(wound=wound, contact=pointed(swing.contact, aim), follow=pointed(swing.follow, aim))


def _hand_for(rig: Rig | None, pose: Pose) -> Vector2:
    """Returns where a pose puts the hand of a figure with that shoulder."""
    hand = Vector2(pose.hand_x, pose.hand_y)
    if rig and rig.in_front and 0 <= pose.angle < 10 and hand.x > _SHOULDER.x:  # upright, it would cross the face
        hand.x = 2 * _SHOULDER.x - hand.x
    across, down = Vector2(rig.shoulder) - _SHOULDER if rig else (0, 0)
    if hand.x < _SHOULDER.x and pose.angle > 45 and not (rig and rig.in_front):  # a far hand draws a point back less
        return hand + Vector2(44, down * 0.5)
    if hand.x < _SHOULDER.x:  # a far hand reaches farther back, or the head would hide what it holds
        return hand + Vector2(across * 0.25 if rig and rig.in_front else -10, down * 0.5)
    return hand + Vector2(across * 0.25, max(0, down) * 0.8)
