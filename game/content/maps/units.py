"""A map's own units, checked against a rule set's creatures and against the ground."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.catalog import Catalog, load_catalog
from game.content.maps import values
from game.content.maps.findings import Findings, square_name
from game.content.maps.pieces import Post
from game.content.tiled.attributes import quoted
from game.grid.board import WALKABLE, Board
from game.grid.space import Space, Square
from game.model.errors import BadInput
from game.model.setups import UnitSetup
from game.model.statuses import Condition, StatusEffect
from game.model.words import canonical, choose
from game.rules.registry import NAMES, rule_set


def enlist(posts: Iterable[Post], catalog: Catalog, board: Board, findings: Findings) -> list[UnitSetup]:
    """A unit with a problem is still listed, as far as it was understood."""
    setups = []
    taken: dict[Square, UnitSetup] = {}
    for post in posts:
        place = f"{post.place} at {square_name(post.square(1))}"
        kind = ""
        with findings.at(place):
            kind = values.text(post.properties, "kind")
            kind = _kind(post, catalog)
        creature = catalog.creatures.get(kind)
        space = Space(*post.square(size := creature.size if creature else 1), size)
        setup = UnitSetup(post.name or (creature.name if creature else kind), kind, post.side, space.square)
        with findings.at(place):
            setup = replace(setup, hp=values.count(post.properties, "hp", 1, creature.hp) if creature else None)
        with findings.at(place):
            setup = replace(setup, leader=values.truth(post.properties, "leader"))
        with findings.at(place):
            setup = replace(setup, conditions=_conditions(post, catalog.rules, place, findings))
        with findings.at(place):
            _check_ground(space, board)
        if other := next((taken[square] for square in space.squares() if square in taken), None):
            findings.problem(place, f"it stands on the same square as {quoted(other.name)}. Move one of them.")
        taken |= dict.fromkeys(space.squares(), setup)
        setups.append(setup)
    return setups


def _kind(post: Post, catalog: Catalog) -> str:
    written = canonical(values.text(post.properties, "kind"))
    if written not in catalog.creatures:
        for rules in NAMES:
            if written in load_catalog(rules).creatures:
                advice = f'Replace it, or set the map\'s "rules" to "{rules}".'
                raise BadInput(f'"{written}" is a {rules} creature, and the rules are {catalog.rules}. {advice}')
    if kind := values.word(post.properties, "kind", catalog.creatures, f"{catalog.rules} creature kind"):
        return kind
    raise BadInput(f'it has no kind. Give it a "kind" property, such as "{next(iter(catalog.creatures))}".')


def startable_conditions(rules: str) -> list[Condition]:
    """Ongoing damage is not among them: it needs an amount, which a list of names cannot give."""
    return [condition for condition in rule_set(rules).conditions if condition != "ongoing"]


def _conditions(post: Post, rules: str, place: str, findings: Findings) -> tuple[StatusEffect, ...]:
    named: dict[Condition, None] = {}
    for word in dict.fromkeys(values.words(post.properties, "conditions")):
        with findings.at(place):
            named[choose(word, startable_conditions(rules), f"{rules} condition")] = None
    return tuple(StatusEffect(condition.capitalize(), "end_of_encounter", (condition,)) for condition in named)


def _check_ground(space: Space, board: Board) -> None:
    subject = "it" if space.size == 1 else f"it fills {space.size} x {space.size} squares, and so"
    for x, y in space.squares():
        if not (0 <= x < board.columns and 0 <= y < board.rows):
            raise BadInput(f"{subject} stands outside the {board.columns} x {board.rows} board. Move it inside.")
        if (terrain := board.at((x, y))) not in WALKABLE:
            what = terrain.replace("_", " ")
            raise BadInput(f"{subject} stands in a {what} at {square_name((x, y))}. Move it, or change the terrain.")


def named_apart(setups: Iterable[UnitSetup]) -> tuple[UnitSetup, ...]:
    """The log and the command line need one name for each: "Goblin", "Goblin 2"."""
    setups = list(setups)
    written = {canonical(setup.name) for setup in setups}
    used: set[str] = set()
    for index, setup in enumerate(setups):
        name, number = setup.name, 1
        while canonical(name) in used or (number > 1 and canonical(name) in written):
            number += 1
            name = f"{setup.name} {number}"
        used.add(canonical(name))
        setups[index] = replace(setup, name=name)
    return tuple(setups)
