"""Icons for what a creature can do."""

from tools.art.icons import pen
from tools.art.icons.pen import box, circle, disc, fill, mirrored, moved, star, stroke

_SMALL_ARROW = moved(pen.ARROW, scale=0.68)

ICONS = {
    "walk": fill("M5 2H14V11Q15 13 19 14Q22 15 22 18H4Q3.5 14 5 11Z", "M4 19.5H22V22H12L10 21V22H4Z"),
    "shift": stroke(box(2.5, 15.5, 6, 6), 2)
    + fill(box(14.5, 14.5, 8, 8))
    + stroke("M5.5 11Q9 0 16.5 7")
    + fill("M20.5 12L12.5 10L19.5 4Z"),
    "run": disc(16.5, 3.8, 2.9)
    + stroke("M14 9L11 14.5L15.5 17L14.5 22M11 14.5L8 18.5H3M5.5 10.5L9 7.5L14 9L17 12.5H21", 2.8),
    "charge": fill("M11 4.5L23.5 12L11 19.5L13 12Z") + stroke("M2 12H14", 3) + stroke("M2 6H7M2 18H7", 2.2),
    "stand": disc(7.5, 4, 3)
    + stroke("M7.5 9.5V15M4.5 22L7.5 15L10.5 22M2.5 13L7.5 9.5L12.5 13", 2.8)
    + moved(_SMALL_ARROW, 6.7, 0, -90),
    "melee": moved(pen.SWORD, turn=45),
    "ranged": stroke("M4 3Q22 2 21 20", 2.8)
    + stroke("M4 3L21 20", 1.3)
    + stroke("M4 20L19 5M3 17H7V21", 2.2)
    + fill("M23 1L21.5 9L15 2.5Z"),
    "close_burst": disc(12, 12, 3.4)
    + "".join(moved(fill("M12 .5L15 6.5H9Z"), turn=turn) for turn in range(0, 360, 45)),
    "close_blast": disc(3.8, 12, 3) + fill("M8.5 9.5L19 2Q27 12 19 22L8.5 14.5Q9.7 12 8.5 9.5Z"),
    "area": stroke("M2.5 8V2.5H8M16 2.5H21.5V8M21.5 16V21.5H16M8 21.5H2.5V16") + fill(star(12, 12, 7.5, 3.8, 8)),
    "spell": stroke("M3 21L11.5 12.5", 3.2)
    + fill(star(16, 8, 8, 2.6, 4), star(5.5, 5.5, 3.6, 1.3, 4), star(19, 19.5, 3.4, 1.2, 4)),
    "heal": fill(pen.HEART, "M10.5 8.5h3v3h3v3h-3v3h-3v-3h-3v-3h3Z"),
    "push": fill(box(1.5, 3, 4, 18)) + stroke("M9 12H15", 3.6) + fill("M14 4.5L23 12L14 19.5Z"),
    "pull": fill(box(1.5, 3, 4, 18)) + stroke("M14 12H21.5", 3.6) + fill("M15.5 4.5L6.5 12L15.5 19.5Z"),
    "slide": stroke("M12 5V19M5 12H19")
    + "".join(moved(fill("M12 .5L16.5 6H7.5Z"), turn=turn) for turn in range(0, 360, 90)),
    "teleport": stroke("M5.5 16C-3 19.5 6 22 12 22C18 22 27 19.5 18.5 16", 2.2)
    + fill(star(12, 10, 9, 2.6, 4), star(20, 3.6, 3, 1, 4), star(4, 4, 2.6, 1, 4)),
    "grab": stroke("M8 13V4.5M12 12V2.5M16 12V3.5M20 14V7M8 18L3 12.5", 2.9)
    + fill("M6.5 12H21.4V15Q21.4 23 14 23Q9 23 6.5 18Z"),
    "escape": stroke("M12 7V3H3V21H12V17") + moved(pen.ARROW, 3.4, 0, 0, 0.76),
    "release": fill("M3 11H18V22H3Z", circle(10.5, 16.5, 2)) + stroke("M13.5 11V6.5a4 4 0 0 1 8 0V8", 2.6),
    "defend": moved(stroke(pen.SHIELD), scale=0.92) + fill("M12 2V22Q4 18 4 11V4.5Z"),
    "delay": stroke(circle(12, 12, 9.5) + "M12 6.5V12L16 14.5"),
    "ready": fill(
        "M2 19Q5 16 5 10Q5 3.5 12 3Q19 3.5 19 10Q19 16 22 19Z", "M9 20.5H15Q14.5 23.3 12 23.3Q9.5 23.3 9 20.5Z"
    )
    + disc(12, 2.6, 1.8),
    "action_point": fill(circle(12, 12, 11), star(12, 12.3, 8.3, 3.6, 5)),
    "end_turn": stroke("M20 4V11Q20 15 16 15H9", 3.2) + fill("M1.5 15L10.5 8V22Z"),
    "undo": pen.TURNING_BACK,
    "reaction": fill("M15 .5L3.5 14H10.5L8.5 23.5L20.5 9.5H13.3Z"),
    "opportunity": moved(pen.SWORD, -2.5, 2, 35, 0.82) + fill("M18 8H22.5L21.5 17H19Z") + disc(20.2, 20.5, 2),
    "flank": disc(12, 12, 3.6) + fill("M.5 4.5L7.5 12L.5 19.5Z") + mirrored(fill("M.5 4.5L7.5 12L.5 19.5Z")),
    "first_aid": fill(
        "M3.5 6.5H20.5Q23 6.5 23 9V19.5Q23 22 20.5 22H3.5Q1 22 1 19.5V9Q1 6.5 3.5 6.5Z",
        "M10.3 9.2h3.4v3.3H17v3.4h-3.3V19.2h-3.4v-3.3H7v-3.4h3.3Z",
    )
    + stroke("M8 6.5V3H16V6.5", 2.2),
    "jump": stroke("M2.5 20Q4 4 11 4Q16.5 4 18.7 14", 2.8) + fill("M13.5 14L23.5 11.5L20.5 21.5Z", box(8, 15, 6, 7)),
    "zone": fill("M12 4L24 12L12 20L0 12Z", "M12 7.2L19.2 12L12 16.8L4.8 12Z", "M12 9.4L15.9 12L12 14.6L8.1 12Z")
    + stroke("M2 17L12 23L22 17", 1.8),
    "wall": fill(
        *(box(x, y, 9.7, 5.4) for x in (1.5, 12.8) for y in (2.5, 16.1)),
        box(1.5, 9.3, 4, 5.4),
        box(7, 9.3, 10, 5.4),
        box(18.5, 9.3, 4, 5.4),
    ),
    "summon": stroke(circle(12, 12, 10.4), 2)
    + fill("M12 11Q14.5 11 16.5 15.5Q17 19 12 17.8Q7 19 7.5 15.5Q9.5 11 12 11Z")
    + "".join(disc(x, y, 1.9) for x, y in ((6.4, 11.2), (9.8, 7.4), (14.2, 7.4), (17.6, 11.2))),
    "sustain": stroke("M3 11A9 9 0 0 1 18 5.5M21 13A9 9 0 0 1 6 18.5", 2.8)
    + fill("M22.5 10L14 8.5L21 2Z", "M1.5 14L10 15.5L3 22Z")
    + disc(12, 12, 2.6),
    "choice": stroke("M12 22V14L6 7.5M12 14L18 7.5", 3.2) + fill("M1.5 2L11 3.5L3 11.5Z", "M22.5 2L13 3.5L21 11.5Z"),
}
