"""The terms of `glance`, for the glossary. Where the reference has a passage on one, that is its rule."""

from game.rules.glance.attack import COVER as PENALTIES
from game.rules.glance.reference import REFERENCE
from game.rules.glossary import Term
from game.rules.simple import SIMPLE_TERMS

_CLOCK, _ATTACKS, _GRAPPLING = (REFERENCE[page] for page in ("The clock", "Attacks", "Grappling"))

TERMS = (
    *SIMPLE_TERMS,
    Term("Segment", f"A round has ten. {_CLOCK['The next turn'].replace('for it', 'for the next turn')}"),
    Term("Initiative", _CLOCK["Segments"].removeprefix("A round has ten. ")),
    Term(
        "Speed",
        "A creature's is how far it walks in one move. An attack's is how many segments it adds to the wait for "
        "the next turn, so less is quicker.",
        ("Speed", "Weapon Speed"),
    ),
    Term("AC, glance", _ATTACKS["Miss, glance, hit"], ("AC", "glance", "glancing")),
    Term("Armor negation", _ATTACKS["Armor negation"], ("armor negation", "negation")),
    Term("Advantage", _ATTACKS["Advantage"]),
    Term("Critical hit", _ATTACKS["Critical hits"], ("critical hit", "critical")),
    Term("Other defenses", _ATTACKS["Other defenses"], ("Touch", "Fortitude", "Reflex", "Will")),
    Term("Resistance", _ATTACKS["Reduction and resistance"], ("resist", "resistance", "damage reduction")),
    Term("Saving throw", _ATTACKS["Saving throws"], ("saving throw", "saving roll", "save ends", "save")),
    Term("Grab", _GRAPPLING["Grab"], ("grab", "grapple", "grapple check")),
    Term("Pin", _GRAPPLING["Pin"]),
    Term("Break free", _GRAPPLING["Break free"]),
    Term("Trip", _GRAPPLING["Trip"]),
)

FLANKING = "Each of them has advantage against it: every glance becomes a hit."
COVER = f"Attack at {PENALTIES['minor']} into minor cover, and {PENALTIES['major']} into major."
