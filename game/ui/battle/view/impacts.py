"""The visual effects on a unit that is attacked, hurt or healed."""

from game.model import events as happened
from game.ui.battle.view.animation import Scene
from game.ui.battle.view.effects import Flash, Ripple, Sparks
from game.ui.battle.view.power_animations import damage_color
from game.ui.battle.view.state import DisplayUnit
from game.ui.drawing import theme


def show_attack(scene: Scene, target: DisplayUnit, event: happened.Attacked) -> None:
    result = event.attack_roll.result
    if result != "miss":
        color, reach = (theme.GOLD, 1.1) if result == "critical" else (theme.WHITE, 0.65)
        scene.effects.append(Sparks(0.28, target.middle, color, reach))


def show_damage(scene: Scene, unit: DisplayUnit, event: happened.Damaged) -> None:
    if event.cause in ("aura", "zone"):
        types = [kind for roll in event.damage_rolls for kind in roll.types]
        scene.effects.append(Flash(0.45, frozenset(unit.space.squares()), damage_color(types, theme.BAD)))


def show_healing(scene: Scene, unit: DisplayUnit) -> None:
    scene.effects.append(Ripple(0.5, unit.middle, theme.GOOD))
