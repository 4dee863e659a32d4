"""The lesson on the dying, and on the ways to heal."""

from game.battle import Unit
from game.ui.battle.coach.advice import Advice, Lesson, Tip, Topic
from game.ui.battle.coach.past import Past
from game.ui.battle.coach.steps import usable, use
from game.ui.battle.turn import TurnDecision

_FIRST_AID, _PRAYER, _STAND_UP, _SECOND_WIND = "first_aid", "mending_prayer", "stand_up", "second_wind"


def _most_hurt(turn: TurnDecision, key: str) -> Unit | None:
    """Returns the ally with the fewest hit points of those who need a power, and can be given it from here."""
    power = usable(turn, key)
    allies = [turn.battle.units[each.targets[0]] for each in turn.battle.uses(power)] if power else []
    hurt = [ally for ally in allies if ally.hp < ally.creature.hp]
    return min(hurt, key=lambda ally: ally.hp, default=None)


def _first_aid(turn: TurnDecision, _: Past) -> Advice | None:
    if not (ally := _most_hurt(turn, _FIRST_AID)):
        return None
    why = "A hero at 0 hit points is dying, and dies on a third failed death save. Anyone next to it can help."
    aim = f"Click {ally.name}. First aid wakes a hero who has not used Second Wind, and steadies one who has."
    return use(turn, turn.unit.power(_FIRST_AID), "First aid", why, ally.space.square, aim)


def _heal(turn: TurnDecision, _: Past) -> Advice | None:
    if not (ally := _most_hurt(turn, _PRAYER)):
        return None
    why = f"A cleric heals from afar, with only a minor action.{' Any healing wakes the dying.' * (not ally.up)}"
    aim = f"Click {ally.name}. Healing spends one of the target's surges, which is a quarter of its hit points."
    return use(turn, turn.unit.power(_PRAYER), "Heal", why, ally.space.square, aim)


def _second_wind(turn: TurnDecision, _: Past) -> Advice | None:
    unit, power = turn.unit, usable(turn, _SECOND_WIND)
    if not (power and unit.capabilities.health_state.bloodied) or usable(turn, _STAND_UP):
        return None
    why = f"{unit.name} is bloodied. Once a battle, any hero can heal and guard instead of attacking."
    return use(turn, power, "Second wind", why)


def _stand_up(turn: TurnDecision, _: Past) -> Advice | None:
    power = usable(turn, _STAND_UP)
    why = f"{turn.unit.name} is awake but still prone, and so easier to hit. Standing takes the move action."
    return use(turn, power, "Stand up", why) if power else None


def _rescue(turn: TurnDecision, past: Past) -> Advice | None:
    """Goes on helping the dying after the topics are done."""
    ally = _most_hurt(turn, _PRAYER)
    return _heal(turn, past) if ally and not ally.up else _first_aid(turn, past)


LESSON = Lesson(
    "Healing and dying",
    (
        Topic("First aid", lambda past: past.used(_FIRST_AID), _first_aid),
        Topic("Heal", lambda past: past.used(_PRAYER), _heal),
        Topic("Second wind", lambda past: past.used(_SECOND_WIND), _second_wind),
        Topic("Stand up", lambda past: past.used(_STAND_UP), _stand_up),
    ),
    (
        Tip("Death saves", "A dying hero rolls a d20 each turn. Under 10 is a failure, and a 20 wakes it."),
        Tip("Surges run out", "The bar shows how many a hero has left. In a campaign, only a camp brings them back."),
        Tip("Monsters do not get up", "A monster dies at 0 hit points, so downing one is the best defense."),
    ),
    _rescue,
    seed=9,
)
