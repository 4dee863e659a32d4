"""The terms of `d20`, for the glossary. Where the reference has a passage on one, that is its rule."""

from game.rules.d20.reference import REFERENCE
from game.rules.glossary import Term

_TURNS, _ACTIONS, _ATTACKS, _HEALTH = (
    REFERENCE[page] for page in ("Turns", "Actions", "Attacks", "Damage and healing")
)
_REACHED = "An attack hits if its d20 and modifiers reach this number."

TERMS = (
    Term(
        "Standard action",
        "The main action of a turn: most attacks take it. It can be spent as a move or a minor action instead.",
        labels=("Standard",),
    ),
    Term(
        "Move action",
        "One a turn: a walk, a shift, a run or standing up. It can be spent as a minor action instead.",
        labels=("Move",),
    ),
    Term("Minor action", "One a turn, for a quick power, a door or a potion.", labels=("Minor", "minor")),
    Term("Free action", "It uses none of the turn's three actions.", labels=("free",)),
    Term("Whole turn", "It takes all three of the turn's actions."),
    Term("Interrupt, reaction", _TURNS["Immediate actions"], ("interrupt", "reaction", "immediate action")),
    Term("Action point", _TURNS["Action points"]),
    Term("Initiative", _TURNS["Order"]),
    Term("Run", _ACTIONS["Run"], ("Run",)),
    Term("Charge", _ACTIONS["Charge"], ("charge", "charging")),
    Term("Bull rush", _ACTIONS["Bull rush"]),
    Term("Grab", _ACTIONS["Grab, drag and escape"], ("grab", "Drag", "Escape")),
    Term("Full defense", _ACTIONS["Full defense"]),
    Term("Second wind", _ACTIONS["Second wind"]),
    Term("Delay", _ACTIONS["Delay"]),
    Term("Ready", _ACTIONS["Ready"], ("readied",), ("Ready",)),
    Term("AC", f"Armor class, the defense against weapons. {_REACHED}", ("AC",)),
    Term("Fortitude", f"The defense against poison, shoves and brute force. {_REACHED}", ("Fortitude",)),
    Term("Reflex", f"The defense against blasts, rays and grabs. {_REACHED}", ("Reflex",)),
    Term("Will", f"The defense against fear, charms and tricks of the mind. {_REACHED}", ("Will",)),
    Term("Critical hit", _ATTACKS["The roll"], ("critical hit", "critical")),
    Term("Combat advantage", _ATTACKS["Combat advantage"], ("combat advantage", "advantage")),
    Term("Concealment", _ATTACKS["Concealment"]),
    Term("Resist", _HEALTH["Resistance"], ("resist", "resistance")),
    Term("Surge", _HEALTH["Surges"], ("surge", "surge value")),
    Term("Dying", _HEALTH["Dying"], ("dying", "death save", "failed save")),
    Term("Stable", "It is still unconscious, but makes no more death saves."),
    Term("Saving throw", _HEALTH["Saving throws"], ("saving throw", "save ends", "saving roll", "Saves")),
    Term("Minion", _HEALTH["Minions"]),
    Term("Elite", "Worth two monsters: twice the hit points, +2 to saves, and an action point."),
    Term("Solo", "A match for a whole party: four times the hit points, +5 to saves, and two action points."),
    Term("Artillery", "A role: it hits hard from afar, and has few hit points."),
    Term("Brute", "A role: it has many hit points, and hits hard up close."),
    Term("Controller", "A role: it moves its enemies about, and hinders them."),
    Term("Leader", "A role: it makes its allies stronger.", ("leader",)),
    Term("Lurker", "A role: it is frail, and waits for an opening to strike hard."),
    Term("Skirmisher", "A role: it moves a lot, and looks for a flank."),
    Term("Soldier", "A role: it is hard to hit, and holds its enemies in place."),
    Term("Source", "Where a power comes from. No rule depends on it.", ("martial", "arcane", "divine")),
)

FLANKING = "Each of them has combat advantage against it, which is +2 to hit."
COVER = _ATTACKS["Cover and range"]
