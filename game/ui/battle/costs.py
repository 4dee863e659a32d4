"""What a choice uses up: actions, uses, mana, surges and time."""

from contextlib import ExitStack
from typing import NamedTuple

from game.battle import Battle, Unit
from game.ecs.queries.costs import afford, afford_power, fresh_budget
from game.ecs.queries.legality import check
from game.ecs.queries.reactions import occasion_of
from game.model.commands import Charge, Move, Use
from game.model.effects import ChangeSurges, GrantAction, Heal
from game.model.heroes import POTION
from game.model.phrases import counted, listed, spaced
from game.model.powers import Power
from game.model.prompts import Reacting
from game.model.turns import ActionCost, Budget
from game.ui.battle.plans import Plan, Spending
from game.ui.battle.remaining import Remaining, remaining


class CostTag(NamedTuple):
    words: str
    icon: str = ""
    limited: bool = False
    """It is about something that runs out."""


def cost_tags(battle: Battle, unit: Unit, power: Power) -> tuple[CostTag, ...]:
    """Returns what sets a power apart from a standard action that costs nothing else, the most important first."""
    left = battle.rules.pay(unit.capabilities, fresh_budget(battle.view, unit), ActionCost("use", power))
    ticks = left.ticks if isinstance(left, Budget) else 0
    tags = (
        CostTag(_limit(unit, power), limited=True),
        CostTag(f"{power.mana} mana" * bool(power.mana), limited=True),
        CostTag(str(ticks or ""), "hourglass"),
        CostTag(spaced(power.action) * (power.action != "standard")),
    )
    return tuple(tag for tag in tags if tag.words)


def _limit(unit: Unit, power: Power) -> str:
    if power.usage == "at_will":
        return ""
    if power.usage == "recharge":
        return f"recharge {power.recharge}{'+' * (power.recharge < 6)}"
    if not (left := unit.uses_left(power)):
        return "used"
    if power.uses > 1 or (power.group == "action" and power.grants_action):
        return f"{left} left"
    return POTION if power.source == POTION else {"once_a_round": "1/round", "daily": "daily"}.get(power.usage, "once")


def reaction_cost(unit: Unit, prompt: Reacting) -> str:
    """Returns what taking a reaction uses up, such as "Costs its reaction for this round and its only use"."""
    power = unit.power(prompt.use.power)
    actions = {"opportunity": "its opportunity attack for this turn", "immediate": "its reaction for this round"}
    left = unit.uses_left(power)
    uses = {
        "once_a_round": "its use for this round",
        "recharge": "its use until it recharges",
        "encounter": "its one use in this battle",
        "daily": "the potion" if power.source == POTION else "its one daily use",
    }
    costs = (
        actions.get(occasion_of(power, prompt.cause)),
        f"1 of {counted(left, 'use')} left" if left and power.uses > 1 else uses.get(power.usage),
        f"{power.mana} of its {unit.resources.mana} mana" if power.mana else None,
        "a surge" if surges_spent(unit, power, prompt.use.targets) else None,
    )
    return f"Costs {listed(filter(None, costs))}." if any(costs) else "Costs nothing."


def surges_spent(user: Unit, power: Power, targets: tuple[int, ...] = ()) -> int:
    """Returns how many of its user's own surges a power is sure to spend."""
    on_self = power.shape == "personal" or user.id in targets
    own = [each for each in power.always if each.to in ("self", "self_and_allies") or (each.to == "target" and on_self)]
    healed = sum(isinstance(each, Heal) and each.surge for each in own)
    lost = sum(-each.by for each in own if isinstance(each, ChangeSurges) and each.by < 0)
    return min(healed + lost, user.health.surges)


def spending_of_power(battle: Battle, unit: Unit, power: Power) -> Spending:
    """Returns what an affordable power would use up, wherever it is aimed."""
    budget = afford_power(battle.view, unit, power, battle.turn.budget)
    return Spending(_with_granted(budget, power), power, surges_spent(unit, power))


def spending_of_verb(battle: Battle, unit: Unit, cost: ActionCost) -> Spending:
    return Spending(afford(battle.view, unit, cost, battle.turn.budget))


def spending_of_plan(battle: Battle, plan: Plan) -> tuple[Spending, Remaining | None]:
    """Returns what a plan's commands would use up and, if they roll dice, what would be left of the turn."""
    last, power = plan.commands[-1], plan.power
    odds = [each for stage in plan.stages for each in stage.aim.odds]
    rolls = any(each.forecast and each.forecast.prepared for each in odds)
    with ExitStack() as supposing_stack:
        for command in plan.commands[:-1]:
            assert isinstance(command, Move)
            supposing_stack.enter_context(battle.supposing(command))
        budget, left = check(battle.view, battle.prompt, last), None
        if rolls and isinstance(last, Use | Charge):
            supposing_stack.enter_context(battle.supposing(last))
            left = remaining(battle, attacked=frozenset(each.target for each in odds))
    if not (power and isinstance(last, Use)):
        return Spending(budget), left
    return Spending(_with_granted(budget, power), power, surges_spent(plan.unit, power, last.targets)), left


def _with_granted(budget: Budget, power: Power) -> Budget:
    for effect in power.always:
        if isinstance(effect, GrantAction) and effect.to == "self":
            budget = budget.with_extra_action(effect.action, effect.by)
    return budget
