"""The layouts. Each draws one tactical idea on an empty sketch, and returns a line that tells the player of it."""

from collections.abc import Callable
from typing import NamedTuple

from game.generator.ground.layouts import barriers, buildings, country, interiors
from game.generator.ground.objectives import OBJECTIVES
from game.generator.ground.sketch import Sketch


class Layout(NamedTuple):
    draw: Callable[[Sketch], str]
    nouns: tuple[str, ...]
    """For the name of the place."""
    can_be_even: bool = True
    transposes: bool = True
    """Whether it fits the short way of the board."""
    objectives: tuple[str, ...] = OBJECTIVES
    least_rows: int = 14

    def suits(self, objective: str, even: bool) -> bool:
        return objective in self.objectives and (self.can_be_even or not even)


LAYOUTS = {
    "crossing": Layout(barriers.crossing, ("Crossing", "Divide", "Passage", "Toll")),
    "islands": Layout(barriers.islands, ("Islands", "Steps", "Causeways", "Spans"), transposes=False),
    "ledge": Layout(barriers.ledge, ("Edge", "Brink", "Bend", "Reach"), can_be_even=False),
    "channels": Layout(barriers.channels, ("Channels", "Cuts", "Sluices", "Trenches")),
    "ring": Layout(barriers.ring, ("Ring", "Circle", "Round", "Altar"), least_rows=16),
    "gate": Layout(buildings.gate, ("Gate", "Wall", "Rampart", "Watch"), can_be_even=False),
    "rooms": Layout(interiors.rooms, ("Rooms", "Chambers", "Quarters", "House"), can_be_even=False, transposes=False),
    "hall": Layout(interiors.hall, ("Hall", "Colonnade", "Gallery", "Court"), transposes=False),
    "street": Layout(buildings.street, ("Street", "Market", "Row", "Square"), transposes=False),
    "stand": Layout(
        buildings.stand,
        ("Stand", "Refuge", "Outpost", "Shelter"),
        can_be_even=False,
        transposes=False,
        objectives=("defeat", "leader", "survive"),
    ),
    "tower": Layout(buildings.tower, ("Tower", "Lookout", "Beacon", "Bastion"), can_be_even=False, least_rows=15),
    "docks": Layout(
        buildings.docks, ("Quay", "Wharf", "Landing", "Docks"), can_be_even=False, transposes=False, least_rows=15
    ),
    "narrows": Layout(country.narrows, ("Narrows", "Gap", "Notch", "Defile"), can_be_even=False),
    "ambush": Layout(country.ambush, ("Road", "Trail", "Mile", "Track"), can_be_even=False, transposes=False),
    "fork": Layout(country.fork, ("Fork", "Parting", "Ways", "Loop"), can_be_even=False),
    "camp": Layout(country.camp, ("Camp", "Stockade", "Muster", "Hideout"), can_be_even=False, least_rows=16),
    "fields": Layout(country.fields, ("Acres", "Plots", "Fields", "Lanes"), transposes=False),
    "hollows": Layout(country.hollows, ("Hollows", "Maze", "Tangle", "Windings"), transposes=False),
}
