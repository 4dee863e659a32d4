"""What is left of a turn that a player could still want. A turn with none of it can end itself."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.battle import Battle, Unit
from game.ecs.queries import aiming
from game.ecs.queries.stages import stage_powers
from game.ecs.queries.things import can_touch
from game.grid.space import distance
from game.model.commands import MOVES, Interact, Leave, Use
from game.model.effects import ApplyStatus, Effect, GrantUse, Heal
from game.model.errors import Illegal
from game.model.phrases import percent
from game.model.powers import Power
from game.model.statuses import OFFENSIVE
from game.rules.describe.statuses import is_sustain
from game.ui.battle.plans import attacks_in, best_odds, enemies_of

_WORTH_A_TRY = 0.25
"""The least chance to down an enemy for which something that is being saved keeps a turn open."""
_MOST_USES_TRIED = 12
_ENDS_SOON = ("end_of_turn", "start_of_source_turn")


class Reason(NamedTuple):
    """Why a turn is not over."""

    words: str
    power: Power | None = None


class Remaining(NamedTuple):
    reasons: tuple[Reason, ...] = ()
    saved: tuple[Power, ...] = ()
    """The action points, daily powers and potions that it could use, though nothing calls for them."""


def is_hurt(unit: Unit) -> bool:
    """Returns whether it has lost enough hit points, a quarter, to be worth healing."""
    return not unit.dead and 4 * unit.hp <= 3 * unit.creature.hp


def remaining(battle: Battle, attacked: frozenset[int] = frozenset()) -> Remaining:
    """Returns what the active creature could still do. The `attacked` are about to be, so may not need finishing."""
    unit = battle.active
    assert unit
    if not battle.power_refusal(unit.melee):
        return Remaining((Reason(f"{unit.name} can still attack"),))
    reasons, saved = list(_moves_and_things(battle, unit)), []
    for power in unit.powers:
        if power.triggers or battle.power_refusal(power):
            continue
        if is_sustain(power):
            reasons.append(Reason(f"Use {power.name}, or that effect ends", power))
        elif not (power.grants_action or power.usage == "daily"):
            reasons += [Reason(f"{unit.name} can still use {power.name}", power)] * _has_effect(battle, unit, power)
        elif need := _need_for(battle, unit, power, attacked):
            reasons.append(Reason(f"{power.name} {need}", power))
        else:
            saved.append(power)
    return Remaining(tuple(reasons), tuple(saved))


def _moves_and_things(battle: Battle, unit: Unit) -> Iterator[Reason]:
    for move_kind in MOVES:
        with suppress(Illegal):
            if battle.reach(move_kind).squares:
                yield Reason(f"{unit.name} can still move")
                break
    if not battle.refusal(Leave()):
        yield Reason(f"{unit.name} can still leave")
    for thing in battle.props.values():
        if can_touch(battle.view, unit.space, thing) and not battle.refusal(Interact(thing.id)):
            yield Reason(f"{unit.name} can still use {thing.name}")


def _has_effect(battle: Battle, unit: Unit, power: Power) -> bool:
    """Returns whether a power would do any good, in a turn with no attack left."""
    if power.group == "action":
        return bool({"prone", "holder"} & {*power.needs})
    if power.places:
        return True
    if attacks_in(unit, power):
        moves_first = power.shape == "personal" and bool(enemies_of(battle, unit))
        return moves_first or any(best_odds(battle, unit, power, enemy) for enemy in enemies_of(battle, unit))
    if _heals(unit, power):
        return any(map(is_hurt, _healed_by(battle, unit, power)))
    return not all(map(_only_helps_an_attack_now, power.effects)) and any(_uses(battle, unit, power))


def _need_for(battle: Battle, unit: Unit, power: Power, attacked: frozenset[int]) -> str:
    """Returns what calls for something that players save, in words that follow its name. "" if nothing does."""
    if power.grants_action:
        attacks = [each for each in unit.powers if not (each.triggers or each.group == "action")]
        attacks = [each for each in attacks if not battle.attack_refusal(unit, each)]
        return _finishing_blow(battle, unit, attacks, attacked) or _emergency(battle, unit)
    if _heals(unit, power) and not power.places:
        healed = (each for each in _healed_by(battle, unit, power) if _is_in_danger(each))
        return next((f"could heal {each.name}" for each in healed), "")
    protects = power.affects == "allies" or power.shape == "personal"
    return _finishing_blow(battle, unit, [power], attacked) or ("could help" * (protects and _is_in_danger(unit)))


def _is_in_danger(unit: Unit) -> bool:
    return not unit.dead and (unit.capabilities.health_state.bloodied or not unit.up)


def _finishing_blow(battle: Battle, unit: Unit, powers: list[Power], attacked: frozenset[int]) -> str:
    enemies = [enemy for enemy in enemies_of(battle, unit) if enemy.id not in attacked]
    tried = (best_odds(battle, unit, power, enemy) for power in powers for enemy in enemies)
    best = max(filter(None, tried), key=lambda odds: odds.down, default=None)
    if best is None or best.down < _WORTH_A_TRY:
        return ""
    return f"could down {battle.units[best.target].name} ({percent(best.down)})"


def _emergency(battle: Battle, unit: Unit) -> str:
    if _is_in_danger(unit):
        return f"could get {unit.name} out of trouble"
    allies = (each for each in battle.creatures.values() if each.side == unit.side and not (each.up or each.dead))
    return next((f"could help {each.name}" for each in allies if distance(unit.space, each.space) <= 1), "")


def _heals(unit: Unit, power: Power) -> bool:
    stages = [stage for each in power.always if isinstance(each, GrantUse) for stage in stage_powers(unit, each)]
    return any(isinstance(effect, Heal) for each in (power, *stages) for effect in each.always)


def _uses(battle: Battle, unit: Unit, power: Power) -> Iterator[Use]:
    legal = (use for use in aiming.uses(battle.view, unit, power) if not battle.refusal(use))
    return islice(legal, _MOST_USES_TRIED)


def _healed_by(battle: Battle, unit: Unit, power: Power) -> Iterator[Unit]:
    """Yields the allies that some use of a power would heal."""
    if not any(is_hurt(each) for each in battle.creatures.values() if each.side == unit.side):
        return
    for use in _uses(battle, unit, power):
        preview = battle.preview(use)
        offered = [target for stage in preview.stages for target in stage.aim.targets]
        reached = (battle.units.get(each) for each in (*(healing.unit for healing in preview.healing), *offered))
        yield from (each for each in reached if each and each.side == unit.side)


def _only_helps_an_attack_now(effect: Effect) -> bool:
    """Returns whether it only adds to the user's own attacks, and is over before the user's next turn."""
    if not isinstance(effect, ApplyStatus) or (status := effect.status_effect).until not in _ENDS_SOON:
        return False
    if status.conditions or status.ongoing or status.resistances or status.aura or status.powers or status.cannot:
        return False
    if effect.to == "self":
        return bool(status.bonuses or status.extra_damage) and all(bonus.to in OFFENSIVE for bonus in status.bonuses)
    return bool(status.exposes) and not status.bonuses
