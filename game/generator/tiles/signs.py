"""What each sign in a plan's drawing stands for, as materials of the tileset."""

BARE = "."
FLOORS = {BARE: "", ":": "dirt", ",": "sand", "'": "snow", ";": "sheet ice", "_": "flagstones", "/": "planks"}
# What stands on the floor, from the bottom up. A digit is one picture that fills a block of squares.
FEATURES = {
    # Open
    "*": ["rune"],
    "r": ["carpet"],
    "=": ["chasm", "bridge"],
    "H": ["shallows", "deep water", "bridge"],
    "h": ["shallows", "bridge"],
    "[": ["bridge"],
    "]": ["bridge south"],
    "x": ["mold", "mushrooms"],
    "s": ["stairs"],
    "U": ["shallows", "deep water", "boat"],
    "7": ["shallows", "wreck"],
    "6": ["rune circle"],
    "0": ["great rune circle"],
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
    "`": ["wheat"],
    # Hazards
    "e": ["embers"],
    "L": ["glow", "lava"],
    "!": ["spikes"],
    "i": ["rime"],
    "z": ["thorns"],
    "Z": ["gas vent"],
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
    "j": ["stump"],
    "q": ["cart"],
    "(": ["weapon rack"],
    "a": ["anvil"],
    "g": ["gear"],
    "p": ["broken pillar"],
    ")": ["hedge"],
    "}": ["pipes"],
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
    "M": ["standing stone"],
    "J": ["stalagmite"],
    "Q": ["crystal"],
    "D": ["dead tree"],
    "V": ["cactus"],
    "G": ["giant mushroom"],
    "{": ["haystack"],
    "K": ["glow", "furnace"],
    "N": ["palisade"],
    "1": ["throne"],
    "2": ["great tree"],
    "3": ["idol"],
    "4": ["glow", "great furnace"],
    "5": ["skull"],
    "8": ["great crystal"],
    "9": ["hut"],
}
# The kinds of props. They are objects and not tiles, and stand on the floor that surrounds them.
PROPS = {"B": "barrel", "C": "crate", "F": "brazier"}
SIGNS: dict[str, list[str]] = {
    **{sign: [floor] if floor else [] for sign, floor in FLOORS.items()},
    **FEATURES,
    **{sign: [] for sign in PROPS},
}
"""The materials of every sign."""
