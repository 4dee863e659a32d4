"""The reasons for an action, read from its preview. Each function yields clauses, the weightiest first."""

import re
from collections.abc import Iterator, Sequence

from game.ai.evaluation.pressure import should_retreat
from game.ai.hint.previews import CommandPreview
from game.ai.hint.words import names
from game.ai.party.orders import leads_into
from game.battle import Battle, Unit
from game.ecs.queries.goals import escorted
from game.ecs.queries.things import darkness, door_of, known_events
from game.model.commands import Interact, Leave
from game.model.effects import ApplyStatus, Effect, ForceMove, GrantMove, GrantUse, Heal, KnockProne
from game.model.events import BattleEnded
from game.model.forecasts import Odds
from game.model.phrases import counted, listed, percent, spaced, span
from game.model.powers import AREAS, Power
from game.model.scenario import shared_powers
from game.rules.describe.effects import describe_effects
from game.rules.describe.things import describe_event

_WORTH_SAYING = 0.15
"""The least chance to down a target that is given as a reason."""
_WELL_BELOW = 0.7
_PLACES = {"fall": "over the edge", "hazard": "into the hazard"}


def action_reasons(battle: Battle, action: CommandPreview) -> Iterator[str]:
    """Yields what an action would do. The battle must be in the position that it is given in."""
    shown = action.preview
    if any(isinstance(each, BattleEnded) and each.outcome.winner == action.prompt.side for each in shown.changes):
        yield "that wins the battle"
        return
    if isinstance(action.command, Leave):
        yield _leaving(battle, action.unit)
    yield from _healing(action)
    yield from _attacks(battle, action)
    yield from set_off_reasons(action)
    if isinstance(action.command, Interact):
        yield from _interaction(battle, action, action.targets[0])
    elif action.power and not action.power.offensive:
        yield from _effects(action, action.power)


def _leaving(battle: Battle, unit: Unit) -> str:
    if should_retreat(battle.view, unit.home):
        return f"the battle is all but lost, and {unit.name} lives"
    named = escorted(battle.scenario, unit.home)
    others = [each for each in battle.creatures.values() if each.home == unit.home and each.up and each.id != unit.id]
    others = [each for each in others if not battle.view.entity(each.id).maker and (each.name in named or not named)]
    return f"that leaves only {names(others)} to get out" if others else f"{unit.name} gets out for good"


def _healing(action: CommandPreview) -> Iterator[str]:
    gains = [(action.units[each.unit], each) for each in action.preview.healing if each.unit in action.units]
    gains = [(unit, each) for unit, each in gains if each.most > max(unit.hp, 0) and unit.side == action.prompt.side]
    if action.power and action.power.hostile:  # there it is a side effect, and may need a hit
        gains = [(unit, each) for unit, each in gains if each.least > max(unit.hp, 0)]
    for unit, healing in sorted(gains, key=lambda each: each[0].hp)[:1]:
        if not unit.up:
            state = "dying" if unit.capabilities.health_state.state == "dying" else "down"
            yield f"{unit.name} is {state}, and comes back with {span(healing.least, healing.most)} hit points"
        else:
            gain = span(healing.least - unit.hp, healing.most - unit.hp)
            yield f"{unit.name} is down to {unit.hp} of {unit.creature.hp} hit points, and regains {gain}"
    if gains[1:]:
        yield f"it heals {len(gains)} in all"


def _attacks(battle: Battle, action: CommandPreview) -> Iterator[str]:
    certain = [stage.aim for stage in action.preview.stages if stage.after == "always"]
    aimed = [odds for aim in (action.aim, *certain) for odds in aim.odds if odds.forecast]
    aimed = [odds for odds in aimed if odds.target in action.units and odds.attacker in action.units]
    first = {odds.target: odds for odds in reversed(aimed)}
    sides = {target: action.units[target].side for target in reversed(first)}
    enemies = [first[target] for target, side in sides.items() if side and side != action.prompt.side]
    allies = [action.units[target] for target, side in sides.items() if side == action.prompt.side]
    allies = [each for each in allies if first[each.id].mean_damage]
    if len(enemies) == 1:
        yield from _on_one(action, enemies[0])
    elif enemies:
        yield from _on_several(action, enemies, spares_allies=not allies)
    else:
        yield from (_on_thing(battle, action, first[target]) for target, side in sides.items() if not side)
    if enemies and allies:
        yield f"though it catches {names(allies, 'allies')} too"


def _result(action: CommandPreview, odds: Odds) -> tuple[float, float]:
    """Returns the mean damage to a target and the chance to down it, over all stages where those are known."""
    total = next((each for each in action.preview.totals if each.unit == odds.target), odds)
    return total.mean_damage, total.down


def _on_one(action: CommandPreview, odds: Odds) -> Iterator[str]:
    target, forecast, (damage, down) = action.units[odds.target], odds.forecast, _result(action, odds)
    assert forecast
    whom, power = "it" if action.targets == [target] else target.name, action.units[odds.attacker].power(odds.power)
    force = next((each for each in power.effects if isinstance(each, ForceMove)), None)
    flanking, hit = "flanking, " * (odds.flanker is not None), f"{percent(forecast.hit)} to hit"
    if (risk := odds.forced_risk) and force and force in (*power.hit, *power.always) and risk.cause in _PLACES:
        chance = risk.chance * (1 if force in power.always else forecast.hit)
        yield f"{flanking}{percent(chance)} to {force.manner} {whom} {_PLACES[risk.cause]}"
        flanking, whom = "", "it"
        if risk.cause == "fall" and down < chance + _WORTH_SAYING:
            return
    if down >= _WORTH_SAYING:
        also = f"{hit}, " * bool(forecast.prepared and down < _WELL_BELOW * forecast.hit)
        yield f"{flanking}{also}{percent(down)} to down {whom}" + ", their leader" * target.leader
        return
    amount = f"{damage:.0f} damage on average" if damage >= 1 else ""
    if forecast.prepared:
        yield flanking + hit + f" {whom}" * (whom != "it") + f", {amount}" * bool(amount)
    elif amount:
        yield f"{amount}{f' to {whom}' * (whom != 'it')}, with no attack roll"
    if conditions := _conditions(power, odds, target):
        yield f"{'a hit' if forecast.prepared else 'that'} leaves it {conditions}"
    others = [each for each in action.units.values() if each.up and each.side == target.side and each is not target]
    if target.leader:
        yield "it is their leader"
    elif target.capabilities.health_state.bloodied and others and all(target.hp < each.hp for each in others):
        yield f"no enemy has fewer hit points than its {target.hp}"


def _on_several(action: CommandPreview, enemies: Sequence[Odds], spares_allies: bool) -> Iterator[str]:
    power = action.units[enemies[0].attacker].power(enemies[0].power)
    if power.shape in AREAS:
        yield f"it catches {len(enemies)} enemies" + " and no ally" * (spares_allies and power.affects == "creatures")
    if (damage := sum(_result(action, odds)[0] for odds in enemies)) >= 1:
        yield f"{damage:.0f} damage in all on average"
    weakest = max(enemies, key=lambda odds: _result(action, odds)[1])
    if (down := _result(action, weakest)[1]) >= _WORTH_SAYING:
        yield f"{percent(down)} to down {action.units[weakest.target].name}"
    elif len(each := {_conditions(power, odds, action.units[odds.target]) for odds in enemies}) == 1 and any(each):
        yield f"a hit leaves each {each.pop()}"


def _conditions(power: Power, odds: Odds, target: Unit) -> str:
    """Returns the conditions that a hit gives a target, but none that it has or is immune to."""
    given: list[str] = []
    for effect in power.target_effects(hit=True, minion=False):
        if effect.when and effect.when not in odds.passed:
            continue
        if isinstance(effect, ApplyStatus) and (left := effect.status_effect.without(target.capabilities.immune)):
            given += [*left.conditions, *["ongoing"] * bool(left.ongoing)]
        elif isinstance(effect, KnockProne) and "prone" not in target.capabilities.immune:
            given.append("prone")
    new = [each for each in dict.fromkeys(given) if each not in target.capabilities.conditions]
    return listed("taking ongoing damage" if each == "ongoing" else spaced(each) for each in new)


def _on_thing(battle: Battle, action: CommandPreview, odds: Odds) -> str:
    thing = action.units[odds.target]
    result = f"{percent(odds.down)} to break {'it' if action.targets == [thing] else thing.name}"
    if odds.down < _WORTH_SAYING:
        result = f"an attack takes {odds.mean_damage:.0f} of its {counted(thing.hp, 'hit point')} on average"
    return f"it is locked; {result}" if door_of(battle.view, thing) else result


def set_off_reasons(action: CommandPreview) -> Iterator[str]:
    """Yields whom the props and traps that a command sets off would catch."""
    caught = [unit for each in action.preview.set_off for unit in action.targets_of(each.aim.odds) if unit.side]
    enemies = [unit for unit in caught if unit.side != action.prompt.side]
    if enemies and (thing := action.units.get(action.preview.set_off[0].unit)):
        yield f"{thing.name} would catch {names(enemies, 'enemies')}"
        if allies := [unit for unit in caught if unit.side == action.prompt.side]:
            yield f"though it catches {names(allies, 'allies')} too"


def _interaction(battle: Battle, action: CommandPreview, thing: Unit) -> Iterator[str]:
    seen, known = {each.name for each in battle.props.values()}, shared_powers(battle.scenario)
    events = known_events(battle.view, thing) if action.verb not in ("shut", "shove") else []
    events = [each for each in events if any(trigger.event != "break" for trigger in each.triggers)]
    for does in filter(None, (describe_event(each, known, seen) for each in events)):
        yield ("it " if re.match(r"\w+s ", does) else "") + does[0].lower() + does[1:]
    if action.verb == "open" and leads_into(battle, thing, darkness(battle.view)):
        yield "it leads into the dark"
    elif action.verb != "shove" and not (events or action.preview.set_off or door_of(battle.view, thing)):
        yield from ["what it does is not known yet"] * (not battle.view.entity(thing.id).switched)


def _effects(action: CommandPreview, power: Power) -> Iterator[str]:
    """Yields what a power that is no attack does, in the words of its description."""
    target = action.targets[0] if len(action.targets) == 1 else None
    if target and "dying" in power.needs:
        yield from [f"{target.name} is dying, and then makes no more death saves"] * (not action.preview.healing)
        return
    if power.attack and action.aim.odds and (forecast := action.aim.odds[0].forecast):
        yield f"{percent(forecast.hit)} to succeed"
    passed = action.aim.odds[0].passed if action.aim.odds else frozenset()
    effects = [
        each for each in (*power.hit, *power.always) if _is_told(each) and (not each.when or each.when in passed)
    ]
    whom = "you" if target is action.unit or power.shape == "personal" else target.name if target else "each target"
    if words := describe_effects(effects, shared_powers(action.unit.scenario), whom):
        yield re.split(r"; (?!in the aura)|\. ", words)[0].replace("; in the aura,", ", in which")


def _is_told(effect: Effect) -> bool:
    """Whether an effect is left to the power's description. The rest have clauses of their own."""
    return not isinstance(effect, Heal | GrantUse | GrantMove)
