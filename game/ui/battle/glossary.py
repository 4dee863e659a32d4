"""The whole glossary of a rule set: the shared terms, the grid's, and its own."""

from collections.abc import Iterator
from functools import cache

from game.rules.describe.battlefield import BATTLEFIELD
from game.rules.glossary import SHARED_TERMS, Glossary, Term, condition_terms
from game.rules.protocol import RuleSet
from game.rules.registry import rule_set
from game.ui.battle.grid_rules import TERRAIN, TOPICS

_GRID = {entry.heading: entry.rule for entries in TOPICS.values() for entry in entries}


@cache
def glossary_of(rules: str) -> Glossary:
    own = rule_set(rules)
    return Glossary((*SHARED_TERMS, *_grid_terms(own), *condition_terms(own.conditions), *own.terms))


def _grid_terms(rules: RuleSet) -> Iterator[Term]:
    flanking = _GRID["Opposite sides"].replace("Each rule set has its own reward for that.", rules.flanking)
    provoking = f"{_GRID['Leaving a square']} {_GRID['Shooting up close']}"
    cover = "Walls, low walls, brush and other enemies in the way give cover."
    yield Term("Flanking", flanking, ("flank", "flanking", "flanked"))
    yield Term("Cover", f"{cover} {rules.cover}", ("cover", "minor cover", "major cover"))
    yield Term("Opportunity attack", provoking, ("opportunity attack", "provoke", "provoking"))
    yield Term("A side's leader", _GRID["Leaders"], labels=("Leader",))
    yield Term("Shift", _GRID["Shifting"])
    yield Term("Flying", _GRID["Flying"], ("flies", "flying", "flier"))
    yield Term("Large, Huge", _GRID["Large creatures"], ("Large", "Huge"))
    yield Term("Close burst", _GRID["Close burst"])
    yield Term("Close blast", _GRID["Close blast"])
    yield Term("Area burst", _GRID["Area burst"])
    forced = "push", "pushes", "pushed", "pull", "pulled", "slide", "slid", "forced movement"
    yield Term("Push, pull, slide", _GRID["Push, pull and slide"], forced)
    yield Term("Trap", rules.reference[BATTLEFIELD]["Traps"])
    yield Term("Dark room", rules.reference[BATTLEFIELD]["Dark rooms"])
    yield from (Term(entry.heading, entry.rule) for kind, entry in TERRAIN.items() if kind not in ("open", "wall"))
