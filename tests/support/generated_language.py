"""Seeded content files that combine the parts of the language at random, and battles between their creatures."""

import re

import msgspec
from msgspec.structs import replace

from game.grid.board import Board
from game.grid.space import Space
from game.model.errors import BadInput
from tests.support.random_play import SIDE, random_scenario
from tests.support.sheets import catalog_from

POWERS, KINDS = 24, 4
BASES = {
    "d20": ("hero", ["fighter", "ranger", "cleric"]),
    "glance": ("creature", ["swordsman", "javelineer"]),
    "percentile": ("creature", ["wombat_swordsman", "squirrel_archer"]),
}
CONDITIONS = {
    "d20": ["dazed", "slowed", "immobilized", "weakened", "off guard", "blinded", "prone", "marked", "invisible"],
    "glance": ["immobilized", "off guard", "prone"],
    "percentile": [],
}
TESTS = [
    *("target bloodied", "self not bloodied", "target prone or slowed", "target has tag", "self has tag"),
    *("target next to ally", "self next to enemy", "target within 1", "self moved 2", "target cornered"),
    *("advantage", "melee", "target marked", "target not large"),
]
TRIGGERS = [
    *("self hits", "self misses", "self crits", "self downs enemy", "enemy hits self when melee", "ally hits enemy"),
    *("self takes damage", "self takes damage when fire", "self becomes bloodied", "ally goes down", "self dies"),
    *("ally dies", "self starts turn", "self ends turn", "enemy starts turn", "enemy stands up", "self moves"),
    *("enemy leaves", "enemy shifts", "attacked", "self attacks", "round starts", "battle starts", "approached"),
    *("self becomes prone", "self is healed", "self is moved", "enemy provokes"),
]
SHAPES = [
    *[{}] * 3,
    {"range": 2, "targets": 2},
    *[{"shape": "ranged", "range": 6}] * 2,
    {"shape": "melee or ranged"},
    {"shape": "close", "range": 4},
    {"shape": "close burst", "size": 1},
    {"shape": "close blast", "size": 2},
    {"shape": "area", "size": 1, "range": 4},
    {"shape": "wall", "size": 3, "range": 4},
    *[{"shape": "personal"}] * 2,
]
WAYS = ["flying", "phasing", "through enemies", "without provoking", "sure footed"]
WHERE = ["next to self", "next to target", "next to enemy", "toward target", "away from target", "toward nearest enemy"]


class Author:
    """Writes tables that are mostly valid. `depth` is how much further they may nest."""

    def __init__(self, random, rules):
        self.random, self.rules, self.pick = random, rules, random.choice

    def sometimes(self, chance, make):
        return make() if self.random.random() < chance else {}

    def damage(self):
        return self.pick(("2", "1d4", "1d6+1")) + self.pick(("", " fire", " cold"))

    def lasting(self, depth):
        pick, d20 = self.pick, self.rules == "d20"
        options = [
            lambda: {"bonus": {pick(("attack", "damage", "defenses")): pick((-2, 2))}, "when": pick(TESTS)},
            lambda: {"bonus": {pick(("speed", "saves")): pick((-2, 2))}},
            lambda: {"extra_damage": self.damage(), "while": pick(("bloodied", "not has tag"))},
            lambda: {pick(("resist", "vulnerable", "resist_percent")): {pick(("fire", "all")): 2}},
            lambda: {"immune": pick(["fire", "forced movement", *CONDITIONS[self.rules][:3]])},
            lambda: {"resist": {"all": 2}, "resist_when": "melee"},
            lambda: {"moves": pick(WAYS)},
            lambda: {"cannot": pick(("opportunity attacks", "shifting", "healing", "limited powers"))},
            lambda: {"powers": f"p{self.random.randrange(POWERS)}"},
        ]
        options += [lambda: {"attacks": pick(("roll twice", "always hit", "maximum damage", "advantage"))}] * d20
        options += [lambda: {"bonus": {pick(("critical", "dice")): 1}}] * d20
        options += [lambda: {"condition": pick(CONDITIONS[self.rules])}] * 3 * bool(CONDITIONS[self.rules])
        options += [lambda: {"powers": self.power(depth - 1)}, lambda: {"aura": self.aura(depth - 1)}] * (depth > 0)
        return pick(options)()

    def aura(self, depth):
        moment = self.pick(("on_enter", "on_start", "on_end"))
        does = self.pick((lambda: self.lasting(0), lambda: {moment: self.effect(depth)}, lambda: {"damage": 2}))()
        return {"radius": self.pick((1, 2)), "affects": self.pick(("enemies", "allies", "creatures")), **does}

    def duration(self, depth):
        saves = {"until": "save ends", **({"keyword": "con"} if self.rules == "glance" else {})}
        options = [
            *({}, {"until": "next attack"}, {"until": "end of turn"}, {"until": "end of encounter"}, saves),
            *({"stance": True}, {"form": True, "size": "large"}, {"ends_on": self.pick(TRIGGERS)}),
            {"sustain": "minor" if self.rules == "d20" else "move"},
        ]
        options += [saves | {key: self.effect(depth - 1)} for key in ("after", "failed_save") if depth > 0]
        return self.pick(options)

    def effect(self, depth):
        pick = self.pick
        options = [
            *[lambda: {"damage": self.damage()}] * 2,
            *[lambda: self.lasting(depth) | self.duration(depth)] * 4,
            lambda: {"name": "Tag", "until": "end of source turn"},
            lambda: pick(({"heal": "1d4"}, {"temporary_hp": 3}, {"saving_throw": True}, {"halt": True})),
            lambda: {"remove": pick(("tag", "stance", "form", "fire"))},
            lambda: {pick(("regain", "spend")): f"p{self.random.randrange(POWERS)}"},
            lambda: {pick(("push", "pull", "slide")): 2} | self.sometimes(0.2, lambda: {"where": pick(WHERE[:3])}),
            lambda: {"to": "self", pick(("shift", "teleport", "move", "jump")): pick((2, "speed", "rest"))},
            lambda: {"to": "self", pick(("shift", "move")): 3, "way": pick(WAYS), "where": pick(WHERE)},
            lambda: {"summon": "pet", "stays": pick((True, False))},
            lambda: {"zone": {"radius": 1, "terrain": pick(("difficult", "hazard", "wall", "brush"))}},
            lambda: {"zone": {"radius": 1, "damage": 2}, "stays": True},
            lambda: {"makes": "basic"},
            lambda: {"use": pick(("melee", "basic", f"p{self.random.randrange(POWERS)}"))},
        ]
        if depth > 0:
            options += [lambda: {"use": self.attack() | {"hit": self.effect(depth - 1)}}] * 2
            options += [lambda: {"choose": [self.effect(depth - 1), self.effect(depth - 1)]}]
            options += [lambda: {"zone": self.aura(depth - 1)} | self.duration(0)] * 2
        groups = ["allies", "enemies", "creatures", "self and allies", "one ally", "one enemy", "self or ally"]
        group = self.sometimes(0.25, lambda: {"to": pick(groups), "within": 2, "around": pick(("self", "target"))})
        test = self.sometimes(0.2, lambda: {"if": pick(TESTS)}) | self.sometimes(0.08, lambda: {"optional": True})
        return group | self.sometimes(0.1 * (not group), lambda: {"to": "self"}) | test | pick(options)()

    def attack(self):
        return {"damage": self.damage()} | ({"against": "reflex"} if self.rules != "percentile" else {})

    def power(self, depth):
        pick, d20 = self.pick, self.rules == "d20"
        power = dict(pick(SHAPES)) | ({"speed": 5} if self.rules == "glance" else {})
        if power.get("shape") != "personal" and self.random.random() < 0.7:
            power |= self.attack() | {"hit": self.effect(depth)} | self.sometimes(0.2, lambda: {"miss": self.effect(0)})
            power |= self.sometimes(0.1, lambda: {"traits": {"bonus": {"attack": 2}, "when": pick(TESTS)}})
            power |= self.sometimes(0.15, lambda: {"usage": "encounter", "reliable": True})
        if "hit" not in power or self.random.random() < 0.3:
            power["always"] = [self.effect(depth) for _ in range(pick((1, 1, 2)))]
        power |= self.sometimes(0.12, lambda: {"before": {pick(("shift", "move")): 2}})
        power |= self.sometimes(0.1, lambda: {"needs": pick(TESTS)})
        power |= self.sometimes(0.2, lambda: {"usage": pick(("encounter", "once a round"))})
        if self.random.random() < 0.4:
            actions = ["automatic", "free", *["reaction", "interrupt"] * d20]
            return power | {"trigger": pick(TRIGGERS), "action": pick(actions)}
        return power | self.sometimes(0.3, lambda: {"action": pick(["move", *["minor"] * d20])})


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {inline(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else msgspec.json.encode(value).decode()


def generated_catalog(random, rules):
    """Returns a catalog with the kinds k0, k1 and so on, and its text. An entry with a mistake is written again."""
    author, (table, bases) = Author(random, rules), BASES[rules]

    def creature(number):
        powers = [f"p{each}" for each in range(number, POWERS, KINDS)]
        return {"based_on": random.choice(bases), "powers": powers, "traits": f"t{number}"}

    makers = {f"power.p{number}": lambda: author.power(2) for number in range(POWERS)}
    makers |= {f"trait.t{number}": lambda: author.lasting(1) for number in range(KINDS)}
    entries = {key: make() for key, make in makers.items()} | {f"{table}.k{n}": creature(n) for n in range(KINDS)}
    entries |= {f"{table}.pet": {"based_on": bases[0], "powers": []}, "trait.tag": {}}
    for _ in range(50):
        text = "".join(f"{key} = {inline(value)}\n" for key, value in entries.items())
        try:
            return catalog_from(rules, text), text
        except BadInput as error:
            wrong = [".".join(each) for each in re.findall(r'toml: (power|trait) "(\w+)"', str(error))]
            entries |= {key: makers[key]() for key in dict.fromkeys(wrong) or makers}
    raise AssertionError("no valid content was written")


def language_scenario(random, rules):
    """A crowded little battle between generated creatures, with some hazards and chasms."""
    catalog, _ = generated_catalog(random, rules)
    kinds = [f"k{number % KINDS}" for number in range(6)]
    scenario = random_scenario(random, rules, kinds, round_limit=4, catalog=catalog)
    taken = {setup.square for setup in scenario.units}
    free = [square for square in Space(0, 0, SIDE).squares() if square not in taken]
    bad = {square: random.choice(("hazard", "chasm")) for square in random.sample(free, 4)}
    return replace(scenario, board=Board(scenario.board.with_terrain(bad).terrain))
