"""The lesson on the percentile rules: the d100, the defense roll, and mana."""

from game.model.phrases import percent
from game.ui.battle.coach.advice import Advice, Lesson, Tip, Topic
from game.ui.battle.coach.past import Past
from game.ui.battle.coach.steps import Attack, gap, plain_attacks, usable, use
from game.ui.battle.turn import TurnDecision

_SPELL = "fireball"


def _farthest(turn: TurnDecision, shape: str) -> Attack | None:
    """Returns an attack of some shape on the farthest enemy, which leaves the nearest to the sword."""
    attacks = [each for each in plain_attacks(turn) if each.plan.power and each.plan.power.shape == shape]
    return max(attacks, key=lambda each: (not each.plan.path, gap(each.square, [turn.unit])), default=None)


def _shot(turn: TurnDecision, _: Past) -> Advice | None:
    if usable(turn, _SPELL) or not (attack := _farthest(turn, "ranged")):
        return None
    why = "A shot must roll high enough on a d100, and then its damage must beat a defense roll."
    return Advice(
        "Two rolls", f"{why} Together that is {percent(attack.hit)}. Click {attack.target.name}.", attack.square
    )


def _spell(turn: TurnDecision, _: Past) -> Advice | None:
    if not (power := usable(turn, _SPELL)) or not (attack := _farthest(turn, "ranged")):
        return None
    why = "A spell costs mana even if it fails, and armor or wounds make it fail more often."
    return use(
        turn,
        power,
        "Spells and mana",
        why,
        attack.square,
        f"Click {attack.target.name}, and watch the mana on the bar.",
    )


def _melee(turn: TurnDecision, _: Past) -> Advice | None:
    for attack in plain_attacks(turn):
        if attack.plan.power and attack.plan.power.shape == "melee":
            why = "A sword needs no d100. It deals as much as its roll beats the defense roll by, or else is blocked."
            return Advice("Melee", f"{why} Click {attack.target.name}.", attack.square)
    return None


LESSON = Lesson(
    "The Percentile rules",
    (
        Topic("Shot", lambda past: any(each.power.key == "ranged" for each in past.attacks), _shot),
        Topic("Spell", lambda past: past.used(_SPELL), _spell),
        Topic("Melee", lambda past: any(each.power.shape == "melee" for each in past.attacks), _melee),
    ),
    (
        Tip("A side at a time", "The side that spots the other goes first: its archers, its casters, then the rest."),
        Tip("Quick and deadly", "Everyone has only a few hit points, so one good blow can drop anyone."),
        Tip("Close quarters", "With an enemy next to any of them, a side acts in the opposite order."),
    ),
)
