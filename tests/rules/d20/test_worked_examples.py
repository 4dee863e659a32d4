"""The default attack here deals 1d8+3, at +5 to hit a defense of 15."""

from msgspec.structs import replace
from pytest import approx

from game.content.catalog import load_catalog
from game.model.commands import EndTurn, Place, Walk
from game.model.effects import ApplyStatus, ForceMove, Heal
from game.model.events import Canceled, Rolled
from game.model.powers import Attack
from game.model.rolls import Roll
from game.model.statuses import Aura, StatusEffect
from tests.support.d20 import ATTACK, damage, dummy, fight, forecast, lost, modifiers, trick, warded
from tests.support.diagrams import attackers, only, pass_until, play, unit, use


def test_with_no_modifiers_it_hits_on_10():
    odds = forecast(fight("Ax"))
    assert (odds.hit, odds.critical, odds.mean_damage) == approx((0.55, 0.05, 4.5))


def test_flanking_a_prone_target_gives_2_once():
    battle = fight("AxB", conditions={"x": ["prone"]})
    assert modifiers(battle) == {"combat advantage": 2}
    assert (forecast(battle).hit, forecast(battle).prepared.terms) == (approx(0.65), "+7 against AC 15")


def test_prone_and_marked_against_minor_cover_is_6_worse():
    taunt = trick(shape="ranged", range=5, always=(ApplyStatus(StatusEffect("Mark", "end_of_encounter", ("marked",))),))
    battle = fight("Ax.y", {"y": dummy(taunt)}, conditions={"A": ["prone"]}, under={"x": "brush"}, order="yA")
    play(battle, use(battle, "trick", "A"))
    assert modifiers(battle) == {"minor cover": -2, "prone": -2, "marked": -2}
    assert forecast(battle).hit == approx(0.25)


def test_a_blinded_attacker_hits_15_percent():
    assert forecast(fight("Ax", conditions={"A": ["blinded"]})).hit == approx(0.15)


def test_melee_on_an_invisible_target_hits_half_as_often():
    assert forecast(fight("Ax", conditions={"x": ["invisible"]})).hit == approx(0.275)


def test_a_shot_at_a_helpless_target_has_6_more_and_is_critical_only_on_20():
    battle = fight("A.x", conditions={"x": ["helpless"]})
    assert modifiers(battle, power="ranged") == {"combat advantage": 2, "helpless target": 4}
    odds = forecast(battle, power="ranged")
    assert (odds.hit, odds.critical) == approx((0.85, 0.05))


def test_melee_on_an_unconscious_target_always_deals_22():
    battle = fight("Ax.y", conditions={"x": ["unconscious"]})
    odds = forecast(battle)
    assert (odds.least_damage, odds.most_damage, odds.chance_of(22)) == (22, 22, 1)
    play(battle, use(battle, "melee", "x"))
    assert lost(battle, "x") == 22


def test_a_critical_hit_doubles_bonus_damage_but_not_ongoing_damage():
    frost = ApplyStatus(StatusEffect("Frost", "save_ends", ongoing=damage(5, "cold")))
    bite = trick(attack=replace(ATTACK, damage=(*ATTACK.damage, damage(10, "cold"))), hit=(frost,))
    battle = fight("Ax", {"A": dummy(bite), "x": dummy(hp=100)})
    attacked = play(battle, use(battle, "trick", "x"), dice=[20, 4])[1]
    assert [(damage_roll.amount, damage_roll.types) for damage_roll in attacked.attack_roll.damage_rolls] == [
        (14, ()),
        (20, ("cold",)),
    ]
    play(battle, EndTurn())
    assert lost(battle, "x") == 14 + 20 + 5


def test_an_enervated_attacker_deals_half_rounded_up():
    battle = fight("Ax", conditions={"A": ["enervated"]})
    play(battle, use(battle, "melee", "x"), dice=[15, 4])
    assert lost(battle, "x") == 4


def dealt(parts, resistance):
    battle = fight("Ax", {"A": dummy(attack=Attack(5, "ac", parts))}, conditions={"x": [resistance]})
    play(battle, use(battle, "melee", "x"), dice=[15])
    return lost(battle, "x")


def test_bonus_damage_is_resisted_on_its_own():
    assert dealt((damage(10), damage(5, "fire")), warded(fire=5)) == 10


def test_damage_of_two_types_meets_the_lower_resistance():
    assert dealt((damage(12, "acid", "lightning"),), warded(acid=5)) == 12
    assert dealt((damage(12, "acid", "lightning"),), warded(acid=5, lightning=5)) == 7


def test_resistance_counts_against_each_part():
    chilly = dummy(traits=(StatusEffect("Chill", "end_of_encounter", aura=Aura(1, damage=damage(5, "cold"))),))
    frost = StatusEffect("Frost", "save_ends", ongoing=damage(5, "cold"))
    for resistances, expected in (([], 15), ([warded(cold=5)], 0)):
        battle = fight("AxB", {"A": chilly, "B": chilly}, conditions={"x": [frost, *resistances]})
        pass_until(battle, "x")
        assert lost(battle, "x") == expected


def test_a_natural_20_ends_every_save_ends_effect_with_no_second_roll():
    effects = [StatusEffect(condition, "save_ends", (condition,)) for condition in ("slowed", "enervated")]
    battle = fight("A.x", conditions={"A": effects})
    events = play(battle, EndTurn(), dice=[20, 1])
    assert len(only(Rolled, events)) == 1
    assert not unit(battle, "A").statuses


def test_a_hero_at_minus_7_healed_by_6_is_awake_and_prone_at_6():
    mend = trick(shape="ranged", range=5, affects="allies", always=(Heal(Roll(bonus=6)),))
    battle = fight("xA.B", {"B": dummy(mend)}, hp={"A": 1}, order="xB")
    play(battle, use(battle, "melee", "A"), EndTurn(), dice=[15, 5])
    assert unit(battle, "A").hp == -7
    play(battle, use(battle, "trick", "A"))
    assert (unit(battle, "A").hp, unit(battle, "A").capabilities.conditions) == (6, {"prone"})


def test_walking_three_squares_round_one_enemy_provokes_once():
    battle = fight("""
        .A.
        .x.
        ...
    """)
    assert attackers(battle, play(battle, Walk(((2, 0), (2, 1), (2, 2))))) == ["x"]


def test_three_monsters_walking_past_one_hero_provoke_three_times():
    battle = fight("zyx...... ...A.....", order="xyz")
    events = []
    for start, end in ((2, 8), (1, 7), (0, 6)):
        events += play(battle, Walk(tuple((x, 0) for x in range(start + 1, end + 1))), EndTurn())
    assert attackers(battle, events) == ["A", "A", "A"]


def test_a_spell_is_lost_when_an_opportunity_attack_pushes_the_caster_out_of_range():
    shover = dummy()
    shover = replace(shover, powers=(replace(shover.powers[0], hit=(ForceMove("push", 1),)),))
    spell = trick(shape="ranged", range=3, usage="encounter", attack=ATTACK)
    battle = fight(".Ax.y", {"A": dummy(spell), "x": shover})
    play(battle, use(battle, "trick", "y"), dice=[15, 1])
    events = play(battle, Place((0, 0)))
    assert only(Canceled, events) and not attackers(battle, events)
    assert unit(battle, "A").uses_left(spell) == 0


def hero(tmp_path, sheet):
    file = tmp_path / "hero.toml"
    file.write_text(f"[class.plain]\nhp = 10\nhp_per_level = 1\nsurges = 1\n[hero.sample]\n{sheet}")
    return load_catalog("d20", file).creature("sample")


def scores(*values):
    names = ("strength", "constitution", "dexterity", "intelligence", "wisdom", "charisma")
    return "".join(f"{name} = {value}\n" for name, value in zip(names, values, strict=True))


def test_defenses_before_class_take_the_better_of_two_abilities(tmp_path):
    sample = hero(tmp_path, 'class = "plain"\n' + scores(10, 5, 3, 9, 12, 2))
    assert (sample.fortitude, sample.reflex, sample.will) == (10, 9, 11)


def test_a_level_4_paladin_in_plate(tmp_path):
    sample = hero(
        tmp_path, 'class = "paladin"\nlevel = 4\narmor = "plate"\nshield = 2\n' + scores(18, 12, 10, 8, 13, 16)
    )
    assert (sample.ac, sample.fortitude, sample.reflex, sample.will) == (22, 17, 14, 16)
    assert (sample.hp, sample.surges, sample.surge_value, sample.speed) == (45, 11, 11, 5)
