"""The first lesson: moving, flanking, shifting and cover."""

from game.battle import Unit
from game.ui.app import actions
from game.ui.battle.coach.advice import Advice, Lesson, Tip, Topic
from game.ui.battle.coach.past import Past
from game.ui.battle.coach.steps import flanks_in_reach, gap, plain_attacks, safe_squares
from game.ui.battle.plans import attacks_left, enemies_of
from game.ui.battle.turn import TurnDecision


def _shift(turn: TurnDecision, _: Past) -> Advice | None:
    battle, unit = turn.battle, turn.unit
    threats = battle.provoked_by(unit)
    clear = [at for at in safe_squares(turn, "shift") if not battle.provoked_by(unit.at(at))]
    if not (threats and clear and _suits_ranged_topics(turn)):
        return None
    goal = max(clear, key=lambda at: (bool(_has_cover_from(turn, unit.at(at))), at[1] == unit.space.y))
    why = f"If {unit.name} shoots or walks away, {threats[0].name} gets an opportunity attack."
    return Advice("Shift away", f"{why} A shift is one safe step: click the marked square.", goal)


def _cover(turn: TurnDecision, _: Past) -> Advice | None:
    unit = turn.unit
    if not _suits_ranged_topics(turn):
        return None
    for at in (unit.space.square, *safe_squares(turn, "walk", "shift")):
        if not (shooter := _has_cover_from(turn, unit.at(at))):
            continue
        if at != unit.space.square:
            return Advice("Take cover", f"The marked square has cover from {shooter.name}. Click it.", at)
        why = f"{unit.name} has cover here, so {shooter.name} misses more often."
        if any(attack.target.id == shooter.id and not attack.plan.path for attack in plain_attacks(turn)):
            text = f"{why} A low wall next to you does not spoil your own aim: click to shoot back."
            return Advice("Use cover", text, shooter.space.square)
        return Advice("Use cover", f"{why} Stay, and click End turn.", button="End turn")
    return None


def _move(turn: TurnDecision, _: Past) -> Advice | None:
    safe = [at for at in safe_squares(turn, "walk") if gap(at, [turn.unit]) > 1]  # a click on a nearer one shifts
    if not (safe and attacks_left(turn.battle, turn.unit)):
        return None
    flanking, enemies = turn.moves.flanking(), enemies_of(turn.battle, turn.unit)
    goal = min(safe, key=lambda at: (at not in flanking, gap(at, enemies)))
    text = (
        f"{turn.unit.name} can walk to any lit square. Click the marked one. Until a die is rolled, Undo takes it back."
    )
    return Advice("Move", text, goal)


def _flank(turn: TurnDecision, _: Past) -> Advice | None:
    unit = turn.unit
    if not any(power.shape == "melee" and power.group != "basic" for power in attacks_left(turn.battle, unit)):
        return None
    for at, enemy, partner in flanks_in_reach(turn):
        between = f"{enemy.name} between {unit.name} and {partner.name}"
        if at == unit.space.square:
            text = f"With {between}, both hit more often. Point at it to see the odds, and click to attack."
            return Advice("Flank", text, enemy.space.square)
        return Advice("Flank", f"Gold squares flank. Click the marked one, to put {between}.", at)
    return None


def _suits_ranged_topics(turn: TurnDecision) -> bool:
    """Returns whether to teach shifting and cover: to an archer, or to anyone after the first round."""
    shoots = any(power.shape == "ranged" and power.group != "basic" for power in turn.unit.powers)
    return shoots or turn.battle.round > 1


def _has_cover_from(turn: TurnDecision, unit: Unit) -> Unit | None:
    """Returns the enemy that shoots farthest, if it could shoot at a unit only through cover."""
    shots = [(enemy, power) for enemy in enemies_of(turn.battle, unit) for power in enemy.powers]
    for enemy, power in sorted(shots, key=lambda shot: -shot[1].range)[:1]:
        odds = turn.battle.odds(enemy, power, unit)
        if odds.forecast and odds.cover != "none":
            return enemy
    return None


LESSON = Lesson(
    "Move and attack",
    (
        Topic("Move", lambda past: "walk" in past.moves, _move),
        Topic("Flank", lambda past: any(attack.flanking for attack in past.attacks), _flank),
        Topic("Shift", lambda past: "shift" in past.moves, _shift),
        Topic("Cover", lambda past: past.took_cover, _cover),
    ),
    (
        Tip("Know the odds", "Pointing at an enemy shows the exact odds at the right, before any die is rolled."),
        Tip("Turns end themselves", "A turn with nothing left to do ends by itself. The preview says when."),
        Tip("Finish the wounded", "A drop means bloodied: half its hit points are gone. It still hits as hard."),
        Tip("See the threats", f"Threats, or {actions.THREATS.label}, shades every square that an enemy could attack."),
        Tip(
            "Ask what it means",
            f"Point at any term to read about it. {actions.EXPLAIN.label} explains the whole preview.",
        ),
        Tip("Read the dice", "Point at a line of the log, at the right, to see its dice and their arithmetic."),
        Tip("Know your enemy", "Right-click any creature to read all of its powers."),
        Tip("Ask for a hint", "In any battle, Hint shows what the hard computer would do in your place, and why."),
    ),
    seed=1,
)
