"""The terms of `percentile`, for the glossary. Where the reference has a passage on one, that is its rule."""

from game.rules.glossary import Term
from game.rules.percentile.creature import FEET_PER_SQUARE, HOUSE
from game.rules.percentile.reference import REFERENCE
from game.rules.simple import SIMPLE_TERMS

_ORDER, _ATTACKS, _WOUNDS = (REFERENCE[page] for page in ("Spotting and order", "Attacks", "Armor and wounds"))

TERMS = (
    *SIMPLE_TERMS,
    Term("Spot check", _ORDER["Spot checks"], ("spot check", "Spot", "Hiding")),
    Term("Archer, caster", _ORDER["Within a side"], ("archer", "caster")),
    Term("Speed", f"How far it walks in one move. A square is {FEET_PER_SQUARE} feet.", ("Speed", "feet")),
    Term(
        "Damage roll, defense roll",
        _ATTACKS["Damage against defense"],
        ("damage roll", "defense roll", "Defense", "blocked"),
    ),
    Term("Melee", _ATTACKS["Melee"]),
    Term("Shot", _ATTACKS["Shots"], ("shot", "on target")),
    Term("Spell", _ATTACKS["Spells"], ("spell", "spell failure", "wounds")),
    Term("Need", "The least that a d100 must show, after its modifiers.", ("the need", "Needs")),
    Term("Mana", "What spells cost. It is spent even if the spell fails, and does not come back in a battle."),
    Term("STR", "Strength. It is added to the damage roll in melee.", ("STR",)),
    Term("DEX", "Dexterity, less its armor's penalty. It is added to the damage roll of a shot or a knife.", ("DEX",)),
    Term("INT", "Intelligence. It is added to the damage roll of a spell.", ("INT",)),
    Term("CON", "Constitution. It is the creature's hit points, and is added to its defense roll.", ("CON",)),
    Term("Armor", _WOUNDS["Armor"]),
    Term("Hit points", _WOUNDS["Hit points"], ("hit point", "hp")),
    Term("Bloodied", f"At half its hit points or fewer. Its spells take {HOUSE.penalty_at_half_hit_points} more off."),
    Term("Saving roll", _WOUNDS["Saving roll"], ("saving roll", "saving throw", "save ends")),
    Term("Resistance", "It takes a number, or a percentage, off that type of damage.", ("resist", "resistance")),
)

FLANKING = f"Each of them adds {HOUSE.flanking} to its damage roll in melee."
COVER = _ATTACKS["Cover"]
