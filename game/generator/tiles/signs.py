"""What each sign in a plan's drawing stands for, as materials of the tileset."""

BARE = "."
FLOORS = {BARE: "", ":": "dirt", ",": "sand", "'": "snow", ";": "sheet ice", "_": "flagstones", "/": "planks"}
# What stands on the floor, from the bottom up. Such a square takes the floor that surrounds it.
FEATURES = {
    # Open
    "*": ["rune"],
    "r": ["carpet"],
    "=": ["chasm", "bridge"],
    "H": ["shallows", "deep water", "bridge"],
    "h": ["shallows", "bridge"],
    "[": ["bridge"],
    "x": ["mold", "mushrooms"],
    "s": ["stairs"],
    "U": ["shallows", "deep water", "boat"],
    # Difficult
    "~": ["shallows"],
    "&": ["shallows", "lilies"],
    "m": ["mud"],
    "%": ["rubble"],
    "d": ["snowdrift"],
    "$": ["hoard"],
    "w": ["web"],
    # Brush
    "f": ["ferns"],
    "y": ["reeds"],
    # Hazards
    "e": ["embers"],
    "L": ["glow", "lava"],
    "!": ["spikes"],
    "i": ["rime"],
    # Arrow slits
    "^": ["slit north"],
    ">": ["slit east"],
    "v": ["slit south"],
    "<": ["slit west"],
    # Low walls
    "-": ["drystone"],
    "+": ["fence"],
    "c": ["crates"],
    "b": ["barrels"],
    "k": ["sacks"],
    "t": ["table"],
    "l": ["log"],
    "n": ["gravestone"],
    "u": ["tomb"],
    "o": ["well"],
    # Chasms
    "X": ["chasm"],
    "W": ["shallows", "deep water"],
    # Walls
    "#": ["masonry"],
    "@": ["masonry", "crowd"],
    "R": ["rock"],
    "I": ["ice"],
    "T": ["woods"],
    "P": ["pine"],
    "O": ["boulder"],
    "|": ["pillar"],
    "Y": ["ice spire"],
    "A": ["tent"],
    "E": ["shelves"],
    "S": ["statue"],
}
# The kinds of props. They are objects and not tiles, and stand on the floor that surrounds them.
PROPS = {"B": "barrel", "C": "crate", "F": "brazier"}
SIGNS: dict[str, list[str]] = {
    **{sign: [floor] if floor else [] for sign, floor in FLOORS.items()},
    **FEATURES,
    **{sign: [] for sign in PROPS},
}
"""The materials of every sign."""
