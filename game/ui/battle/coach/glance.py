"""The lesson on the glance rules: glancing blows, the clock, and the two ways through armor."""

from game.model.phrases import percent
from game.ui.battle.coach.advice import Advice, Lesson, Tip, Topic
from game.ui.battle.coach.past import Past
from game.ui.battle.coach.steps import flanks_in_reach, plain_attacks
from game.ui.battle.plans import attacks_left
from game.ui.battle.turn import TurnDecision

_QUICK, _HEAVY = "duelist", "mauler"


def _attacks_by(kind: str, past: Past) -> int:
    return sum(attack.kind == kind for attack in past.attacks)


def _glance(turn: TurnDecision, _: Past) -> Advice | None:
    for attack in plain_attacks(turn)[:1] if turn.unit.kind == _QUICK else ():
        glance = percent(attack.odds.forecast.glance if attack.odds.forecast else 0)
        why = f"Armor turns hits into glances, for half damage. The rapier hits {percent(attack.hit)} of the time"
        return Advice("Glancing blows", f"{why}, and glances {glance}. Click {attack.target.name}.", attack.square)
    return None


def _heavy(turn: TurnDecision, _: Past) -> Advice | None:
    for attack in plain_attacks(turn)[:1] if turn.unit.kind == _HEAVY else ():
        why = "A maul is slow, but its armor negation turns many glances into hits."
        return Advice(
            "A heavy weapon", f"{why} Click {attack.target.name}: {percent(attack.hit)} to hit.", attack.square
        )
    return None


def _flank(turn: TurnDecision, past: Past) -> Advice | None:
    if not (attacks_left(turn.battle, turn.unit) and _attacks_by(_QUICK, past) and _attacks_by(_HEAVY, past)):
        return None
    for at, enemy, _ in flanks_in_reach(turn):
        if at != turn.unit.space.square:
            return Advice("Flank", "Flanking makes every glance a hit. Click the marked square.", at)
        return Advice("Flank", f"Point at {enemy.name}: no glances are left. Click to attack.", enemy.space.square)
    return None


def _clock(turn: TurnDecision, past: Past) -> Advice | None:
    if attacks_left(turn.battle, turn.unit) or len(past.attacks) > 2:
        return None
    text = "Every action costs time. The hourglass at the top is this creature's next turn, and moving would delay it."
    return Advice("The clock", f"{text} Click End turn.", button="End turn")


LESSON = Lesson(
    "The Glance rules",
    (
        Topic("Glance", lambda past: _attacks_by(_QUICK, past) > 0, _glance),
        Topic("Clock", lambda past: len(past.attacks) > 1, _clock),
        Topic("Armor", lambda past: _attacks_by(_HEAVY, past) > 0, _heavy),
        Topic("Flank", lambda past: any(attack.flanking for attack in past.attacks), _flank),
    ),
    (
        Tip("Quick and slow", "A round has ten segments. The rapier takes 4 of them, and the maul 9."),
        Tip("Two armor classes", "Reach the first to glance, and the second to hit. The card shows both."),
        Tip("No second chances", "In these rules, a creature with no hit points left is out of the battle."),
    ),
    seed=3,
)
