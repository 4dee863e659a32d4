"""Animates the body of a creature that is attacked, falls down or dies. None of this holds up what comes next."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.ui.battle.view.animation import Scene
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.effects import VisualEffect
from game.ui.battle.view.poses import REST, Keyframe, Pose, ease_out
from game.ui.drawing import outlined, shapes, theme

_SHIELD = "M12 2 21 5V12Q21 19 12 23 3 19 3 12V5Z"


@dataclass(eq=False)
class Guard(VisualEffect):
    """A shield that flashes up in front of one who turns a blow aside. `way` is in tokens on the screen."""

    spot: Spot
    way: Vector2

    def draw_over(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        size = round(camera.token * (0.5 + 0.3 * max(0, 1 - 5 * self.share)))
        style = f'{shapes.paint("fill", theme.LIGHT)} {shapes.paint("stroke", theme.DARK)} stroke-width="2"'
        shade = f'<path d="M12 5 18 7V12Q18 17 12 20Z" {shapes.paint("fill", theme.MUTED)}/>'
        picture = shapes.from_svg(
            f'<path d="{_SHIELD}" stroke-linejoin="round" {style}/>{shade}', (size, size), (24, 25)
        )
        center = camera.to_screen(self.spot) + (self.way - (0, 0.14)) * camera.token
        outlined.blit_faded(surface, picture, picture.get_rect(center=center), 3 * (1 - self.share))


def _away(scene: Scene, unit: DisplayUnit, source: DisplayUnit | None) -> Vector2:
    """Returns the direction on the screen from an attacker to its victim. With none, the victim stays where it is."""
    way = -scene.way_to(unit, source.middle) if source and source.present else Vector2()
    return way.normalize() if way else way


def _stepped(way: Vector2, **rest: float) -> Pose:
    return Pose(x=way.x, y=way.y, **rest)


def recoil(scene: Scene, unit: DisplayUnit, source: DisplayUnit | None, force: float) -> None:
    """Knocks a creature back. A `force` of 1 is an ordinary hit."""
    away = _away(scene, unit, source) * force / unit.size**0.5
    struck = _stepped(away * 0.1, lean=-9 * force / unit.size, stretch=0.88)
    thrown = _stepped(away * 0.22, lean=-17 * force / unit.size, stretch=1.04, lift=0.14 * max(0, force - 1))
    scene.start_motion(unit, Keyframe(0, struck), Keyframe(0.12, thrown, ease_out), Keyframe(0.26, REST))


def dodge(scene: Scene, unit: DisplayUnit, source: DisplayUnit) -> None:
    """Hops back and aside. One that lies or cannot act stays still."""
    if unit.lying or unit.creature.prop or not unit.capabilities.acts:
        return
    away = _away(scene, unit, source)
    way = away * 0.3 + away.rotate(90 if away.x < 0 else -90) * 0.16
    scene.start_motion(
        unit,
        Keyframe(0.09, _stepped(way, lean=-20 / unit.size, lift=0.1, stretch=1.06), ease_out),
        Keyframe(0.14, _stepped(way * 1.15, lean=-8 / unit.size, stretch=0.88)),
        Keyframe(0.22, REST),
    )


def brace(scene: Scene, unit: DisplayUnit, source: DisplayUnit) -> None:
    """Leans into a blow that glances off or is blocked."""
    away = _away(scene, unit, source)
    scene.effects.append(Guard(0.5, unit.middle, -away * 0.3 * unit.size))
    braced = _stepped(away * 0.1, lean=9, stretch=0.88)
    scene.start_motion(unit, Keyframe(0.05, braced, ease_out), Keyframe(0.14, braced), Keyframe(0.2, REST))


def teeter(scene: Scene, unit: DisplayUnit, seconds: float) -> None:
    """Sways to and fro, at an edge."""
    leans = (-22, 10, -26, 6, -18)
    swaying = (Keyframe(seconds / len(leans), Pose(lean=lean / unit.size, stretch=1.05)) for lean in leans)
    scene.start_motion(unit, *swaying, Keyframe(0.15, REST))


def fade_out(scene: Scene, unit: DisplayUnit) -> None:
    """Leaves a dead creature lying for a moment, and then fades it."""
    fallen = unit.pose._replace(lift=0, stretch=1, armed=0)
    fallen = fallen._replace(x=fallen.x * 1.5, y=fallen.y * 1.5)
    leap = Keyframe(0.12, fallen._replace(lift=0.2 * bool(unit.toppling)), ease_out)
    scene.start_motion(
        unit, leap, Keyframe(0.16, fallen), Keyframe(0.3, fallen), Keyframe(0.35, fallen._replace(opacity=0))
    )
