"""The loops of music."""

from tools.art.sounds import instruments
from tools.art.sounds.score import Score
from tools.art.sounds.signals import Wave

HARP = instruments.harp, -8, -0.35
LUTE = instruments.lute, -7, -0.3
PIZZICATO = instruments.pizzicato, -3, 0.1
SPICCATO = instruments.spiccato, -5, -0.25
CELLO = instruments.cello, -4, 0.3
FIDDLE = instruments.fiddle, -6, 0.25
STRINGS = instruments.strings, -17, 0.1
FLUTE = instruments.flute, -6, 0.1
HORN = instruments.horn, -5, -0.15
CHIME = instruments.chime, -10, 0.4
BELL = instruments.bell, 1, 0.35
DRUM = instruments.drum, -1, 0
SHAKER = instruments.shaker, -11, 0.45


def menu() -> Wave:
    """A slow waltz in D Dorian, for flute and harp. The cello has the middle, which turns to the flat sixth."""
    score = Score("menu", bars=36, beats=3, tempo=72, reverb_seconds=2.8)
    opening = "A4 1 D5 1.5 E5 .5 | E5 1.5 D5 .5 C5 1 | B4 1 G4 1 B4 1 | A4 2.5 r .5 |"
    question = opening + "A4 1 C5 1 F5 1 | G5 1.5 F5 .5 E5 1 | D5 1 B4 1 D5 1 | E5 2 r 1"
    answer = opening + "F5 1 A5 1.5 G5 .5 | E5 1.5 D5 .5 C5 1 | A4 .5 C5 .5 E5 1 C5 1 | D5 2.5 r .5"
    middle = "F4 2 D4 1 | C4 2 A3 1 | Bb3 1 D4 1 G4 1 | F4 1.5 E4 .5 D4 1 |"
    middle += "D4 1 F4 1 Bb4 1 | A4 2 F4 1 | G4 1.5 E4 .5 C4 1 | E4 2.5 r .5"
    counter = "F3 2 A3 1 | G3 3 | G3 1 B3 1 D4 1 | F4 1.5 E4 .5 D4 1 | C4 2 A3 1 | G3 2 E3 1 | A3 2 G3 1 | F3 3"
    asking, answering, turning = "Dm C G Dm F C G Am", "Dm C G Dm F C Am Dm", "Bb F Gm Dm Bb F C Am"
    rising, rocking = "0 .5 1 .5 2 .5 3 .5 4 1", "0 .5 1 .5 3 .5 4 .5 3 .5 2 .5"

    score.pattern(0, HARP, "Dm G Dm Am", rising)
    score.pattern(4, HARP, asking, rising)
    score.melody(4, FLUTE, question)
    score.pattern(12, HARP, answering, rocking, level=-1)
    score.chords(12, STRINGS, answering, "F3", level=-2)
    score.melody(12, FLUTE, answer)
    score.pattern(20, HARP, turning, "0 1 4 1 5 1")
    score.chords(20, STRINGS, turning, "D3")
    score.melody(20, CELLO, middle, level=-1)
    score.melody(20, CHIME, "r 3 | r 1 A5 2 | r 3 | r 1 F5 2 | r 3 | r 1 C6 2 | r 3 | r 1 A5 2")
    score.pattern(28, HARP, answering, rocking, level=-1)
    score.chords(28, STRINGS, answering, "A3", level=-3)
    score.melody(28, FLUTE, answer)
    score.melody(28, CELLO, counter, level=-5)
    return score.loop()


def road() -> Wave:
    """A walking tune in G Mixolydian and 6/8, for lute, fiddle and flute, with a rest by the fire for the harp."""
    score = Score("road", bars=44, beats=6, tempo=174, reverb_seconds=1.9)
    opening = "D4 2 G4 1 B4 2 A4 1 | G4 3 D4 3 | F4 2 A4 1 C5 2 A4 1 | G4 5 r 1 |"
    question = opening + "B4 2 C5 1 D5 2 B4 1 | E5 2 D5 1 B4 3 | C5 2 A4 1 F4 2 G4 1 | A4 5 r 1"
    answer = opening + "G4 2 B4 1 E5 2 D5 1 | E5 2 C5 1 G4 3 | A4 2 C5 1 A4 2 F4 1 | G4 5 r 1"
    middle = "E5 3 G5 3 | D5 4 B4 1 D5 1 | C5 2 E5 1 A5 2 G5 1 | E5 5 r 1 |"
    middle += "F5 3 A5 2 F5 1 | G5 2 E5 1 C5 3 | D5 2 F5 1 A5 2 F5 1 | C5 3 A4 2 r 1"
    fireside = "B4 3 G4 2 B4 1 | E5 6 | D5 3 B4 2 G4 1 | A4 6 | G4 2 B4 1 E5 3 | G5 3 E5 3 | F5 2 E5 1 C5 3 | A4 6"
    counter = "B3 6 | D4 3 B3 3 | A3 6 | C4 3 E4 3 | B3 6 | C4 3 E4 3 | C4 6 | B3 5 r 1"
    asking, answering = "G G F C G Em F Dm", "G G F C Em C F G"
    turning, resting = "C G Am Em F C Dm F", "Em C G Dm Em C F F"
    picking, steps = "0 1 2 1 3 1 1! 1 4 1 3 1", "G2! 3 D3 2 D3 1 | G2! 3 D3 3"

    score.pattern(0, LUTE, f"G F C G {asking} {answering}", picking)
    score.melody(4, FIDDLE, question)
    score.melody(12, FLUTE, answer, octave=1, level=-2)
    score.melody(12, CELLO, counter, level=-7)
    score.rhythm(12, DRUM, 16, steps, level=-6)
    score.pattern(20, LUTE, turning, "0 2 3 1 4! 2 2 1")
    score.chords(20, STRINGS, f"{turning} {resting}", "E3", level=-1)
    score.melody(20, FLUTE, middle, level=-1)
    score.pattern(28, HARP, resting, "0 1 1 1 3 4")
    score.melody(28, HARP, fireside, level=4)
    score.pattern(36, LUTE, answering, picking)
    score.melody(36, FIDDLE, answer)
    score.melody(36, CELLO, counter, level=-7)
    score.rhythm(36, DRUM, 8, steps, level=-7)
    score.rhythm(36, SHAKER, 7, "r 2 C8 1 C8! 2 C8 1", level=-2)
    return score.loop(wet=0.5)


def explore() -> Wave:
    """Sparse and slow, in A Aeolian: low strings, a few notes of the harp, and a flute far off."""
    score = Score("explore", bars=16, beats=4, tempo=56, reverb_seconds=4.2)
    chords = "Am Am F Em Am Am Dm Em F C Dm Am F Dm Em Em"
    drops = "r 2 E5 1 B4 1 | C5 3 r 1 | r 2 A4 1 E5 1 | B4 3 r 1 | r 2 E5 1 B5 1 | A5 3 r 1 | r 1 F5 1 E5 1 D5 1 | E5 4"
    far_off = "A4 2 C5 2 | G4 3 r 1 | F4 1 A4 1 D5 1.5 C5 .5 | A4 3 r 1"

    score.chords(0, STRINGS, chords, "C3")
    score.pattern(0, HARP, chords, "0 .5 1 1 3 2.5", level=2)
    score.melody(0, HARP, drops, level=3)
    score.melody(8, FLUTE, far_off, level=-3)
    score.melody(12, CELLO, "C4 2 A3 2 | F3 2 A3 2 | G3 3 B3 1 | E3 3 r 1", level=-6)
    score.melody(12, CHIME, "r 3 E6 1 | r 4 | r 2 B5 2 | r 4", level=-3)
    score.rhythm(0, DRUM, 16, "A1 .5 A1 3.5 | r 4", level=1)
    return score.loop(wet=0.9)


def battle() -> Wave:
    """A steady 3 + 3 + 2 in E Aeolian, held back so that it can be thought over. The drums rest for the harp."""
    score = Score("battle", bars=48, beats=4, tempo=96, reverb_seconds=2.3)
    opening = "E3 1.5 B3 1.5 A3 1 | G3 1 F#3 1 E3 2 | G3 1.5 C4 1.5 B3 1 | A3 3 r 1 |"
    question = opening + "B3 1.5 E4 1.5 F#4 1 | G4 1.5 D4 1.5 B3 1 | C4 1.5 E4 1.5 C4 1 | B3 3 r 1"
    answer = opening + "E4 1.5 G4 1.5 E4 1 | C4 1.5 E4 1.5 A3 1 | B3 1.5 D4 1.5 F#3 1 | E3 3 r 1"
    call = "G4 3 E4 1 | F#4 2 A4 2 | B4 3 F#4 1 | G4 3 r 1 | A4 2 E4 1 A4 1 | C5 2 B4 1 G4 1 | A4 4 | F#4 3 r 1"
    lull = "r 1 E5 1 C5 1 A4 1 | B4 4 | r 1 E5 1 A5 1 E5 1 | G5 3 r 1 |"
    lull += "A5 2 F5 1 C5 1 | E5 3 G5 1 | E5 2 C5 2 | B4 3 r 1"
    counter = "G3 4 | B3 4 | E3 4 | F#3 4 | G3 2 C4 2 | A3 2 C4 2 | D4 2 B3 2 | G3 3 r 1"
    asking, answering = "Em Em C D Em G Am Bm", "Em Em C D C Am Bm Em"
    calling, resting, between = "C D Bm Em Am C D D", "Am Em Am Em F C Am Bm", "Em Em C D"
    bass, running = "0 1.5 0! 1.5 1 1", "2 .5 1 .5 2 .5 3! .5 1 .5 2 .5 4! .5 2 .5"
    light = "E2! 1.5 E2 1.5 B2 1 | E2! 3 B2 .5 B2 .5"
    full = "E2! 1.5 E2! 1 B2 .5 B2! 1 | E2! 1.5 E2 1.5 B2! .5 B2 .5"

    for bar, chords in (0, f"{between} {asking} {answering} {calling}"), (36, f"{answering} {between}"):
        score.pattern(bar, PIZZICATO, chords, bass, octave=-1)
        score.pattern(bar, LUTE, chords, running, level=-3)
    score.rhythm(0, DRUM, 12, light, level=-3)
    score.melody(4, CELLO, question)
    score.rhythm(12, DRUM, 16, full, level=-2)
    score.chords(12, STRINGS, f"{answering} {calling} {resting} {answering}", "F#3", level=-1)
    score.melody(12, FIDDLE, answer, octave=1)
    score.melody(20, HORN, call, level=-1)
    score.rhythm(20, SHAKER, 8, "C8! .5 C8 .5 C8 .5 C8! .5 C8 .5 C8 .5 C8! .5 C8 .5")
    score.pattern(28, HARP, resting, "0 .5 1 .5 2 .5 3 1.5 1 1")
    score.melody(28, FLUTE, lull, level=-1)
    score.rhythm(35, DRUM, 1, "r 2 B2 .5 B2 .5 E2 .5 E2! .5", level=-4)
    score.rhythm(36, DRUM, 8, full, level=-2)
    score.melody(36, FIDDLE, answer, octave=1)
    score.melody(36, HORN, counter, level=-4)
    score.rhythm(44, DRUM, 4, light, level=-3)
    return score.loop(wet=0.5)


def boss() -> Wave:
    """Uneven and dark, in C Phrygian and 7/8: driving cellos, deep drums, a horn and a bell."""
    score = Score("boss", bars=48, beats=7, tempo=236, reverb_seconds=2.5)
    opening = "C4 4 G4 3 | G4 2 F4 2 Eb4 3 | F4 4 Db4 3 | C4 6 r 1 |"
    question = opening + "Eb4 4 Ab4 3 | Ab4 2 G4 2 F4 3 | F4 4 Bb3 3 | Db4 6 r 1"
    answer = opening + "Ab4 4 C5 3 | Db5 2 C5 2 Bb4 3 | Ab4 2 F4 2 Db4 3 | C4 6 r 1"
    lament = "C5 7 | Ab4 4 C5 3 | Db5 7 | Bb4 6 r 1 | C5 4 Eb5 3 | F5 7 | F5 4 Db5 3 | Db5 4 C5 2 r 1"
    asking, answering = "Cm Cm Db Cm Ab Fm Bbm Db", "Cm Cm Db Cm Fm Bbm Db Cm"
    lamenting, between = "Fm Fm Db Bbm Ab Fm Bbm Db", "Cm Cm Db Cm"
    driving = "0 1 0 1 1! 1 0 1 2! 1 1 1 0 1"
    light, full = "C2! 4 G2 3 | C2! 4 G2 2 G2 1", "C2! 2 G2 2 C2! 2 G2 1 | C2! 2 G2 1 G2 1 C2! 1 G2 1 G2 1"

    for bar, chords in (0, f"{between} {asking} {answering}"), (28, f"{asking} {answering} {between}"):
        score.pattern(bar, SPICCATO, chords, driving)
        score.pattern(bar, PIZZICATO, chords, "0 4 0 3", octave=-1, level=-1)
    for bar in 0, 20, 24, 44:
        score.melody(bar, BELL, "C4 7" if bar in (0, 44) else "F4 7")
    score.rhythm(0, DRUM, 12, light, level=-1)
    score.melody(4, HORN, question)
    score.rhythm(12, DRUM, 8, full, level=-1)
    score.chords(12, STRINGS, f"{answering} {lamenting} {asking} {answering}", "G3")
    score.melody(12, HORN, answer)
    score.rhythm(20, DRUM, 8, "C2! 1 C2 6", level=-3)
    score.pattern(20, HARP, lamenting, "0 2 1 2 3 3")
    score.melody(20, FIDDLE, lament)
    score.rhythm(28, DRUM, 16, full, level=-1)
    score.melody(28, CELLO, question, level=-1)
    score.rhythm(36, SHAKER, 8, "C8! 1 C8 1 C8! 1 C8 1 C8! 1 C8 1 C8 1")
    score.melody(36, FIDDLE, answer, octave=1, level=-3)
    score.melody(36, HORN, answer, level=-1)
    score.rhythm(44, DRUM, 4, light, level=-1)
    return score.loop(wet=0.5)


LOOPS = {loop.__name__: loop for loop in (menu, road, explore, battle, boss)}
