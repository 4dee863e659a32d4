"""Previews a power that has several stages, by a trial for each way that its attacks can go."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import prod

from game.ecs.previews.trial import OwnUse, Trial
from game.ecs.view import WorldView
from game.model.forecasts import NO_DAMAGE, Depends, Distribution, Odds, Stage, Total, mean_of
from game.rules.enumeration import add_amounts, merged
from game.rules.forecasting import chance_of, scaled

MOST_TRIALS = 32
MOST_STAGES = 12
ALL_HIT = (True,) * 200


def every_way(trial: Callable[..., Trial]) -> tuple[list[Trial], bool]:
    """Returns a trial for each run of hits and misses, as many as fit in `MOST_TRIALS`, and whether that is all."""
    trials: list[Trial] = []
    paths: list[tuple[bool, ...]] = [()]
    while paths and len(trials) < MOST_TRIALS:
        path = paths.pop(0)
        trials.append(trial(path=path))
        rolls = trials[-1].script.rolls
        paths += [
            (*[each.hit for each in rolls[:at]], True) for at in range(len(path), len(rolls)) if rolls[at].chance < 1
        ]
    return trials, not paths


def stages_in(ways: list[Trial], rare: list[Trial]) -> tuple[Stage, ...]:
    """Returns each stage that comes in any trial. One whose odds differ after a hit and a miss is two.

    `ways` have plain hits and misses, and `rare` trials a critical hit, a kill or the like.
    """
    seen: dict[tuple[object, ...], tuple[OwnUse, set[Trial]]] = {}
    for trial in sorted(ways, key=lambda each: -len(each.stages)) + rare:
        counts: dict[object, int] = defaultdict(int)
        for use in trial.stages:
            counts[alike := (use.unit, use.power, use.aim.targets)] += 1
            odds = tuple([each.forecast and (each.forecast.hit, each.forecast.mean_damage) for each in use.aim.odds])
            seen.setdefault((alike, counts[alike], odds), (use, set()))[1].add(trial)
    stages, listed = [], set()
    for key, (use, came) in seen.items():
        after = _after(use, came, ways)
        stages.append(
            Stage(
                use.unit, use.power, use.aim, "instead" if after == "maybe" and key[:2] in listed else after, use.open
            )
        )
        listed.add(key[:2])
    return _thinned(stages)


def _thinned(stages: list[Stage]) -> tuple[Stage, ...]:
    """Leaves out repeats past `MOST_STAGES`, but keeps one stage of each power on each set of targets."""
    kinds = [(each.unit, each.power, each.aim.targets) for each in stages]
    repeats = [at for at, kind in enumerate(kinds) if kinds.index(kind) < at]
    dropped = repeats[max(0, MOST_STAGES - len(set(kinds))) :]
    return tuple([stage for at, stage in enumerate(stages) if at not in dropped])


def _after(use: OwnUse, came: set[Trial], ways: list[Trial]) -> Depends:
    """Returns what tells the trials in which a stage came from the others: nothing, or one earlier attack."""
    if came.issuperset(ways):
        return "always"
    wanted = came.intersection(ways)
    for at in range(use.rolls_before if wanted else 0):
        for hit in (True, False):
            if wanted == {trial for trial in ways if [each.hit for each in trial.script.rolls[at : at + 1]] == [hit]}:
                return "hit" if hit else "miss"
    return "maybe"


def totals_of(world: WorldView, trials: list[Trial], bloodying: Callable[[int], Trial]) -> tuple[Total, ...]:
    """Returns the sum of all stages for each creature that several can damage, if nothing else can change it."""
    uses = [use for trial in trials for use in trial.stages]
    unsure = {target for use in uses if use.open for target in use.aim.targets}
    unsure |= {unit for trial in trials for unit in (*trial.healed, *(risk.unit for risk in trial.risks))}
    unsure |= {odds.target for trial in trials for odds, _ in _results(trial) if odds.placement}
    if any(
        not isinstance(each.cause, str) and _is_automatic(world, each.unit, each.power)
        for trial in trials
        for each in trial.provocations.values()
    ):
        return ()
    several = [
        unit for trial in trials for unit in world.units if sum(o.target == unit for o, _ in _results(trial)) > 1
    ]
    longest = max(trials, key=lambda trial: sum(roll.hit for roll in trial.script.rolls))
    totals = []
    for unit in [each for each in dict.fromkeys(several) if each not in unsure]:
        needed, hurt, fresh = world.units[unit].damage_to_down, _forecasts(bloodying(unit)), _forecasts(longest)
        if needed and hurt == fresh[: len(hurt)]:  # or else the later odds depend on how the damage was rolled
            amounts = merged(*[_damage_in(trial, unit) for trial in trials])
            totals.append(Total(unit, mean_of(amounts), chance_of(amounts, needed)))
    return tuple(totals)


def _is_automatic(world: WorldView, unit: int, power: str) -> bool:
    return world.units[unit].power(power).action == "automatic"


def _forecasts(trial: Trial) -> list[object]:
    return [(odds.target, odds.forecast and odds.forecast.on_hit) for odds, _ in _results(trial)]


def _results(trial: Trial) -> Iterator[tuple[Odds, bool]]:
    """Yields the odds of all that could damage a creature in a trial, each with whether it hit."""
    aims = [(trial.aim, 0)] if trial.aim else []
    for aimed, rolls_before in (*aims, *[(use.aim, use.rolls_before) for use in trial.stages if not use.open]):
        for odds in aimed.odds:
            rolls = [
                each
                for each in trial.script.rolls[rolls_before:]
                if (each.attacker, each.target) == (odds.attacker, odds.target)
            ]
            if odds.forecast and odds.forecast.most_damage and (rolls or not odds.forecast.prepared):
                yield odds, not odds.forecast.prepared or rolls[0].hit


def _damage_in(trial: Trial, unit: int) -> Distribution:
    """Returns the damage to a creature in one trial. Its chances add up to that of the trial."""
    amounts = scaled(NO_DAMAGE, prod(roll.chance for roll in trial.script.rolls))
    for odds, hit in _results(trial):
        if odds.target == unit and odds.forecast:
            part = odds.forecast.on_hit if hit else odds.forecast.on_miss
            amounts = tuple(add_amounts(amounts, scaled(part, 1 / sum(chance for _, chance in part))))
    return amounts
