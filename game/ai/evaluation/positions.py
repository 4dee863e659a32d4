"""Picks the best of the positions that a unit could stand on."""

from collections.abc import Iterator

from game.ai.evaluation.masks import (
    AttackZones,
    best_match,
    sight_lines,
)
from game.ai.evaluation.preferences import Post, Preferences
from game.ai.evaluation.surroundings import LazyProperty
from game.grid.space import Space, Square
from game.grid.window import Mask


class PositionScorer(Preferences):
    """Scores positions for one unit. They are masks in its `window`, so a hundred squares are scored at once."""

    def take_post(self, post: Post) -> None:
        """Makes it prefer a post's squares, and attack only from its area."""
        self.post = post
        self.stay_within(self.window.mask_of(post.area))
        for outdated in "preferences", "_ideal", "on_plain_ground":
            self.__dict__.pop(outdated, None)

    @LazyProperty
    def allied_shooters(self) -> Mask:
        """The squares of the allies that keep their distance."""
        rated = self.ratings.of
        return self.window.overlapping([one.space for one in self.allies if rated[one.kind].shooter or one.leader])

    @LazyProperty
    def fighter_zones(self) -> list[AttackZones]:
        """The squares that each enemy could attack, of those that fight in melee and can act."""
        rated = self.ratings.of
        return [self.zones_of(one) for one in self.enemies if one.capabilities.acts and not rated[one.kind].shooter]

    @LazyProperty
    def survives_provoking(self) -> float:
        """The chance that no one opportunity attack of the `engaged` downs it."""
        unit, chance = self.unit, 1.0
        hp = unit.hp + unit.temporary_hp
        for enemy in self.engaged:
            for estimate, _ in self.attack_values(self.analysis.group_of(enemy.melee), enemy, unit, "opportunity"):
                chance *= 1 - estimate.at_least[hp] if hp < len(estimate.at_least) else 1
        return chance

    def best_of(self, positions: Mask) -> tuple[float, Mask]:
        """Returns the value of the best of some positions, against the best that it can reach, and their mask."""
        least, ideal = self._ideal
        if positions & ideal and not positions & ~self.safe:
            return 0.0, positions & ideal
        missed, best = best_match(self.preferences, positions)
        return least - missed, best

    @LazyProperty
    def _ideal(self) -> tuple[float, Mask]:
        return best_match(self.preferences, self.safe)

    @property
    def best_positions(self) -> Mask:
        """The best that it can safely reach."""
        return self._ideal[1]

    def best_with_line(self, positions: Mask, target: Space, clear: bool = False) -> tuple[float, Square] | None:
        """Returns the value and the square of the best position with a line to a target, or with a `clear` one."""
        lines = sight_lines(self.board, self.window, target, self.unit.space.size)
        while positions := positions & ~(lines.covered if clear else lines.blocked):
            value, best = self.best_of(positions)
            for square in self._by_nearness(best):
                lines.trace(bit := self.window.bit(square))
                if not bit & (lines.covered if clear else lines.blocked):
                    return value, square
        return None

    def nearest(self, positions: Mask) -> Square:
        """Returns the position nearest to the unit, then to the enemy. Reading order would favor one side of a map."""
        return next(self._by_nearness(positions))

    def _by_nearness(self, positions: Mask) -> Iterator[Square]:
        """Yields some positions, from the `nearest` on. It sorts only as far out as it is asked."""
        here, window = self.unit.space, self.window
        if not positions & positions - 1:
            yield window.first(positions)
            return
        x, y, corner, steps = here.x, here.y, Space(here.x, here.y), 0
        far_x, far_y = (self.enemies[0].space if self.enemies else here).square
        while positions:
            if ring := positions & window.within(corner, steps):
                positions ^= ring
                gaps = [
                    ((a - x) ** 2 + (b - y) ** 2, (a - far_x) ** 2 + (b - far_y) ** 2, (a, b))
                    for a, b in window.squares_of(ring)
                ]
                for _, _, square in sorted(gaps):
                    yield square
            steps += 1


def squared_distance(one: Square, other: Square) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
