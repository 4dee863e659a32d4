"""Makes the ground of a battle from a seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from game.content.maps.roles import EXIT
from game.generator.ground.dressing import dress, fill_pockets
from game.generator.ground.layouts import LAYOUTS
from game.generator.ground.objectives import (
    EVEN_OBJECTIVES,
    EVEN_ROUNDS_TO_HOLD,
    GOALS,
    HEROES,
    MONSTERS,
    OBJECTIVES,
    ROUNDS_TO_HOLD,
    prepare,
)
from game.generator.ground.posts import Posts, find_posts, starting_squares
from game.generator.ground.set_pieces import draw_set_piece
from game.generator.ground.shapes import block, bounds
from game.generator.ground.sketch import Sketch
from game.generator.ground.themes import THEMES, Palette, Theme, load_theme
from game.generator.ground.turning import turned
from game.generator.ground.ways import LARGEST, Ways
from game.generator.seeded import Seeded
from game.generator.tiles.plan import MapObject, Objective, Plan, Side, Unit
from game.grid.space import Square
from game.model.errors import BadInput
from game.model.words import choose
from game.tasks import checkpoint

BOSS_LAYOUT = "boss"
_MOST_STEPS_TO_FRONT = 11
_TRIES_PER_LAYOUT = 12


@dataclass(frozen=True, eq=False)
class Ground:
    """A battlefield with nobody on it yet."""

    name: str
    theme: str
    layout: str
    objective: str
    idea: str
    """What a player should notice about the ground."""
    goal: str
    """How to win. For `leader`, whoever places the units must mark the leader."""
    plan: Plan
    posts: Posts
    starts: Mapping[str, tuple[Square, ...]]
    """The squares of each deployment zone, best first. The monsters have one only on even ground."""

    @property
    def briefing(self) -> str:
        return f"{self.idea} {self.goal}"

    def with_units(self, heroes: Sequence[Unit], monsters: Sequence[Unit], **properties: str | int) -> Plan:
        """Returns the plan with units on it, and with more properties of the map, such as `rules` or `briefing`."""
        units = {HEROES: heroes, MONSTERS: monsters}
        sides = {name: replace(side, units=list(units[name])) for name, side in self.plan.sides.items()}
        return replace(self.plan, sides=sides, properties=self.plan.properties | properties)


def generate_ground(
    seed: int, theme: str, objective: str, *, boss: bool = False, even: bool = False, retreat: bool = False
) -> Ground:
    """Returns the same ground for the same arguments, on any machine. Raises BadInput for a name that is unknown.

    `boss` gives the theme's set piece, and `even` the same ground and goal for both sides. `retreat` only adds an exit.
    """
    theme, objective = choose(theme, THEMES, "theme"), choose(objective, OBJECTIVES, "objective")
    if even and (boss or objective not in EVEN_OBJECTIVES):
        raise BadInput(f"an even battle has no boss, and one of these objectives: {', '.join(EVEN_OBJECTIVES)}.")
    dice, words = Seeded(seed, theme), load_theme(theme)
    sketch, layout, idea, posts = _sound_sketch(dice, words, objective, boss, even)
    name = _name(dice, words, words.boss.nouns if boss else LAYOUTS[layout].nouns)
    if retreat:
        sketch.add(EXIT, "Retreat", block(*sketch.entrance), side=HEROES, retreat=True)
    goal = GOALS[objective].even_text if even else GOALS[objective].text
    plan = _plan(sketch, objective, {"name": name, "briefing": f"{idea} {goal}"})
    enemy = posts.front[0].square
    starts = {HEROES: starting_squares(sketch, enemy)}
    if even:
        starts[MONSTERS] = tuple(map(sketch.twin, starts[HEROES]))
    return Ground(name, theme, layout, objective, idea, goal, plan, posts, starts)


def likely_layout(seed: int, theme: str, objective: str) -> str:
    """Returns at once the layout that `generate_ground` tries first, and nearly always keeps."""
    return _palette_and_layout(Seeded(seed, theme), load_theme(theme), objective, even=False)[1]


def _palette_and_layout(dice: Seeded, theme: Theme, objective: str, even: bool) -> tuple[Palette, str]:
    palette = theme.palette(dice.choice(theme.palettes))
    return palette, dice.choice([name for name in palette.layouts if LAYOUTS[name].suits(objective, even)])


def _sound_sketch(dice: Seeded, theme: Theme, objective: str, boss: bool, even: bool) -> tuple[Sketch, str, str, Posts]:
    """Draws until a sketch makes a good fight. Returns it with the name of its layout, its idea and its posts."""
    for tries in count():
        checkpoint()
        if tries % _TRIES_PER_LAYOUT == 0:
            palette, name = _palette_and_layout(dice, theme, objective, even)
        if boss:
            sketch, name, idea, transpose = draw_set_piece(dice, theme), BOSS_LAYOUT, theme.boss.idea, False
        else:
            transpose = LAYOUTS[name].transposes and not even and dice.chance(35)
            sketch = Sketch(dice, palette, *_size(dice, LAYOUTS[name].least_rows, transpose, even), even)
            idea = LAYOUTS[name].draw(sketch)
        prepare(sketch, objective)
        checkpoint()
        sketch = turned(sketch, dice.chance(50 if boss else 30), not boss and dice.chance(50), transpose)
        if not boss:
            dress(sketch)
        fill_pockets(sketch)
        checkpoint()
        ways = Ways(sketch)
        if _is_open(sketch, ways, objective):
            posts = find_posts(sketch, ways, hide_leader=objective == "leader" and not boss)
            if _suits_enemy(sketch, ways, posts, LARGEST if boss else 2):
                break
    return sketch, name, idea, posts


def _size(dice: Seeded, least_rows: int, transpose: bool, even: bool) -> tuple[int, int]:
    """Returns the size of a sketch. Once it is turned, a board is always wider than it is high, like the window."""
    if even:
        return dice.choice((20, 22, 24)), dice.choice((14, 16)) if least_rows == 14 else 16
    return (16, dice.between(19, 23)) if transpose else (dice.between(20, 24), dice.between(least_rows, 16))


def _is_open(sketch: Sketch, ways: Ways, objective: str) -> bool:
    """Whether all that matters can be walked to, and large creatures can get at the heroes."""
    needed = block(*sketch.start) | block(*sketch.entrance) | block(*sketch.way_out)
    circle = block(*sketch.circle, 2, 2) if objective == "hold" else ()
    is_firm = all(sketch.terrain(square) == "open" for square in circle)
    return is_firm and ways.large_can_reach_most() and all(map(ways.room_at, needed.union(circle)))


def _suits_enemy(sketch: Sketch, ways: Ways, posts: Posts, leader_size: int) -> bool:
    """Whether large enemies have posts, the sides soon meet, and more than one way leads to the leader."""
    return (
        any(post.size >= leader_size for post in posts.leader[:8])
        and any(post.size >= 2 for post in posts.front[:8])
        and (sketch.even or ways.steps_to(post.square for post in posts.front[:3]) <= _MOST_STEPS_TO_FRONT)
        and ways.has_two_ways_to(posts.leader[0].square)
    )


def _name(dice: Seeded, theme: Theme, nouns: Sequence[str]) -> str:
    noun, beginning = dice.choice(nouns), dice.choice(theme.beginnings)
    place = beginning + dice.choice(
        [end for end in theme.endings if end[0] != beginning[-1] and end != beginning.lower()]
    )
    if dice.chance(20):  # there are few of these, so they would soon repeat
        return f"The {dice.choice(theme.adjectives)} {noun}"
    return dice.choice((f"{place} {noun}", f"The {noun} at {place}"))


def _plan(sketch: Sketch, objective: str, properties: dict[str, str | int]) -> Plan:
    def drawing(signs: dict[Square, str]) -> list[str]:
        return ["".join(signs[x, y] for x in range(sketch.columns)) for y in range(sketch.rows)]

    palette = sketch.palette
    rounds, holder = (EVEN_ROUNDS_TO_HOLD, None) if sketch.even else (ROUNDS_TO_HOLD, HEROES)
    return Plan(
        ground=palette.ground,
        litter=palette.litter,
        drawing=drawing(sketch.floors | sketch.signs),
        floors=drawing(sketch.floors),
        swaps=palette.swaps,
        hangings=palette.hangings,
        properties=properties | dict(GOALS[objective].properties),
        sides={HEROES: Side(deploy=sketch.start), MONSTERS: Side(deploy=sketch.far_start if sketch.even else None)},
        objective=Objective("Circle", (*sketch.circle, 2, 2), rounds, holder) if objective == "hold" else None,
        objects=[
            MapObject(thing.name, thing.role, area=bounds(thing.squares), properties=thing.properties)
            for thing in sketch.things
        ],
    )
