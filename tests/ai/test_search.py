"""How `hard` spends its rollouts, and which candidates it never lists."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.candidates.shortlist import Candidate, shortlist
from game.ai.candidates.timing import GIVES_UP_EVERY
from game.ai.players.hard import ranked_plans
from game.ai.players.normal import Normal
from game.ai.players.rollouts import Result
from game.ai.players.search import search
from game.grid.space import Space, distance
from game.model.commands import EndTurn, Move, Ready, Use
from tests.support.computer import ARCHER, SWORD
from tests.support.d20 import dummy, fight
from tests.support.diagrams import pass_until, play, unit, use


def searched(means, noise=0.1, rollouts=120, seed=0):
    """Searches candidates whose chances have these means. Each one's commands are its number."""

    def rollout(commands, number):
        shared, own = Random(f"{seed} {number}").gauss(0, 0.2), Random(f"{seed} {number} {commands}").gauss(0, noise)
        return Result(means[commands] + shared + own, 0.0)

    return search([Candidate(number) for number in range(len(means))], rollout, rollouts)


def spent(ranked):
    return sum(len(each.results) for each in ranked)


def test_it_finds_a_clear_best_and_stops_early():
    ranked = searched([0.3, 0.3, 0.8, 0.3, 0.2])
    assert ranked[0].commands == 2
    assert spent(ranked) < 30


def test_it_spends_its_rollouts_on_the_close_ones_and_never_more_than_it_has():
    searches = [searched([0.5, 0.1, 0.51, 0.1, 0.1], rollouts=60, seed=seed) for seed in range(10)]
    assert all({each.commands for each in ranked[:2]} == {0, 2} and spent(ranked) <= 60 for ranked in searches)
    assert sum(len(ranked[1].results) for ranked in searches) > 3 * sum(len(ranked[2].results) for ranked in searches)


@pytest.mark.parametrize(("lead", "best"), [(0.0, 0), (0.04, 0), (0.15, 1)])
def test_it_keeps_the_first_unless_another_is_better_beyond_the_noise(lead, best):
    def rollout(commands, number):
        return Result(0.5 + commands * (lead + (0.2 if number % 2 else -0.2)), 0.0)

    assert search([Candidate(0), Candidate(1)], rollout, 20)[0].commands == best


def test_material_decides_when_the_battle_is_as_good_as_lost():
    ranked = search([Candidate(0), Candidate(1)], lambda commands, _: Result(0.0, commands / 50), 50)
    assert ranked[0].commands == 1


def test_the_ranked_plans_tell_the_chance_of_the_best_and_of_the_runner_up():
    with fight("xAy", dict.fromkeys("Axy", SWORD), hp={"y": 2}) as battle:
        best, second, *_ = ranked_plans(battle)
        assert best.commands[-1] == use(battle, "melee", "y")
        assert 1 > best.chance > second.chance > 0


def listed(battle):
    normal = Normal()
    return [each.commands for each in shortlist(battle, normal.next_or_scorer(battle, normal.analysis(battle)))]


def gaps_after(battle):
    """The distance from A to x after each candidate."""
    ends = [[each.path[-1] for each in commands if isinstance(each, Move)] for commands in listed(battle)]
    here, enemy = unit(battle, "A").space, unit(battle, "x").space
    return [distance(Space(*end[-1]) if end else here, enemy) for end in ends]


def open_field(gap, enemy, own=SWORD):
    rows = ["." * (gap + 9)] * 4
    return fight(" ".join([*rows, f"........A{'.' * (gap - 1)}x", *rows]), {"A": own, "x": enemy})


def test_a_fighter_may_wait_for_another_that_is_near_but_never_walks_away():
    with open_field(12, SWORD) as battle:
        assert max(gaps_after(battle)) == 12


def test_it_neither_waits_nor_readies_for_a_fighter_that_is_far_off():
    with open_field(30, SWORD) as battle:
        assert max(gaps_after(battle)) <= 24
        assert not any(isinstance(each, Ready) for commands in listed(battle) for each in commands)


def test_it_does_not_wait_round_after_round():
    with open_field(12, SWORD) as battle:
        for _ in range(GIVES_UP_EVERY - 1):
            pass_until(battle, "A")
        assert max(gaps_after(battle)) < 12


def test_a_fighter_that_can_be_shot_only_comes_nearer():
    shooter = replace(
        ARCHER, powers=tuple(replace(each, range=20) if each.range > 1 else each for each in ARCHER.powers)
    )
    with open_field(16, shooter) as battle:
        assert max(gaps_after(battle)) < 16


@pytest.mark.parametrize("own", [SWORD, ARCHER], ids=["fighter", "shooter"])
def test_after_its_attack_it_stays_near_enough_to_attack_again(own):
    shot = next(each for each in ARCHER.powers if each.range > 1)
    with open_field(
        shot.range, SWORD, replace(own, powers=(*own.powers, shot)) if own is ARCHER else dummy()
    ) as battle:
        play(battle, use(battle, shot.key if own is ARCHER else "ranged", "x"), dice=(2,))
        assert [EndTurn()] in listed(battle)
        assert max(gaps_after(battle)[1:]) <= max(shot.range, own.speed)


def test_it_never_lists_a_grab_on_an_enemy_that_any_hit_would_down():
    with fight("Ax", hp={"x": 1}) as battle:
        powers = {each.power for commands in listed(battle) for each in commands if isinstance(each, Use)}
    assert "melee" in powers
    assert "grab" not in powers
