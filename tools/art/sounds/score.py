"""Reads written music, and plays it into a loop.

A melody is bars between "|", each of notes with their lengths in beats: "A4 1 D5 1.5 r .5 | ...". An r is a rest.
Chords are one to a bar: "Dm C G". A pattern is a melody of one bar whose notes are places in a chord's `voicing`.
"""

import zlib
from collections.abc import Iterator

import numpy as np
from scipy import signal

from game.ui.app.audio.device import RATE
from tools.art.sounds.instruments import Instrument
from tools.art.sounds.signals import TAU, Wave, filtered, gain, room_response

_LEAD_SECONDS = 0.08
"""The first beat comes this long after the loop's start, so that a note that is a little early is whole."""
_TAIL_SECONDS = 12
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_LOWEST_ROOT = 41


def _pitch_class(name: str) -> int:
    return _LETTERS[name[0]] + name.count("#") - name[1:].count("b")


def note_number(name: str) -> int:
    """Returns the MIDI number of a note such as "F#4"."""
    return _pitch_class(name) + 12 * (int(name[-1]) + 1)


def voicing(chord: str) -> list[int]:
    """Returns a chord such as "Bbm" in open position, from the bass up: root, fifth, root, third, fifth, root."""
    root = _LOWEST_ROOT + (_pitch_class(chord) - _LOWEST_ROOT) % 12
    return [root + step for step in (0, 7, 12, 15 if chord.endswith("m") else 16, 19, 24)]


class Score:
    """A loop that parts are played into. What rings past its end is heard at its start, so it has no seam."""

    def __init__(self, name: str, bars: int, beats: int, tempo: float, reverb_seconds: float) -> None:
        self._beats, self._beat_seconds, self._reverb_seconds = beats, 60 / tempo, reverb_seconds
        self._rng = np.random.default_rng(zlib.crc32(name.encode()))
        self._length = round(bars * beats * self._beat_seconds * RATE)
        self._dry = np.zeros((self._length + _TAIL_SECONDS * RATE, 2))

    def melody(self, bar: int, part: "Part", notes: str, octave: int = 0, level: float = 0) -> None:
        """Plays a melody from a bar on. Each phrase of four bars swells and falls back."""
        for number, written in enumerate(notes.split("|")):
            for beat, name, beats in self._read(written):
                swell = 2.5 * np.sin(np.pi * (number % 4 + beat / self._beats) / 4) - 1.5
                self._play(part, bar + number, beat, note_number(name) + 12 * octave, beats, level + swell)

    def pattern(self, bar: int, part: "Part", chords: str, pattern: str, octave: int = 0, level: float = 0) -> None:
        """Plays a pattern on each chord. Its notes ring to the end of the bar, and its first is the strongest."""
        for number, chord in enumerate(chords.split()):
            for beat, place, _ in self._read(pattern):
                note, stress = voicing(chord)[int(place.rstrip("!"))] + 12 * octave, not beat or "!" in place
                self._play(part, bar + number, beat, note, self._beats - beat, level - 4 * (not stress))

    def chords(self, bar: int, part: "Part", chords: str, lowest: str, level: float = 0) -> None:
        """Holds each chord within the octave above `lowest`, so that voices move by step and shared notes are tied."""
        low = note_number(lowest)
        bars = [{low + (note - low) % 12 for note in voicing(chord)} for chord in chords.split()]
        for number, notes in enumerate(bars):
            for note in sorted(notes - (bars[number - 1] if number else set())):
                held = next((count for count, later in enumerate(bars[number:]) if note not in later), None)
                self._play(part, bar + number, 0, note, (held or len(bars) - number) * self._beats, level)

    def rhythm(self, bar: int, part: "Part", bars: int, notes: str, level: float = 0) -> None:
        """Repeats some bars of drumming. A note with "!" is stressed."""
        written = notes.split("|")
        for number in range(bars):
            for beat, name, beats in self._read(written[number % len(written)]):
                note = note_number(name.rstrip("!"))
                self._play(part, bar + number, beat, note, beats, level - 6 * ("!" not in name))

    def _read(self, bar: str) -> Iterator[tuple[float, str, float]]:
        """Yields the beat, the name and the length of each note in a bar."""
        words, beat = bar.split(), 0.0
        for name, beats in zip(words[::2], map(float, words[1::2]), strict=True):
            if name != "r":
                yield beat, name, beats
            beat += beats
        if beat != self._beats:
            raise ValueError(f'"{bar}" has {beat:g} beats, and a bar has {self._beats}.')

    def _play(self, part: "Part", bar: int, beat: float, note: int, beats: float, level: float) -> None:
        """Plays a note as a person would: not quite on time, and not quite evenly."""
        instrument, part_level, pan = part
        wave = instrument(self._rng, note, beats * self._beat_seconds)
        wave = wave * gain(part_level + level + self._rng.uniform(-1.2, 1.2))
        seconds = _LEAD_SECONDS + (bar * self._beats + beat) * self._beat_seconds + self._rng.uniform(-0.008, 0.008)
        angle = (pan + 1) * TAU / 8
        self._dry[round(seconds * RATE) :][: len(wave)] += np.outer(wave, (np.cos(angle), np.sin(angle)))

    def loop(self, wet: float = 0.6) -> Wave:
        """Returns the stereo loop, with its reverb."""
        halls = [room_response(self._rng, self._reverb_seconds) for _ in range(2)]
        center = self._dry.mean(axis=1)
        echo = np.stack([signal.oaconvolve(center, hall)[: len(center)] for hall in halls], axis=1)
        whole = filtered(self._dry + wet * echo, 45, 9000)
        whole[: _TAIL_SECONDS * RATE] += whole[self._length :]
        return whole[: self._length]


Part = tuple[Instrument, float, float]
"""An instrument, its level in decibels, and its place from -1 on the left to 1 on the right."""
