"""The lesson on marks, and on the reaction that punishes a marked enemy."""

from game.ui.battle.coach.advice import Advice, Lesson, Tip, Topic
from game.ui.battle.coach.past import Past
from game.ui.battle.coach.steps import gap, usable, use
from game.ui.battle.decisions import Reaction
from game.ui.battle.plans import enemies_of
from game.ui.battle.turn import TurnDecision

_MARK, _PUNISH = "goading_cut", "answering_blow"


def _mark(turn: TurnDecision, past: Past) -> Advice | None:
    unit, power = turn.unit, usable(turn, _MARK)
    enemy = next((each for each in enemies_of(turn.battle, unit) if gap(unit.space.square, [each]) == 1), None)
    if not (power and enemy):
        return None
    if _marks_made(past):
        title, why = "Keep it marked", "This mark lasts only a round, so renew it with each attack."
    else:
        title, why = "Mark an enemy", f"{unit.name} guards others by marking their attacker, whether he hits or not."
    return use(turn, power, title, why, enemy.space.square, f"Click {enemy.name} to attack and mark it.")


def _marks_made(past: Past) -> int:
    return sum(power.key == _MARK for power in past.powers)


def _penalty(turn: TurnDecision, past: Past) -> Advice | None:
    marked = [each for each in enemies_of(turn.battle, turn.unit) if "marked" in each.capabilities.conditions]
    if not (marked and past.powers and past.powers[-1].key == _MARK) or usable(turn, "melee"):
        return None
    text = (
        f"{marked[0].name} now has −2 to hit anyone but {turn.unit.name}, who can punish it for trying. Click End turn."
    )
    return Advice("It is marked", text, button="End turn")


def at_reaction(reaction: Reaction) -> Advice:
    """Returns the advice at any reaction, in any lesson."""
    prompt, units = reaction.prompt, reaction.battle.units
    if prompt.use.power != _PUNISH:
        text = "Some powers can be used outside your turn. The odds are at the right. Click React."
        return Advice("A reaction", text, button="React")
    enemy, marker = units[prompt.use.targets[0]].name, units[prompt.unit].name
    text = f"{enemy} defies its mark, so {marker} may strike first, outside his own turn. Click React."
    return Advice("Punish it", text, button="React", topic="Punish")


LESSON = Lesson(
    "Marks and reactions",
    (
        Topic("Mark", lambda past: _marks_made(past) > 0, _mark),
        Topic("Punish", lambda past: past.used(_PUNISH), _penalty),
    ),
    (
        Tip("Stay close", "A fighter can only punish an enemy that is next to him."),
        Tip("Enemies mark too", "Soldiers mark your heroes in the same way. The preview shows what a mark would cost."),
        Tip("One reaction a round", "A creature can react once between two of its turns."),
    ),
    _mark,
)
