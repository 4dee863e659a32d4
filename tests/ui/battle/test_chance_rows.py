"""The steps that are shown for a chance really give that chance."""

import re
from math import prod
from random import Random

import pytest

from game.battle import Battle
from game.model.commands import Decline, Place, Use
from game.model.phrases import percent
from game.model.powers import MELEE
from game.model.prompts import Placing
from game.model.statuses import StatusEffect
from game.rules.enumeration import every_outcome
from game.rules.registry import NAMES
from game.ui.battle.panels.chance_rows import down_breakdown, hit_rows, save_breakdown
from tests.support.diagrams import battle_from, unit
from tests.support.generated_content import generated_scenario
from tests.support.random_play import random_command
from tests.support.things import field, thing

BAND = re.compile(r"(\d+)(?:–(\d+))?(?: of a d(\d+))?$")


def number(words):
    return int(words.replace("−", "-").split("/")[-1])


def all_odds(rules, battles):
    for seed in range(battles):
        random = Random(seed)
        with Battle(generated_scenario(random, rules), seed) as battle:
            for _ in range(3):
                units = [each for each in battle.creatures.values() if each.present]
                for attacker in units:
                    for power in attacker.powers:
                        target = random.choice(units)
                        place = attacker.at((target.space.x - attacker.space.size, target.space.y))
                        odds = battle.odds(place if place.space.x >= 0 else attacker, power, target)
                        yield from [(battle, odds)] if odds.forecast and odds.forecast.prepared else ()
                for _ in range(8):
                    if battle.prompt:
                        battle.apply(random_command(battle, random))


@pytest.mark.parametrize("rules", NAMES)
def test_the_rolls_multiply_to_the_chance_to_hit_and_each_band_is_its_faces(rules):
    seen = set()
    for battle, odds in all_odds(rules, 4):
        forecast = odds.forecast
        rolls = battle.rules.break_down_attack(forecast.prepared)
        assert prod(roll.chance for roll in rolls) == pytest.approx(forecast.hit)
        rows = [row.texts for row in hit_rows(battle.rules, forecast) if row.texts[1:]]
        assert rows[-1][1].split()[0] == percent(forecast.hit)
        for label, value in rows:
            if "%" in value and (faces := BAND.search(label)):
                count = int(faces[2] or faces[1]) - int(faces[1]) + 1
                assert value.split()[0] == percent(count / int(faces[3] or 20))
        for roll in rolls:
            values = {label.split()[0]: value for label, value, _ in roll.numbers}
            if "Total" in values:
                assert number(values["Total"]) == sum(number(each.value) for each in roll.numbers[:-2])
            if "Against" in values and roll.bands[0].label.startswith("Hits on") and rules == "d20":
                least = number(values["Against"]) - number(roll.numbers[-2].value)
                assert int(BAND.search(roll.bands[0].label)[1]) in (least, 1)
        if forecast.glance and len(rolls) == 1:
            assert rolls[0].bands[1].chance == pytest.approx(forecast.glance)
        seen |= {len(rolls), forecast.hit, "glance" * bool(forecast.glance)}
    assert len(seen) > 8 and (rules == "d20" or 2 in seen) and (rules != "glance" or "glance" in seen)


@pytest.mark.parametrize("rules", NAMES)
def test_the_ways_to_down_a_target_add_up(rules):
    checked = 0
    for battle, odds in all_odds(rules, 2):
        if odds.down:
            *ways, total = [row.texts for row in down_breakdown(battle, odds)[2:] if not row.dim]
            shown = [int(re.search(r"\d+", value)[0]) * (-1 if "Less" in label else 1) for label, value in ways]
            assert total[1] == percent(odds.down) and abs(sum(shown) - 100 * odds.down) <= len(ways)
            checked += 1
    assert checked > 5


def test_a_spell_shows_its_need_its_penalty_and_the_defense_roll():
    battle = battle_from("A..x", "percentile", kinds={"A": "wombat_mage"}, hp={"A": 3})
    caster = battle.active
    spell = next(each for each in caster.powers if each.mana and each.deals_damage)
    rows = dict(row.texts for row in hit_rows(battle.rules, battle.odds(caster, spell, unit(battle, "x")).forecast))
    penalty = sum(number(value) for label, value in rows.items() if label in ("Wounds", "Spell failure"))
    assert penalty < 0 and rows[f"Cast on {50 - penalty}–100 of a d100"] == f"{51 + penalty}%"
    assert {"The spell needs", "Damage roll", "Defense roll"} <= set(rows) and list(rows)[-1].startswith("Both")


def test_a_glance_shows_its_own_damage():
    battle = battle_from("Ax", "glance")
    forecast = battle.odds(battle.active, battle.active.power(MELEE), unit(battle, "x")).forecast
    rolled = every_outcome(lambda dice: battle.rules.attack_roll(forecast.prepared, dice))
    amounts = [each.damage for each, _ in rolled if each.result == "glance"]
    [row] = [row for row in hit_rows(battle.rules, forecast) if row.texts[0].startswith("Glances")]
    assert row.value == f"{percent(forecast.glance)} · {min(amounts)}–{max(amounts)}"


@pytest.mark.parametrize("rules", NAMES)
def test_a_save_shows_the_faces_that_pass(rules):
    battle, status = battle_from("Ax", rules), StatusEffect("Hex", "save_ends")
    capabilities = battle.active.capabilities
    saves = every_outcome(lambda dice: battle.rules.saving_throw(capabilities, status, dice))
    label, value = save_breakdown(battle.rules, capabilities, status)[-1].texts
    least, most, sides = map(int, BAND.search(label).groups())
    assert value == percent(sum(chance for each, chance in saves if each.check.passed))
    assert value == percent((most - least + 1) / sides)


@pytest.mark.parametrize(("hidden", "hp", "downs"), [(False, 1, True), (False, 2, False), (True, 1, False)])
def test_the_odds_of_a_push_count_a_known_trap(hidden, hp, downs):
    battle = field("Ax..y", thing("spikes", (2, 0), hidden=hidden), hp={"x": hp}, dice=[20])
    push = Use("bull_rush", (unit(battle, "x").id,))
    [odds] = battle.preview(push).odds
    assert odds.down == pytest.approx(odds.forecast.hit * downs)
    assert odds.mean_damage == pytest.approx(odds.forecast.hit * (not hidden))
    battle.apply(push)
    battle.apply(Place((2, 0)) if isinstance(battle.prompt, Placing) else Decline())
    assert unit(battle, "x").hp == hp - 1
