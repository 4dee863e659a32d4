"""What the screen says before a click, and that the click does just that."""

import time

import pygame
import pytest

from game.model.commands import Charge, Decline, Delay, EndTurn, Place, Ready, Run, Shift, Use, Walk
from game.model.effects import ApplyStatus, DealDamage
from game.model.events import Attacked
from game.model.phrases import percent
from game.model.triggers import NAMED_TRIGGERS
from game.ui.battle.view import highlights
from game.ui.widgets.screens import Confirm
from tests.support.battle_window import BattleWindow, match_from
from tests.support.d20 import ATTACK, damage, dummy, trick
from tests.support.diagrams import only

FIGHTER, WIZARD, RANGER = ({"A": kind} for kind in ("fighter", "wizard", "ranger"))


def opened(diagram, rules="d20", **more):
    return BattleWindow(match_from(diagram, rules, **more), size=(1280, 800))


def squares(window, style):
    return {
        square
        for highlight in window.hover.markup.floor_highlights
        if highlight.style == style
        for square in highlight.squares
    }


def tags(window):
    return {(tag.space.square, tag.icon): tag.words for tag in window.hover.markup.tags}


def choose(window, wanted):
    """Presses the key of the first numbered power that is as wanted."""
    powers = [ability.power for ability in window.decision.abilities.numbered]
    power = next(filter(wanted, powers))
    window.key(str(powers.index(power) + 1))
    return power


def test_walk_shift_run_and_flanking_squares_are_told_apart():
    with opened("A........... ....xB......") as window:
        assert squares(window, highlights.SHIFT) == {(1, 0), (0, 1), (1, 1)}
        assert squares(window, highlights.FLANK) == {(3, 1)}
        assert squares(window, highlights.RISKY) == {(4, 0), (5, 0), (6, 0), (6, 1)}
        assert squares(window, highlights.WALK) | squares(window, highlights.RISKY) == set(
            window.battle.reach("walk").squares
        )
        assert squares(window, highlights.WALK).isdisjoint(squares(window, highlights.RISKY))
        assert squares(window, highlights.RUN) == {(7, 0), (8, 0), (7, 1), (8, 1)}


def test_a_step_that_provokes_is_marked_with_who_attacks_and_the_odds():
    with opened("xA....") as window:
        window.point_at((4, 0))
        odds = window.battle.odds(window.unit("x"), window.unit("x").power("melee"), window.unit("A"), "opportunity")
        assert tags(window)[(0, 0), "opportunity"] == percent(odds.forecast.hit)
        assert ((1, 0), "opportunity") in tags(window)
        assert "PROVOKES" in window.texts
        assert window.shows("3 squares")


def test_a_click_shifts_where_a_walk_would_provoke_and_runs_only_where_a_walk_falls_short():
    with opened("xA..........") as window:
        window.click_on((2, 0))
        window.click_on((10, 0))
        assert [type(command) for command in window.commands()] == [Shift, Run]


def test_a_square_shows_its_danger_and_whom_it_could_attack():
    with opened("A....................x", kinds=FIGHTER | {"x": "wolf"}) as window:
        window.point_at((1, 0))
        window.wait_for_estimate()
        assert tags(window)[(1, 0), "shield"] == "Looks safe"
    with opened("A.....x", kinds=FIGHTER) as window:
        window.point_at((5, 0))
        [threat] = window.hover.plan.danger.threats
        assert window.shows(f"{percent(threat.odds.forecast.hit)} · up to {threat.odds.forecast.most_damage}")
        assert window.shows("estimate") and not any("about" in text for text in window.texts)
        assert window.shows(f"about {window.wait_for_estimate().damage:.0f}")
        assert tags(window)[(6, 0), "marked"] == "75%"


def test_a_target_shows_modifiers_that_add_up_and_the_odds_that_are_then_rolled():
    with opened("AxB", conditions={"A": ["prone"]}) as window:
        window.point_at("x")
        forecast = window.hover.plan.action.odds[0].forecast
        assert len(forecast.prepared.modifiers) == 2
        assert all(modifier.name.lower() in " ".join(window.texts).lower() for modifier in forecast.prepared.modifiers)
        assert window.texts[window.texts.index("Total") - 1] == f"{forecast.prepared.bonus:+}"
        assert tags(window)[(2, 0), "flank"] == "Flanks"
        assert percent(forecast.hit) in window.texts
        window.click_on("x")
        assert only(Attacked, window.match.events)[0].chance == forecast.hit


def test_cover_is_shown_by_its_lines():
    with opened("A..... ....ox ......", kinds=RANGER, conditions={"A": ["immobilized"]}) as window:
        window.point_at("x")
        assert any(line.blocked for line in window.hover.plan.lines)
        assert tags(window)[(5, 1), "cover"] == "Minor cover"


def test_one_click_walks_to_the_flank_and_attacks():
    with opened("A..... ...xB. ......", kinds={"A": "rogue"}) as window:
        window.click_on("x")
        walk, use = window.commands()[:2]
        assert (walk.path[-1], use.targets) == ((2, 1), (window.unit("x").id,))


def test_with_the_move_spent_one_click_charges():
    with opened("A.......x", kinds={"A": "wolf"}) as window:
        window.click_on((3, 0))
        window.click_on("x")
        assert isinstance(window.commands()[1], Charge)


def test_an_attack_is_dropped_when_the_walk_to_it_is_cut_short():
    with opened("yA...x", kinds={"A": "wolf"}, hp={"A": 1}, dice=(20,)) as window:
        window.key("1")
        window.click_on("x")
        assert not only(Use, window.commands())


def test_an_area_gives_each_creature_its_odds_and_warns_of_allies():
    with opened("A...... ....xB. ....y..", kinds=WIZARD) as window:
        choose(window, lambda power: power.shape == "area" and power.affects == "creatures")
        window.point_at("x")
        assert tags(window)[(5, 1), "warning"].startswith("Ally")
        assert len(window.hover.plan.action.odds) == 3
        assert window.shows("Catches your own: B")


def test_several_targets_are_picked_one_by_one():
    with opened("A....x .....y", kinds=RANGER) as window:
        power = choose(window, lambda power: power.targets > 1)
        window.click_on("y")
        assert not window.commands()
        window.click_on("x")
        assert window.commands()[0] == Use(power.key, (window.unit("y").id, window.unit("x").id))


def test_a_push_shows_the_fall_and_its_chance():
    with opened("Ax_", kinds=FIGHTER, dice=(20,)) as window:
        window.action("Bull Rush")
        window.click_on("x")
        window.point_at((2, 0))
        assert tags(window)[(2, 0), "fall"] == "Falls 45%"
        window.click_on((2, 0))
        assert window.commands()[-1] == Place((2, 0))


def test_an_enemy_shows_its_numbers_effects_and_reach():
    with opened("A........x", conditions={"x": ["slowed"]}) as window:
        window.point_at("x")
        assert squares(window, highlights.THREAT) == {(7, 0), (8, 0), (9, 0)}
        assert window.shows("Slowed for the rest of the battle") and "Fortitude" in window.texts
        window.click(window.pixel("x"), pygame.BUTTON_RIGHT)
        assert window.shows(window.battle.rules.conditions["slowed"][:20])


def test_what_cannot_be_done_says_why():
    with opened("A#x", kinds=RANGER) as window:
        window.point_at("x")
        assert window.shows("No line to the target")
        window.click_on("x")
        assert not window.commands()


def test_a_waypoint_bends_the_path():
    with opened("A...x ..... .....") as window:
        window.action("Waypoint")
        window.click_on((1, 2))
        window.click_on((2, 0))
        [walk] = window.commands()
        assert (walk.path[1], walk.path[-1], len(walk.path)) == ((1, 2), (2, 0), 4)


def test_an_attack_is_readied_and_a_turn_delayed_from_the_other_actions():
    with opened("A.......x.B") as window:
        window.key("m")
        window.click("Delay")
        window.point_at("B")
        assert window.hover.ghost.delayed
        window.click_on("B")
        window.key("m")
        window.click("Ready")
        window.key("return")
        assert window.commands() == [Delay(window.unit("B").id), Ready("melee")]


def test_the_timeline_shows_where_a_choice_would_put_the_next_turn():
    with opened("A........x", "glance") as window:
        window.point_at((4, 0))
        assert window.hover.ghost.tick == 5
        assert window.shows("segment 5")


def test_undo_is_free_until_a_die_is_rolled():
    with opened("A...x") as window:
        window.click_on((3, 0))
        window.key("u")
        assert window.battle_screen.view.display.units[0].square == (0, 0) and not window.battle_screen.view.log.lines
        window.click_on("x")
        given = window.commands()
        window.key("u")
        assert window.commands() == given


def test_ending_a_turn_asks_first_only_with_a_target_in_reach():
    with opened("Ax#B") as window:
        window.key("e")
        assert isinstance(window.screen, Confirm) and not window.commands()
        window.key("return", "e")
        assert window.commands() == [EndTurn(), EndTurn()]


def test_pointing_at_a_log_line_shows_its_arithmetic():
    with opened("Ax", dice=(13,)) as window:
        window.click_on("x")
        window.point(next(text for text in window.texts if text.startswith("Hit on x")))
        assert window.shows("d20 rolled 13")


def test_a_marked_creature_is_warned_of_the_attack_that_a_shift_would_draw():
    with opened("Ax...", kinds=FIGHTER, dice=(15,)) as window:
        choose(window, lambda power: any(isinstance(effect, ApplyStatus) for effect in power.always))
        window.click_on("x")
        window.key("e", "s")
        window.point_at((2, 0))
        [provocation] = window.hover.plan.movement.provocations
        assert window.unit("A").power(provocation.odds.power).action == "interrupt"
        assert ((0, 0), "reaction") in tags(window)


def test_the_damage_shown_is_a_plain_hits_with_the_critical_apart():
    with opened("Ax", kinds=FIGHTER) as window:
        window.key("1")
        window.point_at("x")
        roll = window.unit("A").power("melee").attack.damage[0].roll
        assert f"{roll.count + roll.bonus}–{roll.most}" in window.texts
        assert window.shows(f"up to {window.hover.plan.action.odds[0].forecast.most_damage}")


def test_a_heal_says_how_much_it_gives():
    with opened("AB...x", kinds={"A": "cleric", "B": "fighter"}, hp={"B": 5}) as window:
        choose(window, lambda power: not power.hostile)
        window.point_at("B")
        [healing] = window.hover.plan.action.healing
        assert tags(window)[(1, 0), "heal"] == f"+{healing.least - 5}–{healing.most - 5}"
        window.click_on("B")
        assert 5 < healing.least <= window.unit("B").hp <= healing.most


@pytest.mark.parametrize(("diagram", "warned"), [("Ax_", True), ("Ax.", False)])
def test_a_push_tells_of_the_edge_before_the_attack_is_made(diagram, warned):
    with opened(diagram, kinds=FIGHTER) as window:
        window.action("Bull Rush")
        window.point_at("x")
        assert (((2, 0), "fall") in tags(window)) == window.shows("over the edge") == warned


def test_a_teleport_out_of_turn_shows_the_danger_and_a_readied_attack():
    with opened("Ax...y", kinds=WIZARD, order="yxA", dice=(19,)) as window:
        window.battle_screen.controller.give(Ready("melee"))
        window.settle()
        window.battle_screen.controller.give(EndTurn())
        window.settle()
        window.key("1")
        window.click_on("A")
        assert window.shows("x has hit. You can teleport")
        window.key("y")
        window.point_at((4, 0))
        assert window.hover.plan.manner == "teleport" and "DANGER THERE" in window.texts
        assert ((5, 0), "ready") in tags(window)


def test_a_creature_that_may_shift_shows_the_danger_of_staying_and_a_click_on_it_stays():
    with opened("A...x", kinds=RANGER) as window:
        window.click_on("x")
        window.point_at("A")
        assert window.shows("Shift A") and "DANGER HERE" in window.texts
        window.click_on("A")
        assert window.commands()[-1] == Decline()


def test_an_enemy_that_acts_several_times_is_listed_once_and_counts_each_time_in_the_estimate():
    with opened("Ax", "glance", kinds={"A": "mauler", "x": "duelist"}) as window:
        window.click_on("x")
        window.point_at("A")
        [threat] = window.hover.plan.danger.threats
        assert window.wait_for_estimate().damage > 1.5 * threat.odds.mean_damage


def test_one_click_walks_and_charges_an_enemy_that_is_too_far_for_either():
    with opened("x" + "." * 14 + "A", kinds={"A": "wolf", "x": "fighter"}) as window:
        window.point_at("x")
        assert window.shows("Then charge")
        window.click_on("x")
        assert [type(command) for command in window.commands()[:2]] == [Walk, Charge]
        assert window.unit("A").space.square == (1, 0)


def test_an_enemy_s_reach_shows_how_far_it_can_charge():
    with opened("A" + "." * 20 + "x", kinds=FIGHTER | {"x": "wolf"}) as window:
        window.point_at("x")
        speed = window.unit("x").creature.speed
        assert min(squares(window, highlights.THREAT)) == (21 - speed, 0)
        assert min(squares(window, highlights.CHARGE_THREAT)) == (21 - 2 * speed, 0)


def test_damage_with_no_roll_is_one_click_away_and_shows_its_odds():
    zap = trick("zap", shape="ranged", range=20, always=(DealDamage(damage(50)),))
    with opened("A" + "." * 16 + "x", kinds={"A": dummy(zap)}) as window:
        window.point_at("x")
        assert window.hover.power == zap
        assert window.shows("No attack roll") and window.texts.count("100%") == 2


def test_a_reaction_to_the_result_is_listed_with_what_it_needs():
    riposte = trick("riposte", action="reaction", triggers=(NAMED_TRIGGERS["missed"],), attack=ATTACK)
    with opened("Ax", kinds={"A": dummy(), "x": dummy(riposte)}) as window:
        window.point_at("x")
        assert window.shows("Riposte, on a miss")


def test_the_loop_works_on_the_estimate_in_slices_and_then_has_nothing_to_do():
    with opened("A.....x", kinds=FIGHTER) as window:
        window.point_at((5, 0))
        for _ in range(5000):
            if window.screen.has_idle_work():
                window.app.until_next_frame(time.perf_counter())
                window.frame()
        assert not window.screen.has_idle_work() and any(text.startswith("about") for text in window.texts)
