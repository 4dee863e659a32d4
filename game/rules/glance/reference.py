"""The rules of `glance`, for the reference in the game."""

from game.rules.glance.ours import OURS
from game.rules.glance.pricing import COVER
from game.rules.protocol import Page

_SEGMENTS = OURS.segments

_CLOCK = Page(
    "The clock",
    (
        (
            "Segments",
            "A round has ten. A creature's first turn comes on the segment that its initiative die shows: a d10, or as "
            "little as a d4 for the quick. Until then it does nothing, not even opportunity attacks. Within a segment, "
            "the higher initiative order goes first.",
        ),
        ("A turn", "A walk or a shift, and one attack, in either order."),
        (
            "The next turn",
            f"It comes as many segments later as this one took: {_SEGMENTS.point_of_movement} for each point of "
            f"movement, {_SEGMENTS.shift} for a shift, {_SEGMENTS.stand_up} to stand up, and the Speed of the weapon, "
            f"spell or grapple. A turn takes at least {_SEGMENTS.shortest_turn}. Opportunity attacks take no time.",
        ),
    ),
)

_ATTACKS = Page(
    "Attacks",
    (
        (
            "Miss, glance, hit",
            "Roll d20 and add the attack. Against AC 12/18, a total below 12 misses, 12 to 17 glances for half "
            f"damage, and 18 or more hits. Minor cover is {COVER['minor']} and major cover {COVER['major']}.",
        ),
        ("Armor negation", "A glance becomes a hit if the weapon's negation lifts it to Hit AC. A miss stays a miss."),
        ("Advantage", "With flanking, or on a prone or pinned target, every glance becomes a hit."),
        ("Critical hits", "After a weapon's hit, a d100 at or below its critical chance adds its critical damage."),
        (
            "Other defenses",
            "Touch stops contact, Fortitude poison and holds, Reflex blasts and rays, and Will fear and charms. Armor "
            "adds nothing to them. A total that reaches one hits, and nothing glances.",
        ),
        (
            "Reduction and resistance",
            "Damage reduction takes a flat amount off damage of its type. Resistance then takes off a percentage.",
        ),
        (
            "Saving throws",
            "A harmful effect names an attribute. At the end of each of its turns the victim rolls d20, and at or "
            f"below that saving throw score the effect ends. A {OURS.saving_roll.title()} save keeps a creature from "
            "being forced into a hazard or a chasm. At 0 hit points it is out of the battle.",
        ),
    ),
)

_GRAPPLING = Page(
    "Grappling",
    (
        (
            "Grab",
            "A melee attack against Touch, then a grapple check against Fortitude. The target cannot move while its "
            "holder stays next to it.",
        ),
        ("Pin", "Another check against the Fortitude of a creature that you hold. It can then only try to break free."),
        ("Break free", "A check against the holder's Fortitude, in place of an attack. It ends a pin as well."),
        ("Trip", "A check against Reflex. The target falls prone, and must stand up before it moves."),
        ("Time", f"Each of these has Speed {_SEGMENTS.grapple}."),
    ),
)

REFERENCE = (_CLOCK, _ATTACKS, _GRAPPLING)
