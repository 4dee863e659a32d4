"""Creatures that a power brings into the battle."""

import pytest

from game.model.fields import MOST_UNITS
from tests.support.language import Fight

PET = "[monster.pet];based_on = 'dummy'"
FIELD = "xA...... ........ .......B"


def summoned(keys="", shape="personal", **setup):
    return Fight(FIELD, f"shape = '{shape}';always = {{ summon = 'pet'{keys} }}", more=PET, **setup)


def test_summon_brings_in_so_many_creatures_next_to_the_recipient_on_the_users_side():
    pets = summoned(", count = 2").use().present("pet")
    assert [(pet.name, pet.side) for pet in pets] == [("Pet", "upper"), ("Pet 2", "upper")]
    assert all(pet.space.x <= 2 and pet.space.y <= 1 for pet in pets)


def test_in_an_area_they_come_where_the_power_is_aimed():
    power = "shape = 'area';size = 0;always = { summon = 'pet' }"
    assert Fight(FIELD, power, more=PET).use(square=(5, 1)).at("Pet") == (5, 1)


def test_they_have_turns_of_their_own_and_last_for_the_battle():
    assert summoned().use().turn(["Pet", "Pet", "Pet"]).battle.turn.slot.round == 3


def test_they_leave_when_the_duration_of_their_table_ends():
    fight = summoned(", until = 'end of source turn'").use()
    assert (len(fight.turn("A").present("pet")), len(fight.turn("x").present("pet"))) == (1, 0)


@pytest.mark.parametrize(("keys", "left"), [("", 0), (", stays = true", 1)])
def test_they_leave_when_their_maker_goes_down_unless_they_stay(keys, left):
    assert len(summoned(keys, hp={"A": 5}).use().turn("x").attack("A").present("pet")) == left


def test_a_zone_of_the_same_power_does_not_keep_them():
    power = "shape = 'personal';always = [{ summon = 'pet', until = 'end of turn' }, { zone.terrain = 'brush' }]"
    assert not Fight(FIELD, power, more=PET).use().turn("x").present("pet")


def test_a_creature_that_splits_as_it_dies_keeps_its_side_in_the_battle():
    power = (
        "action = 'automatic';trigger = 'self dies';always = { to = 'self', summon = 'pet', count = 2, stays = true }"
    )
    fight = Fight("xA. ...", power, more=PET, hp={"A": 5}, order="x").attack("A")
    assert (len(fight.present("pet")), fight.battle.outcome) == (2, None)


def test_what_a_summoned_creature_has_summoned_leaves_with_it():
    power = "shape = 'personal';always = { summon = 'user' }"
    fight = Fight(FIELD, power, hp={"A": 5}).use().turn(["User"]).use()
    assert (len(fight.present("user")), len(fight.turn("x").attack("A").present("user"))) == (3, 0)


def test_nobody_is_summoned_where_there_is_no_room():
    assert not Fight("Ax", "shape = 'personal';always = { summon = 'pet' }", more=PET).use().present("pet")


def test_summons_stop_at_the_most_creatures_that_a_battle_holds(monkeypatch):
    assert MOST_UNITS == 200
    monkeypatch.setattr("game.ecs.systems.spawning.MOST_UNITS", 6)
    assert len(summoned(", count = 10").use().present("pet")) == 3


def test_they_keep_out_of_a_hazard_next_to_the_recipient():
    fight = Fight("xA^..... ^^^..... .......B", "shape = 'personal';always = { summon = 'pet' }", more=PET).use()
    assert fight.battle.board.at(fight.at("Pet")) == "open"
