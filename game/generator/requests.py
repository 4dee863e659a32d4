"""What is asked of the generator, and the choices that it leaves to the seed."""

import secrets

from msgspec.structs import replace

from game.generator.families import Family, load_families
from game.generator.ground import EVEN_OBJECTIVES, OBJECTIVES, THEMES
from game.generator.seeded import Seeded
from game.model.errors import BadInput
from game.model.fields import Frozen
from game.model.heroes import HIGHEST_LEVEL
from game.model.words import choose
from game.rules import registry

LEVELS = range(1, HIGHEST_LEVEL + 1)
DEFAULT_LEVEL = 2
ANY_BOSS = "sometimes"
_BOSS_PERCENT = 30
_BOSS_OBJECTIVES = ("defeat", "leader")
_COMMONER_OBJECTIVES = ("defeat",)


class Request(Frozen, kw_only=True):
    """A battle to generate. The seed picks the theme, the objective and the family where they are left empty."""

    seed: int
    theme: str = ""
    objective: str = ""
    family: str = ""
    boss: str = ""
    """A kind, which sets the family. With `ANY_BOSS`, the seed decides whether the family's boss is there."""
    level: int = DEFAULT_LEVEL
    """Of the party."""
    rules: str = registry.DEFAULT
    retreat: bool = False
    """The heroes have an exit that wins nothing."""
    even: bool = False
    """Both sides have the same ground and the same goal."""


def new_seed() -> int:
    """Returns a seed that is short enough to tell a friend."""
    return secrets.randbelow(1_000_000)


def settled(request: Request) -> Request:
    """Returns a request with every choice made, and every name spelled as its key. Raises BadInput."""
    rules, seed = choose(request.rules, registry.NAMES, "rule set"), request.seed
    if request.level not in LEVELS:
        raise BadInput(f"the level is from {LEVELS[0]} to {LEVELS[-1]}, not {request.level}.")
    families = load_families(rules)
    family = request.family and choose(request.family, families.family, f"{rules} family")
    boss = "" if request.boss in ("", ANY_BOSS) else choose(request.boss, families.bosses, f"{rules} boss")
    family = family or families.bosses.get(boss, "")
    theme = request.theme and choose(request.theme, THEMES, "theme")
    theme = theme or Seeded(seed, "theme").choice(_themes_for(families.family.get(family)))
    objectives = EVEN_OBJECTIVES if request.even else _BOSS_OBJECTIVES if boss else OBJECTIVES
    objective = request.objective and choose(request.objective, OBJECTIVES, "objective")
    objective = objective or Seeded(seed, "objective").choice((*objectives, *_COMMONER_OBJECTIVES))
    family = family or Seeded(seed, "family").choice(_families_for(families.family, theme, request.level))
    dice, bosses = Seeded(seed, "boss"), families.family[family].bosses
    if request.boss == ANY_BOSS and bosses and objective in _BOSS_OBJECTIVES and not request.even:
        boss = dice.choice(bosses) if dice.chance(_BOSS_PERCENT) else ""
    return replace(request, theme=theme, objective=objective, family=family, boss=boss, rules=rules)


def _themes_for(family: Family | None) -> list[str]:
    return [theme for theme in THEMES if family and theme in family.themes] or list(THEMES)


def _families_for(families: dict[str, Family], theme: str, level: int) -> list[str]:
    """Returns the families of a level that suit a theme or, if none does, all of that level."""
    of_level = [key for key, family in families.items() if family.suits_level(level)]
    return [key for key in of_level if theme in families[key].themes] or of_level
