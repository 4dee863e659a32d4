"""A review in words, the same in the terminal and the window. A point is a hundredth of a chance."""

from collections.abc import Iterator, Sequence

from game.ai.hint import describe_plan
from game.battle import Battle
from game.model.commands import Command, EndTurn
from game.model.events import Attacked, Damaged, Downed, Event, Healed, Rolled, RoundBegan, Used
from game.model.phrases import capital, counted, listed, percent, side_name
from game.model.rolls import HITS
from game.saves.narration import Narrator
from game.saves.record import Record
from game.simulation.review.replay import RolledCommand
from game.simulation.review.results import PARTS, Mistake, Split, TurnReview

NO_MISTAKES = "No choice was clearly a mistake."
BASELINE = "Choices: + is better than the normal computer, − is worse."
PART_NAMES = dict(zip(PARTS, ("Dice", "Own choices", "Enemy choices", "Discoveries"), strict=True))
MOSTLY = 2.0
"""One part explains most of a result if it is so many times the other."""
LITTLE = 0.05
_IN_THE_DARK = (
    "The chances can only guess at the dark rooms, and luck in a fight that would be won anyway hardly moves them."
)
_MOST_TOLD = 3
_WORTH_TELLING = 0.4
"""The least luck of a roll that is told, as a share of the greatest in its turn."""
_VERBS = {
    "miss": "missed",
    "blocked": "was blocked by",
    "glance": "only glanced",
    "hit": "hit",
    "critical": "critically hit",
}


def points(change: float) -> str:
    """Returns the size of a change in chance, such as "12 points"."""
    return counted(round(abs(change) * 100), "point")


def whole_points(split: Split) -> dict[str, int]:
    """Returns the fields of a split in points, rounded so that they still add up."""
    ends = {"start": round(split.start * 100), "end": round(split.end * 100)}
    exact = {name: 100 * getattr(split, name) for name in PARTS}
    parts = {name: round(value) for name, value in exact.items()}
    while error := ends["end"] - ends["start"] - sum(parts.values()):
        step = 1 if error > 0 else -1
        parts[max(parts, key=lambda name: (exact[name] != 0, step * (exact[name] - parts[name])))] += step
    return parts | ends


def is_partly_dark(record: Record) -> bool:
    """Returns whether a battle is unfinished, with rooms yet to be seen."""
    return not record.now.score.outcome and any(each.darkness for each in record.now.entities)


def verdict(record: Record, split: Split) -> str:
    """Returns a short sentence on what moved a side's chance from where it began to where it ended."""
    toward = 1 if split.end >= split.start else -1
    parts = {"the dice": split.dice, "the choices": split.choices, "discoveries": split.discoveries}
    (first, most), (second, next_most), (last, least) = sorted(parts.items(), key=lambda part: -toward * part[1])
    is_over = record.now.score.outcome is not None
    if is_partly_dark(record) and max(abs(split.dice), abs(split.choices)) < LITTLE:
        return "It is too early to tell while rooms are still dark."
    if abs(split.end - split.start) < LITTLE * (2 if is_over else 1):
        if min(abs(most), abs(least)) >= LITTLE:
            gave, cost = (first, last) if most > 0 else (last, first)
            return f"{capital(gave)} made up for {cost}." if is_over else f"So far {gave} have made up for {cost}."
        if is_over:
            return "The result was all but settled from the start."
        return "So far the chances have hardly changed."
    opening = "The result was" if is_over else "So far the change is"
    if toward * most >= MOSTLY * toward * next_most:
        return f"{opening} mostly down to {first}."
    return f"{opening} down to both {first} and {second}."


def summary(record: Record, side: str, split: Split, resigned_with: float | None) -> str:
    """Returns a side's split in a few sentences."""
    outcome, whole = record.now.score.outcome, whole_points(split)
    if resigned_with is not None:
        ending = _resigned(resigned_with)
    elif outcome:
        ending = "won" if outcome.winner == side else "lost" if outcome.winner else "drew"
    else:
        ending = f"reached {percent(split.end)}" if split.end >= split.start else f"fell to {percent(split.end)}"
    names = {"dice": "the dice", "own_choices": "their own choices", "enemy_choices": "the enemy's choices"}
    if not (whole["own_choices"] or whole["enemy_choices"]):
        names = {"dice": "the dice", "own_choices": "the choices"}
    names |= {"discoveries": "discoveries"} if whole["discoveries"] else {}
    parts = listed([f"{name} {_effect(whole[part])}" for part, name in names.items()])
    told = f"{side_name(side)} began at {percent(split.start)} and {ending}. {capital(parts)}."
    return f"{told} {_IN_THE_DARK}" if is_partly_dark(record) else told


def _resigned(chance: float) -> str:
    return f"resigned with {percent(chance)} left"


def resignation_text(turn: TurnReview) -> str:
    """Returns who resigned in a turn, and with what chance."""
    return " ".join(f"{side_name(side)} {_resigned(chance)}." for side, chance in turn.resigned.items())


def _effect(change: int) -> str:
    return (
        f"{'gave' if change > 0 else 'cost'} them {counted(abs(change), 'point')}" if change else "made no difference"
    )


def plans(battle: Battle, played: Sequence[Command], better: Sequence[Command]) -> tuple[str, str]:
    """Returns the words for two plans from one position, which never read the same."""
    played_words, better_words = describe_plan(battle, played), describe_plan(battle, better)
    if len(played) > 1 and isinstance(played[-1], EndTurn):
        played_words += " and end the turn"
    return played_words, better_words + ", but on other squares" * (better_words == played_words)


def mistake_text(record: Record, turn: TurnReview, mistake: Mistake) -> str:
    """Returns what was chosen and what would have been better, each with its chance to win."""
    played = f"{mistake.played_words}{_harm(record, turn, mistake)} ({percent(mistake.played_chance)} to win)"
    return f"{capital(turn.unit)} chose: {played}. Better: {mistake.better_words} ({percent(mistake.better_chance)})."


def _harm(record: Record, turn: TurnReview, mistake: Mistake) -> str:
    """Returns a clause on the hazard or the opportunity attack that a choice ran into, or nothing."""
    first = mistake.moment - turn.moment
    after = first + len(mistake.played)
    played = record.recorded_turns[turn.index].played
    for event in (event for each in played[first:after] for event in each.events):
        if isinstance(event, Damaged) and event.cause == "hazard" and event.unit == turn.unit_id:
            return ", which led into a hazard"
    for event in (event for each in played[after : after + 1] for event in each.events):
        if isinstance(event, Used) and event.occasion == "opportunity" and turn.unit_id in event.targets:
            return f", which gave {record.now.roster[event.unit].name} an opportunity attack"
    return ""


def luck_text(record: Record, turn: TurnReview, rolls: Sequence[RolledCommand]) -> str:
    """Returns what the rolls that made a turn lucky or unlucky did, and what its luck was worth."""
    weights = [roll.luck[turn.side] * turn.luck for roll in rolls]
    rolls = [roll for roll, weight in zip(rolls, weights, strict=True) if weight >= max(weights) * _WORTH_TELLING]
    roster = record.now.roster
    names, narrator = {unit: each.name for unit, each in roster.items()}, Narrator(record.scenario, roster)
    told = [sentence for roll in rolls for sentence in _rolls_told(roll.events, names, narrator)]
    worth = f"{'gave' if turn.luck > 0 else 'cost'} {side_name(turn.side)} {points(turn.luck)}"
    return " ".join([*(f"{capital(sentence)}." for sentence in told), f"The dice {worth}."])


def _rolls_told(events: Sequence[Event], names: dict[int, str], narrator: Narrator) -> Iterator[str]:
    attacks = [event for event in events if isinstance(event, Attacked)]
    for attacker in dict.fromkeys(each.unit for each in attacks):
        yield f"{names[attacker]} {_attacks_told([each for each in attacks if each.unit == attacker], names)}"
    rolled = [event for event in events if isinstance(event, Rolled)]
    if len(rolled) > _MOST_TOLD and any(isinstance(event, RoundBegan) for event in events):
        yield "the order of play was rolled"
    elif not attacks:
        others = [event for event in events if isinstance(event, Rolled | Damaged | Healed)]
        yield from (line.text for line in map(narrator.tell, others[:_MOST_TOLD]) if line)
    if downed := [names[event.unit] for event in events if isinstance(event, Downed)]:
        yield f"{listed(downed) if len(downed) <= _MOST_TOLD else counted(len(downed), 'creature')} went down"


def _attacks_told(attacks: Sequence[Attacked], names: dict[int, str]) -> str:
    damage = sum(each.attack_roll.damage for each in attacks)
    dealt = f" for {damage} damage" if damage else ""
    if len(attacks) > 1:
        hits, expected = sum(each.attack_roll.result in HITS for each in attacks), sum(each.chance for each in attacks)
        return f"hit with {hits} of {len(attacks)} attacks{dealt} ({expected:.1f} hits expected)"
    attack = attacks[0]
    return f"{_VERBS[attack.attack_roll.result]} {names[attack.target]}{dealt} ({percent(attack.chance)} to hit)"
