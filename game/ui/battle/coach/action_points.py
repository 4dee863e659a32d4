"""The lesson on the three actions of a turn, and the action point that adds a fourth."""

from game.grid.space import Square
from game.model.powers import RANGED
from game.ui.battle.coach.advice import Advice, Lesson, Tip, Topic
from game.ui.battle.coach.past import Past
from game.ui.battle.coach.steps import gap, plain_attacks, safe_squares, usable, use
from game.ui.battle.plans import attacks_left, enemies_of
from game.ui.battle.turn import TurnDecision

_MINOR, _ACTION_POINT = "single_out", "action_point"


def _move(turn: TurnDecision, _: Past) -> Advice | None:
    battle, unit = turn.battle, turn.unit
    enemies, bow = enemies_of(battle, unit), unit.power(RANGED)

    def has_clear_shots(at: Square) -> bool:
        shots = [battle.odds(unit.at(at), bow, enemy) for enemy in enemies]
        return gap(at, enemies) > 1 and all(odds.forecast and odds.cover == "none" for odds in shots)

    ahead = [at for at in safe_squares(turn, "walk") if gap(at, enemies) < gap(unit.space.square, enemies) - 1]
    goal = next(filter(has_clear_shots, ahead), None)
    if not (goal and attacks_left(battle, unit)):
        return None
    text = (
        "A turn has a standard, a move and a minor action. First the move: click the marked square, for a clear shot."
    )
    return Advice("Three actions", text, goal)


def _minor(turn: TurnDecision, _: Past) -> Advice | None:
    power = usable(turn, _MINOR)
    if not (power and attacks_left(turn.battle, turn.unit) and (uses := turn.battle.uses(power))):
        return None
    target = turn.battle.units[uses[0].targets[0]]
    why = f"Small powers take only the minor action. This one makes your hits on {target.name} hurt more."
    return use(turn, power, "The minor action", why, target.space.square, f"Click {target.name}.")


def _standard(turn: TurnDecision, _: Past) -> Advice | None:
    for attack in plain_attacks(turn)[:1]:
        return Advice(
            "The standard action", f"An attack takes the standard action. Click {attack.target.name}.", attack.square
        )
    return None


def _action_point(turn: TurnDecision, past: Past) -> Advice | None:
    power = usable(turn, _ACTION_POINT)
    if not (power and past.attacks) or attacks_left(turn.battle, turn.unit):
        return None
    return use(turn, power, "The action point", "Once a battle, a hero can take one more standard action.")


def _attack_again(turn: TurnDecision, past: Past) -> Advice | None:
    if not (past.powers and past.powers[-1].key == _ACTION_POINT):
        return None
    for attack in plain_attacks(turn)[:1]:
        text = f"The standard action is back. Click {attack.target.name} for a second attack in one turn."
        return Advice("Attack again", text, attack.square)
    return None


LESSON = Lesson(
    "Actions and action points",
    (
        Topic("Move", lambda past: bool(past.moves), _move),
        Topic("Minor", lambda past: past.used(_MINOR), _minor),
        Topic("Standard", lambda past: bool(past.attacks), _standard),
        Topic("Action point", lambda past: past.used(_ACTION_POINT), _action_point, keeps_turn_open=True),
    ),
    (
        Tip("Any order", "The three actions come back every turn, and you may take them in any order."),
        Tip("Save the point", "An action point is best kept for a turn in which it can finish an enemy."),
        Tip("Trade down", "A standard action can be spent as a second move, and a move as a minor action."),
    ),
    _attack_again,
)
