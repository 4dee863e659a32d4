import pytest
from msgspec.structs import replace

from game.campaign import play
from game.campaign.adventure import load_adventure
from game.campaign.journey import journey, losing_ends_run
from game.campaign.roads import offered_roads, ready_party
from game.campaign.run import Chapter, Cost, Reward
from game.campaign.story import story

TEXT = '''
text = """
One line
and the next.

Another."""
[party]
heroes = [{ name = "Ada", kind = "fighter" }, { name = "Bo", kind = "rogue" }]
[[stage]]
name = "Gate"
text = "It is shut."
danger = "low"
level = 2
camp = true
[[stage]]
name = "Fork"
road = [{ danger = "low", next = "Hall" }, { danger = "low", next = "end", if_lost = "end" }]
[[stage]]
name = "Hall"
boss = "warren_king"
'''


@pytest.fixture(scope="module")
def adventure(tmp_path_factory):
    (path := tmp_path_factory.mktemp("story") / "story.toml").write_text(TEXT)
    return load_adventure(path)


@pytest.fixture
def run(adventure):
    return play.begin(adventure, play.new_run(adventure, 1), ready_party(adventure, 1))


def test_a_chapter_is_told_in_prose(adventure, run):
    chapter = Chapter(
        stage=0,
        title="The Gate",
        battle=1,
        chance=0.4,
        ending="leader",
        rounds=1,
        enemies=("Warren King", "Wolf", "Wolf", "Warren Knife", "Warren Knife", "Bog Witch", "Bog Witch", "Ogre"),
        cost=Cost(surges=3, potions=("healing_potion",)),
        fallen=run.party[1:],
        reward=Reward(surges=1),
        taken="spare_doorknob",
        gained_level=True,
    )
    passages = story(adventure, replace(run, party=run.party[:1], story=(chapter,), outcome="won"))
    opening, told, end = (tuple(each.text for each in passage.paragraphs) for passage in passages)
    assert opening == ("One line and the next.", "Another.", "Ada the fighter and Bo the rogue set out.")
    assert told == (
        "It is shut.",
        "Here the party met the Warren King, two Wolves, two Warren Knives, two Bog Witches and an Ogre. "
        "After one round the leader fell, and that ended it. Their chance had been only 40%.",
        "It cost them three surges and one potion. Bo the rogue died there.",
        "They came away with the Spare Doorknob, got back one surge each and reached level 2.",
    )
    assert end == ("Ada saw it through. They had fought one battle, and won it. They did not forget Bo.",)


def test_the_journey_ahead_stops_where_the_roads_part(adventure, run):
    known = journey(adventure, run)
    assert [(step.name, step.level, step.camp) for step in known.ahead] == [("Gate", 2, True), ("Fork", None, False)]
    assert known.branches and known.battles_before_camp == 1
    last = journey(adventure, replace(run, stage=2))
    assert last.ahead[0].boss and not last.branches and last.battles_before_camp is None


def test_a_player_is_warned_only_when_a_loss_would_end_the_run(adventure, run):
    run = replace(run, stage=1)
    safe, final = offered_roads(adventure, run)
    assert [losing_ends_run(adventure, run, road) for road in (safe, final)] == [False, True]
    assert losing_ends_run(adventure, replace(run, lost_roads=(0, 0)), safe)
