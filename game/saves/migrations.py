"""Upgrades a battle file from an older version of the format, one version at a time."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from game.saves.container import VERSION, Container, CorruptFile


class Document(NamedTuple):
    """The lines of a battle file after its header, as plain JSON."""

    scenario: Any
    turns: list[Any]
    now: Any


_V1_FIELDS = {
    "lasting": "status_effect",
    "wards": "resistances",
    "forcing": "manner",
    "strike": "attack_roll",
    "wounds": "damage_rolls",
    "recruits": "units",
    "supplies": "resources",
    "luck": "dice_state",
    "gait": "move_kind",
    "ally": "target",
    "burned": "hurt_by_hazard",
    "opportunists": "used_opportunity",
}
_V1_TAGS = {
    "impose": "apply_status",
    "topple": "knock_prone",
    "harm": "deal_damage",
    "bolster": "grant_temporary_hp",
    "force": "force_move",
    "relocate": "grant_move",
    "Turned": "changed_side",
    "Foiled": "canceled",
    "Bolstered": "gained_temporary_hp",
    "Woke": "revived",
    "Left": "left_board",
    "foreseen": "interrupted",
    "Stride": "continue_move",
    "Attempt": "use_power",
    "Offer": "offer_reaction",
    "Spring": "readied_attack",
    "Resolve": "apply_effect",
    "Choose": "choose_square",
}
"""Every other tag only changed from CamelCase to snake_case."""
_V1_TRIGGERS = {
    "attacked": {"event": "attack", "target": "self"},
    "ally_attacked": {"event": "attack", "target": "ally"},
    "mark_attacks": {"event": "attack", "tests": ["defies_mark"]},
    "mark_shifts": {"event": "shift", "tests": ["marked"]},
    "hit": {"event": "hit", "target": "self"},
    "missed": {"event": "miss", "target": "self"},
    "ally_hit": {"event": "hit", "target": "ally"},
    "bloodied": {"event": "bloodied", "target": "self"},
    "approached": {"event": "move", "tests": ["comes_adjacent"]},
}


def _from_version_1(document: Document) -> Document:
    scenario, turns, now = _rename_version_1(list(document))
    for state in (*(turn["start"] for turn in turns), now):
        units = zip(scenario["units"], state.pop("units"), strict=True)
        state["entities"] = [{"id": at, "identity": _identity(setup), **unit} for at, (setup, unit) in enumerate(units)]
        state["next_id"] = len(state["entities"])
    return Document(scenario, turns, now)


def _identity(setup: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in setup.items() if name in ("name", "kind", "side", "leader")}


def _rename_version_1(value: Any, key: str = "") -> Any:
    """Returns some JSON, found under `key`, with the field names and tags of version 2."""
    if isinstance(value, list):
        return [_rename_version_1(part, key) for part in value]
    if key in ("creatures", "zones"):  # their keys are the author's words
        return {name: _rename_version_1(part) for name, part in value.items()}
    if isinstance(value, dict):
        return {_V1_FIELDS.get(name, name): _rename_version_1(part, name) for name, part in value.items()}
    if key in ("effect", "event", "step", "stage"):
        return _V1_TAGS.get(value) or re.sub(r"\B([A-Z])", r"_\1", value).lower()
    return _V1_TRIGGERS.get(value, value) if key in ("triggers", "cause") else value


def _from_version_2(document: Document) -> Document:
    return Document(*_with_tests(list(document)))


def _with_tests(value: Any, key: str = "") -> Any:
    """Returns some JSON in which each circumstance is a list of tests, and a drag has a `where`."""
    if isinstance(value, list):
        return [_with_tests(part) for part in value]
    if not isinstance(value, dict):
        return value
    changed = {name: _with_tests(part, "" if key in ("creatures", "zones") else name) for name, part in value.items()}
    if key in ("creatures", "zones"):  # their keys are the author's words
        return changed
    if when := changed.pop("when", "always") != "always" and value["when"]:
        about_target = when == "target_bloodied"
        changed["when"] = [{"facts": ["bloodied"], "subject": "target"} if about_target else {"facts": [when]}]
    if changed.pop("stay_adjacent", False):
        changed["where"] = "next_to_user"
    return changed


MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: _from_version_1, 2: _from_version_2}
"""Each takes a document of that version, and returns one of the next."""


def upgraded(container: Container) -> Container:
    """Returns the same battle in the current format. Raises `CorruptFile`."""
    if container.header.version == VERSION:
        return container
    decode, encode = msgspec.json.decode, msgspec.json.encode
    document = Document(decode(container.scenario), list(map(decode, container.recorded_turns)), decode(container.now))
    try:
        for version in range(container.header.version, VERSION):
            document = MIGRATIONS[version](document)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise CorruptFile(f"it does not follow version {container.header.version} of the format ({error!r})") from error
    return Container(
        container.header, encode(document.scenario), list(map(encode, document.turns)), encode(document.now)
    )
