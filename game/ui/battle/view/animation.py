"""What an animation is, and what it acts on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.model.events import Event
from game.model.rolls import Result
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.dice import CARD_SECONDS, DiceCard
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.effects import FloatingText, VisualEffect
from game.ui.battle.view.poses import Keyframe, Motion
from game.ui.battle.view.shown_rolls import ShownRoll
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.weapons import Weapon
from game.ui.drawing.theme import Color, SideLook

WORDS = 15
"""The height of floating words."""
_TALL_TEXT = 28
_GLIDE_SECONDS, _SHAKE_SECONDS, _TOPPLE_SECONDS = 0.4, 0.4, 0.24
_STRAIGHT_UP = 0.02


class Tween(NamedTuple):
    """One step of an animation. `pose` is called with the share of it that has passed, and last with 1."""

    seconds: float
    pose: Callable[[float], None] | None = None
    frozen: bool = False
    """Every figure and effect stands still meanwhile."""


Animation = Iterator[Tween]


class Scene:
    """The display state, the camera, the visual effects and the sound, for animations to act on."""

    def __init__(
        self,
        display: DisplayState,
        camera: Camera,
        looks: Mapping[str, SideLook],
        sound: Callable[[str], None],
        shown: Callable[[Event], None],
    ) -> None:
        """`shown` is called with each event as it is shown."""
        self.display, self.camera, self._sound, self._shown = display, camera, sound, shown
        self._looks = looks
        self.effects: list[VisualEffect] = []
        self.muted = False
        self.announced: tuple[int, str] | None = None
        """The unit and the name of the last power or aura to be shown, which its status need not repeat."""
        self.results: dict[int, Result] = {}
        """How the attacks of the power in progress turn out, by target."""
        self.shakes = True
        self.paused = False
        """The power in progress has had its hit pause."""
        self.shaking = 0.0
        """How hard the board shakes, from 0 to 1."""
        self.moving: set[DisplayUnit] = set()
        """Those who still move or flash, or whose bar still drains."""
        self._tumbling: DiceCard | None = None

    def age(self, seconds: float, frozen: bool) -> None:
        """Lets time pass for all that plays by itself."""
        self.shaking = max(0, self.shaking - seconds / _SHAKE_SECONDS)
        if frozen:
            return
        for effect in self.effects:
            effect.age += seconds
        self.effects[:] = [effect for effect in self.effects if effect.share < 1]
        if self._tumbling and not self._tumbling.lands_in:
            self._land(self._tumbling)
        for unit in self.moving:
            unit.flash = max(0, unit.flash - 5 * seconds)
            unit.draining = max(0, unit.draining - unit.creature.hp * seconds * 0.9)
            unit.toppling = max(0, unit.toppling - seconds / _TOPPLE_SECONDS)
            if unit.motion:
                unit.motion.age += seconds
                unit.motion = None if unit.motion.over else unit.motion
        self.moving = {unit for unit in self.moving if unit.flash or unit.draining or unit.toppling or unit.motion}

    def apply(self, event: Event) -> None:
        unit = self.display.creatures.get(getattr(event, "unit", -1))
        was_lying = unit and unit.lying
        self.display.apply(event)
        if unit and unit.lying != was_lying:
            unit.toppling = 1
            self.moving.add(unit)
        self._shown(event)

    def start_motion(self, unit: DisplayUnit, *keyframes: Keyframe, weapon: Weapon | None = None) -> None:
        """Starts a figure moving from the pose that it is in. With no `weapon`, it puts away any that it has out."""
        weapon = weapon or (unit.motion.weapon if unit.motion else None)
        unit.motion = Motion(unit.pose._replace(spin=0, released=0), keyframes, weapon)
        self.moving.add(unit)

    def flash(self, unit: DisplayUnit, strength: float) -> None:
        unit.flash = strength
        self.moving.add(unit)

    def shake(self, strength: float) -> None:
        """Shakes the board, unless the player has turned that off. The most is 1."""
        self.shaking = max(self.shaking, strength * self.shakes)

    def roll_dice(
        self, rolls: Sequence[ShownRoll], concerned: Sequence[DisplayUnit], action: Sequence[Spot] = ()
    ) -> None:
        """Starts some dice tumbling, in place of any that still show."""
        self._tumbling = DiceCard(CARD_SECONDS, rolls, concerned, action, self.display, self._looks)
        self.effects[:] = [*(effect for effect in self.effects if not isinstance(effect, DiceCard)), self._tumbling]
        self.play_sound("die_roll")

    @property
    def die_lands_in(self) -> float:
        return self._tumbling.lands_in if self._tumbling else 0

    def wait_for_die(self) -> Animation:
        if self.die_lands_in:
            yield Tween(self.die_lands_in)

    def _land(self, card: DiceCard) -> None:
        self._tumbling, enough = None, any(roll.enough for roll in card.rolls)
        good = self.display.is_good_news(card.rolls[0].roller.side, enough)
        self.play_sound("die_good" if (enough if good is None else good) else "die_bad")

    def play_sound(self, sound: str) -> None:
        if not self.muted:
            self._sound(sound)

    def look_at(self, *spots: Spot, margin: float = 2) -> Animation:
        """Moves the camera to have some spots in view, and waits for it. The last matters most."""
        self.camera.follow(*spots, margin=margin)
        if self.camera.gliding:
            yield Tween(_GLIDE_SECONDS)

    def way_to(self, unit: DisplayUnit, goal: Spot) -> Vector2:
        """Returns how far a goal is from a unit, in tokens across and down the screen."""
        return (self.camera.to_screen(goal) - self.camera.to_screen(unit.middle)) / self.camera.token

    def face(self, unit: DisplayUnit, goal: Spot) -> None:
        across = self.way_to(unit, goal).x
        unit.faces_left = across < 0 if abs(across) > _STRAIGHT_UP else unit.faces_left

    def float_text(
        self, unit: DisplayUnit, words: str, color: Color, height: float = WORDS, seconds: float = 1.15
    ) -> None:
        for other in self.effects:
            if isinstance(other, FloatingText) and other.spot == unit.middle:
                other.row += 1 + (height > _TALL_TEXT)
        self.effects.append(FloatingText(seconds, unit.middle, unit.size, words, color, height))
