"""Short words and icons for odds, risks and healing."""

from game.battle import Battle, Unit
from game.model.forecasts import Forecast, Healing, Odds, Provocation, Risk
from game.model.phrases import capital, percent, shown_hp, span
from game.ui.battle.view.icons import power_icon

_RISKS: dict[str, tuple[str, str]] = {
    "fall": ("Falls out of the battle", "fall"),
    "hazard": ("Hazard", "hazard"),
    "trap": ("Trap", "trap"),
    "mark": ("Defies a mark", "marked"),
    "ongoing": ("Ongoing", "ongoing"),
    "aura": ("Aura", "aura"),
    "zone": ("Zone", "zone"),
    "power": ("Side effect", "warning"),
}
ONLY_IF = {
    "hit": "on a hit",
    "miss": "on a miss",
    "maybe": "sometimes",
    "instead": "sometimes instead",
    "critical": "on a critical hit",
    "damage": "if damaged",
    "bloodied": "if bloodied",
    "down": "if downed",
    "death": "on a kill",
}
"""By how an attack goes, or by a trigger's event, when something follows."""


def usual_damage(forecast: Forecast) -> tuple[int, int]:
    """Returns the damage range of a plain hit, leaving out criticals, glances and misses if a hit does any."""
    least, most = forecast.hit_damage
    return (max(least, 1), most) if most else (forecast.least_damage, forecast.most_damage)


def damage_range(odds: Odds) -> str:
    return span(*usual_damage(odds.forecast)) if odds.forecast and odds.forecast.most_damage else ""


def healed(battle: Battle, healing: Healing) -> str:
    """Returns how many hit points it gives."""
    hp = shown_hp(battle.units[healing.unit].hp)
    return f"+{span(healing.least - hp, healing.most - hp)}" if healing.most > hp else "Unhurt"


def brief(odds: Odds) -> str:
    """Returns the chance to hit, and the range of the damage."""
    return " · ".join(filter(None, (percent(odds.forecast.hit) if odds.forecast else "", damage_range(odds))))


def glyph_of(unit: Unit, power: str) -> str:
    """Returns the glyph that a unit's power has on the bar."""
    return power_icon(unit.power(power), creature=unit.creature)


def risk_icon(risk: Risk) -> str:
    return _RISKS[risk.cause][1]


def thing_icon(thing: Unit) -> str:
    prop = thing.creature.prop
    return "" if prop is None else prop.role if prop.role != "prop" else "use" if prop.verb else "cover"


def provocation_icon(provocation: Provocation) -> str:
    return {"readied": "ready", "opportunity": "opportunity"}.get(str(provocation.cause), "reaction")


def risk_name(risk: Risk) -> str:
    return _RISKS[risk.cause][0]


def manner_name(manner: str) -> str:
    """Returns the word for a move that a power grants or forces. A granted walk may be a flight."""
    return "Move" if manner == "walk" else capital(manner)
