"""The coach. It only advises, from how things stand, so no dice and no choice can derail it."""

from game.model.phrases import percent
from game.ui.app import actions
from game.ui.battle.coach import action_points, basics, glance, healing, limited_powers, marks, percentile
from game.ui.battle.coach.advice import Advice, Lesson
from game.ui.battle.coach.past import Past
from game.ui.battle.coach.steps import gap, plain_attacks, safe_squares, usable, use
from game.ui.battle.decisions import Decision, Placement, Reaction
from game.ui.battle.match import Match
from game.ui.battle.move_offer import MoveOffer
from game.ui.battle.plans import attacks_left, enemies_of
from game.ui.battle.turn import TurnDecision

LESSONS: dict[str, Lesson] = {
    "lesson": basics.LESSON,
    "lesson_actions": action_points.LESSON,
    "lesson_powers": limited_powers.LESSON,
    "lesson_marks": marks.LESSON,
    "lesson_healing": healing.LESSON,
    "lesson_glance": glance.LESSON,
    "lesson_percentile": percentile.LESSON,
}
"""In the order of teaching, by the names of their maps."""
_STAND_UP = "stand_up"
WAITING = Advice("Watch", f"Every roll goes in the log at the right. {actions.SKIP.label} skips ahead.")


class Coach:
    def __init__(self, match: Match) -> None:
        self._match, self._lesson = match, LESSONS[match.lesson]
        self._last = self._with_progress(WAITING, self._past())
        self._asked: tuple[Decision, object] | None = None
        self._tip_numbers: dict[int, int] = {}
        """By the number of the turn."""

    @property
    def keeps_turn_open(self) -> bool:
        return any(topic.keeps_turn_open and not topic.done(self._past()) for topic in self._lesson.topics)

    def advice(self, decision: Decision) -> Advice:
        chosen = decision.chosen if isinstance(decision, TurnDecision) else None
        if self._asked != (asked := (decision, chosen)):
            past = self._past()
            self._last, self._asked = self._with_progress(self._advise(decision, past), past), asked
        return self._last

    def meanwhile(self, active: int | None) -> Advice:
        """Returns what to show during animation: the last words, while the same creature is acting."""
        subject = self._asked[0].subject if self._asked else None
        shown = self._last if subject and subject.id == active else WAITING
        return self._last._replace(title=shown.title, text=shown.text, topic=shown.topic, square=None, button="")

    def _past(self) -> Past:
        return Past(self._match.scenario, self._match.events)

    def _with_progress(self, advice: Advice, past: Past) -> Advice:
        lesson = f"Lesson {list(LESSONS).index(self._match.lesson) + 1}: {self._lesson.title}"
        checklist = tuple((topic.name, topic.done(past)) for topic in self._lesson.topics)
        return advice._replace(lesson=lesson, checklist=checklist)

    def _advise(self, decision: Decision, past: Past) -> Advice:
        if isinstance(decision, Reaction):
            return marks.at_reaction(decision)
        if isinstance(decision, Placement):
            text = f"That power can move {decision.unit.name}. Click a gold square, or Stay put."
            return Advice("Pick a square", text, button="Stay put")
        if not isinstance(decision, TurnDecision):
            return Advice("Your choice", decision.help_line)
        advice = self._teach(decision, past) or self._attack(decision) or _without_attack(decision, past)
        chosen = decision.chosen
        if chosen and advice.square and advice.power != (chosen.power.key if chosen.power else None):
            text = f"Point at the board to see what it would do. {actions.BACK.label}, or a right-click, puts it back."
            return Advice(chosen.name, text)
        return advice

    def _teach(self, turn: TurnDecision, past: Past) -> Advice | None:
        for topic in self._lesson.topics:
            if not topic.done(past) and (advice := topic.advise(turn, past)):
                return advice._replace(topic=topic.name)
        return self._lesson.otherwise(turn, past) if self._lesson.otherwise else None

    def _attack(self, turn: TurnDecision) -> Advice | None:
        """Returns the best plain attack, with the lesson's next tip."""
        if usable(turn, _STAND_UP) or not (attacks := plain_attacks(turn)):
            return None
        best, tips = attacks[0], self._lesson.tips
        tip = tips[self._tip_numbers.setdefault(turn.battle.turn.number, len(self._tip_numbers)) % len(tips)]
        charges = best.plan.charge_path or best.plan.manner == "charge"
        how = "charge it" if charges else "move and attack" if best.plan.path else "attack"
        text = f"{tip.text} Click {best.target.name} to {how}: {percent(best.hit)} to hit."
        return Advice(tip.title, text, best.square)


def _without_attack(turn: TurnDecision, past: Past) -> Advice:
    unit, can_attack = turn.unit, attacks_left(turn.battle, turn.unit)
    if stand_up := usable(turn, _STAND_UP):
        return use(turn, stand_up, "Stand up", f"{unit.name} is prone, and so fights badly.")
    enemies = enemies_of(turn.battle, unit)
    nearest = min(safe_squares(turn, "walk"), key=lambda at: gap(at, enemies), default=None)
    if can_attack and nearest and gap(nearest, enemies) < gap(unit.space.square, enemies):
        return Advice("Close in", f"No enemy is in reach of {unit.name} yet. Click the marked square.", nearest)
    if isinstance(turn, MoveOffer):
        text = f"That power lets {unit.name} step to a gold square for free. Take the step, or just click End turn."
        return Advice("A free move", text, button="End turn")
    again = f"Click End turn, or press {actions.END_TURN.label}."
    how = again if past.turns_ended > 1 else "Point at End turn to see the danger of staying here, then click it."
    return Advice("End the turn", f"{unit.name} has done enough. {how}", button="End turn")
