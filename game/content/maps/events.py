"""Builds a map's events from its content, as things that hold triggered powers."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from game.content.catalog import Catalog, EventEntry
from game.content.maps.diagnostics import Diagnostics
from game.content.maps.event_triggers import MapTrigger, TriggerReader
from game.content.maps.names import WITH_SQUARES, MapNames, NameIndex, Sort
from game.content.references import archive_of, names_in
from game.grid.space import Square
from game.model import effects
from game.model.effects import Effect
from game.model.errors import BadInput
from game.model.phrases import listed
from game.model.powers import Power
from game.model.setups import ThingSetup
from game.model.things import DoorChange
from game.model.triggers import Trigger
from game.model.words import canonical, suggestion
from game.rules.registry import rule_set
from game.rules.sheets.events import EventEffectSheet
from game.rules.sheets.status_building import hazard_of
from game.rules.sheets.when import for_owner

__all__ = ["MapNames", "build_events"]

_DOOR_CHANGES: tuple[DoorChange, ...] = ("unlock", "open", "shut", "toggle", "lock")
_TIMED = ("round_start", "battle_start")


def build_events(
    catalog: Catalog, names: MapNames, diagnostics: Diagnostics
) -> tuple[tuple[ThingSetup, ...], tuple[Power, ...]]:
    """Returns the things that hold a map's events, and the scenario's powers. A wrong name is a problem."""
    builder = _EventBuilder(catalog, names, diagnostics)
    for event in catalog.events:
        builder.add(event)
    brought = {each.setup for power in builder.powers for each in power.always if isinstance(each, effects.AddUnit)}
    forgotten = dict.fromkeys(unit.name for units in names.waiting.values() for unit in units if unit not in brought)
    if forgotten and not diagnostics.problems:
        waiting = listed(f'"{name}"' for name in forgotten)
        diagnostics.note("", f'no event brings in {waiting}. Name each, or its layer, in an event\'s "bring".')
    return tuple(builder.things), tuple(builder.powers)


class _EventBuilder:
    def __init__(self, catalog: Catalog, names: MapNames, diagnostics: Diagnostics) -> None:
        self.things: list[ThingSetup] = []
        self.powers: list[Power] = []
        self._map, self._diagnostics = names, diagnostics
        self._names = NameIndex(names, catalog.things)
        self._triggers = TriggerReader(self._names, catalog.things)
        self._plain = rule_set(catalog.rules).content.things.plain
        self._failed = False

    def add(self, event: EventEntry) -> None:
        self._entry, self._failed = event, False
        sheet = event.sheet
        if sheet.maps and not self._is_for_this_map(sheet.maps):
            return
        read: list[MapTrigger] = []
        for written in sheet.trigger:
            with self._at("trigger"):
                read += self._triggers.read(written)
        self._check_triggers(read)
        done = [each for at, table in enumerate(sheet.do) for each in self._table(table, at)]
        if self._failed:
            return
        self.powers += event.effects.shared_powers
        triggers = [replace(each.trigger, when=for_owner(sheet.only_if)) for each in read if each.trigger]
        if triggers:
            self._add_things(triggers, tuple(dict.fromkeys(s for each in read for s in each.squares)), done)
        else:
            self._unlock_instead(done)

    @contextmanager
    def _at(self, key: str) -> Iterator[None]:
        """Records an error raised inside as a problem in that key of the current event."""
        try:
            yield
        except BadInput as error:
            self._problem(key, str(error))

    def _problem(self, key: str, cause: str) -> None:
        self._failed = True
        self._diagnostics.problem(self._entry.place(key), cause)

    def _is_for_this_map(self, texts: Sequence[str]) -> bool:
        """Also notes a name that no file beside this map has, since a slip would switch the event off unseen."""
        path, listed_maps = self._map.path, [name.strip() for text in texts for name in (text, *text.split(","))]
        if any(_is_named(path, name) for name in listed_maps):
            return True
        beside = [path.with_name(name) for name in names_in(path.parent) if Path(name).suffix == path.suffix]
        # A packed map has left the others behind.
        if not (archive_of(path) or any(_is_named(other, name) for other in beside for name in listed_maps)):
            hint = suggestion(texts[0], [other.stem for other in beside])
            message = f'this folder has no map "{texts[0]}", and the event is left out here. {hint}'
            self._diagnostics.note(self._entry.place("map"), message)
        return False

    def _check_triggers(self, read: Sequence[MapTrigger]) -> None:
        sheet = self._entry.sheet
        entered = {(each.trigger, each.squares) for each in read if each.squares}
        if len(entered) != len({who for who, _ in entered}) * len({where for _, where in entered}):
            self._problem("trigger", "it waits for different creatures in different shapes. Make two events of it.")
        if any(each.trigger and each.trigger.event in _TIMED for each in read):
            nobody = "no creature sets off a round or the start of the battle"
            if sheet.only_if:
                self._problem("if", f"{nobody}, so there is none to test.")
            if any(table.on_creatures and not table.at for table in sheet.do):
                self._problem("do", f'{nobody}. Say who gets its effects, such as at = "Hall".')

    # Effects

    def _table(self, table: EventEffectSheet, index: int) -> Iterator[Effect]:
        """Yields the effects of one table in `do`, in the order in which they happen."""
        if table.say:
            yield effects.ShowText(table.say)
        for change in _DOOR_CHANGES:
            yield from (effects.ChangeDoor(name, change) for name in self._things(table, change, "door"))
        yield from map(effects.RevealRoom, self._things(table, "reveal", "room"))
        yield from map(effects.RemoveThing, self._things(table, "disarm", "trap"))
        yield from map(effects.RemoveThing, self._things(table, "removed", "prop", "trap", "door"))
        yield from self._on_squares(table, index)
        with self._at("do.bring"):
            yield from self._arrivals(table.bring)
        with self._at("do.win"):
            if table.win and (side := self._names.find(table.win, ("side",), "side").side):
                yield effects.EndBattle(side)
        if table.draw:
            yield effects.EndBattle()

    def _things(self, table: EventEffectSheet, key: str, *sorts: Sort) -> list[str]:
        """Returns the exact names of the things that a key names."""
        with self._at(f"do.{key.replace('removed', 'remove')}"):
            found = list(self._names.find_all(getattr(table, key), sorts, listed(sorts, "or")))
            return list(dict.fromkeys(thing.name for each in found for thing in each.things))
        return []

    def _on_squares(self, table: EventEffectSheet, index: int) -> Iterator[Effect]:
        """Yields a table's effects on creatures, and then its change of terrain."""
        own, shapes = self._entry.effects.tables[index], []
        with self._at("do.at"):
            shapes = list(self._names.find_all(table.at, WITH_SQUARES, "shape"))
        if own and shapes:
            key = f"event/{self._entry.key}:{index + 1}"
            self._add_power(Power(key=key, name=self._entry.sheet.name, group="option", action="free", always=own))
            squares = tuple(dict.fromkeys(square for shape in shapes for square in shape.squares))
            yield effects.AffectArea(squares, key, listed(shape.name for shape in shapes))
        elif own:
            yield from own
        hazard = hazard_of(table.damage) if table.terrain == "hazard" and table.damage else None
        for shape in shapes if table.terrain else ():
            name = f"{shape.name} floor" if shape.things else shape.name
            yield effects.AddThing(ThingSetup(name, tuple(shape.squares), table.terrain, hazard=hazard))

    def _arrivals(self, texts: Sequence[str]) -> list[Effect]:
        for text in texts:
            if self._names.has(text, ("creature",)) and not self._names.has(text, ("waiting creature",)):
                raise BadInput(f'"{text}" does not wait for an event. In Tiled, set its "arrives" to "event".')
        found = self._names.find_all(texts, ("waiting creature",), "waiting creature")
        return list(map(effects.AddUnit, dict.fromkeys(unit for each in found for unit in each.units)))

    # Things

    def _add_things(self, triggers: Sequence[Trigger], squares: tuple[Square, ...], done: Sequence[Effect]) -> None:
        """A lever can be pulled again and again, but unless `once` says so it brings its creatures in only once."""
        sheet, events = self._entry.sheet, {trigger.event for trigger in triggers}
        once = events not in ({"use"}, {"round_start"}) if sheet.once is None else sheet.once
        hidden = not events <= {"use", "break"} if sheet.hidden is None else sheet.hidden
        arrivals = [each for each in done if isinstance(each, effects.AddUnit)]
        if arrivals and sheet.once is None and events == {"use"}:
            self._add_thing("", triggers, squares, [each for each in done if each not in arrivals], hidden, once)
            self._add_thing(":bring", triggers, squares, arrivals, hidden=True, once=True)
        else:
            self._add_thing("", triggers, squares, done, hidden, once)

    def _unlock_instead(self, done: Iterable[Effect]) -> None:
        """Keeps the map playable when nothing can set an event off: the doors that it would open start unlocked."""
        doors = [each for each in done if isinstance(each, effects.ChangeDoor) and each.change not in ("shut", "lock")]
        unlocked = [effects.ChangeDoor(name, "unlock") for name in dict.fromkeys(door.name for door in doors)]
        self._add_thing("", [Trigger("battle_start", "any")], (), unlocked, hidden=False, once=True)

    def _add_thing(
        self,
        suffix: str,
        triggers: Sequence[Trigger],
        squares: tuple[Square, ...],
        done: Sequence[Effect],
        hidden: bool,
        once: bool,
    ) -> None:
        if not done:
            return
        key, name = f"event/{self._entry.key}{suffix}", self._entry.sheet.name
        unique = tuple(dict.fromkeys(triggers))
        self._add_power(Power(key=key, name=name, action="automatic", triggers=unique, always=tuple(done)))
        # Removing a thing removes all that have its name.
        name = f"{name} event" if self._names.has(name, WITH_SQUARES) else name
        self.things.append(ThingSetup(name, squares, powers=(key,), hidden=hidden, once=once))

    def _add_power(self, power: Power) -> None:
        self.powers.append(self._plain(replace(power, shape="personal", affects="allies")))


def _is_named(path: Path, name: str) -> bool:
    return canonical(name) in (canonical(path.stem), canonical(path.name))
