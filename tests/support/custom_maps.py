"""Small maps of an author's own, for the screens to open."""

from xml.sax.saxutils import quoteattr

LONG_NAMES = ["Wilhelmina Featherstonehaugh-Marjoribank", "Ἀλέξανδρος ὁ Μέγας", "Святослав Игоревич", "Éowyn Ångström"]


def write_map(path, units=(("fighter", "heroes", ""), ("goblin", "monsters", "")), name="Duel", briefing=""):
    """An open field with a row of units, each a kind, a side and a name."""

    def properties(**values):
        listed = "".join(f"<property name={quoteattr(key)} value={quoteattr(value)}/>" for key, value in values.items())
        return f"<properties>{listed}</properties>"

    objects = "".join(
        f'<object id="{n + 1}" name={quoteattr(called)} type="unit" x="{48 + 32 * n}" y="112">'
        f"{properties(kind=kind, side=side)}<point/></object>"
        for n, (kind, side, called) in enumerate(units)
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        '<map version="1.10" orientation="orthogonal" width="12" height="8" tilewidth="32" tileheight="32">'
        f'{properties(name=name, briefing=briefing)}<objectgroup name="units">{objects}</objectgroup></map>',
        encoding="utf-8",
    )
    return path


def write_wordy_map(path):
    """Four sides, with the longest and least usual names that the screens must hold."""
    units = [(kind, name, name) for name in LONG_NAMES for kind in ("fighter", "goblin")]
    return write_map(path, units, name=LONG_NAMES[0], briefing=" ".join(LONG_NAMES * 12))
