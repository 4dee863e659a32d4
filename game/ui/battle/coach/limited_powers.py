"""The lesson on at-will, encounter and daily powers, and on aiming an area."""

from functools import partial

from game.grid.space import Space, Square, distance
from game.model.commands import Use
from game.model.powers import Power, Usage
from game.ui.battle.coach.advice import Advice, Lesson, Tip, Topic
from game.ui.battle.coach.past import Past
from game.ui.battle.coach.steps import gap, safe_squares, use
from game.ui.battle.plans import attacks_left, enemies_of
from game.ui.battle.turn import TurnDecision

_TEACHING: dict[Usage, Tip] = {
    "at_will": Tip("At-will powers", "These never run out, so spend them on minions, who fall to any hit."),
    "encounter": Tip(
        "Encounter powers", "Their buttons say “once”: once a battle. They are stronger, so use them early."
    ),
    "daily": Tip("Daily powers", "The strongest kind: even a miss hurts. In a campaign it is gone until you camp."),
}
_LATER = (
    Tip("Back to at-will", "A spent power is grayed out on the bar. The at-will ones are always there."),
    Tip("Mind your friends", "Some areas burn allies too. The preview warns of each one that it would catch."),
)


def _best_center(turn: TurnDecision, power: Power, minions: bool) -> tuple[Square, int] | None:
    """Returns where an area catches the most enemies of one sort and spares its user, and how many it catches."""
    battle, unit = turn.battle, turn.unit
    enemies, span = enemies_of(battle, unit), range(-power.size, power.size + 1)
    centers = {(enemy.space.x + dx, enemy.space.y + dy) for enemy in enemies for dx in span for dy in span}
    options = []
    for center in sorted(centers):
        if distance(Space(*center), unit.space) > power.size and not battle.refusal(
            aimed := Use(power.key, (), center)
        ):
            area = battle.area(unit, aimed)
            caught = [enemy for enemy in enemies if enemy.space.square in area]
            wanted = sum((enemy.creature.hp == 1) == minions for enemy in caught)
            spread = sum(distance(Space(*center), enemy.space) for enemy in caught)
            options.append((wanted, len(caught), -spread, center))
    _, count, _, center = max(options, default=(0, 0, 0, (0, 0)))
    return (center, count) if count else None


def _cast(usage: Usage, tip: Tip, turn: TurnDecision, _: Past) -> Advice | None:
    battle, unit = turn.battle, turn.unit
    power = next((each for each in attacks_left(battle, unit) if each.shape == "area" and each.usage == usage), None)
    if not (power and (aim := _best_center(turn, power, minions=usage == "at_will"))):
        return None
    clear = [at for at in safe_squares(turn, "shift") if gap(at, enemies_of(battle, unit)) > 1]
    if clear and battle.provoked_by(unit):
        return Advice("Shift away", "A spell provokes an enemy next to you. First click the marked square.", clear[0])
    enemies = "one enemy" if aim[1] == 1 else f"{aim[1]} enemies"
    how = f"Point to aim it: each creature in the area shows its own odds. The marked square catches {enemies}."
    return use(turn, power, tip.title, tip.text, aim[0], how)


def _topic(name: str, usage: Usage) -> Topic:
    def done(past: Past) -> bool:
        return any(power.usage == usage and power.group == "power" and power.offensive for power in past.powers)

    return Topic(name, done, partial(_cast, usage, _TEACHING[usage]))


def _finish(turn: TurnDecision, past: Past) -> Advice | None:
    return _cast("at_will", _LATER[(len(past.powers) + 1) % len(_LATER)], turn, past)


LESSON = Lesson(
    "Powers that run out",
    (_topic("At-will", "at_will"), _topic("Encounter", "encounter"), _topic("Daily", "daily")),
    _LATER,
    _finish,
)
