"""Icons for the board, the cards and the menus."""

from tools.art.icons import pen
from tools.art.icons.pen import box, circle, disc, fill, mirrored, moved, stroke

_CHEVRON = stroke("M8.5 3.5L17 12L8.5 20.5", 3.4)
_STEP = fill("M3 3L16.5 12L3 21Z", box(17, 3, 4, 18))
_SABER = fill("M12 -3L13.9 .5V19H10.1V.5Z") + stroke("M8.8 20H15.2M12 20V25", 2.2)
_PAGE = fill("M1 4Q7 2.5 11 6V21.5Q7 18 1 19.5Z")
_COG_TEETH = "".join(moved(fill("M10 1H14L14.7 5.5H9.3Z"), turn=turn) for turn in range(0, 360, 45))

ICONS = {
    "cover": disc(12, 5, 3.8)
    + fill(box(1.5, 10.5, 9.7, 5), box(12.8, 10.5, 9.7, 5), box(1.5, 17, 4, 5), box(7, 17, 10, 5), box(18.5, 17, 4, 5)),
    "hazard": fill("M1 22V19L4.5 7L8 17L12 2L16 17L19.5 7L23 19V22Z"),
    "fall": fill("M1 9H9L7 14L9 17L7 23H1Z") + stroke("M8 3.5Q17 3 17 15", 2.8) + fill("M11 14H23L17 22.5Z"),
    "lock": stroke("M7.5 11V7A4.5 4.5 0 0 1 16.5 7V11", 2.8)
    + fill(
        "M5 10H19Q21 10 21 12V21Q21 23 19 23H5Q3 23 3 21V12Q3 10 5 10Z", "M10.8 16.4A2.4 2.4 0 1 1 13.2 16.4V20H10.8Z"
    ),
    "door": fill(
        "M4.5 23V9Q4.5 1 12 1Q19.5 1 19.5 9V23Z", circle(15.3, 13.5, 1.8), box(6.5, 8, 5, 1.8), box(6.5, 17, 5, 1.8)
    ),
    "exit": fill("M1 4L10 .5V23.5L1 20Z", circle(7, 12, 1.3))
    + stroke("M13 12H18", 3.4)
    + fill("M16 5.5L24 12L16 18.5Z"),
    "arrival": stroke("M12 2V9", 4) + fill("M5 8H19L12 17Z") + stroke("M4.5 15Q-1 22 12 22Q25 22 19.5 15", 2.4),
    "trap": fill("M1 10Q2 1.5 12 1.5Q22 1.5 23 10L19.5 7L17 11.5L14.5 6.5L12 11.5L9.5 6.5L7 11.5L4.5 7Z")
    + fill("M1 12.5L7 17.5L9.5 13L12 17.5L14.5 13L17 17.5L23 12.5Q22 22.5 12 22.5Q2 22.5 1 12.5Z"),
    "use": stroke("M11 18L17.5 6", 2.8) + disc(18, 5, 4) + fill("M1 23V20H4Q4 13.5 11 13.5Q18 13.5 18 20H21V23Z"),
    "danger": moved(_SABER, turn=45) + moved(_SABER, turn=-45),
    "shield": fill(pen.SHIELD),
    "dice": fill(pen.ROUNDED_SQUARE, *(circle(x, y, 2) for x, y in ((7, 7), (17, 7), (12, 12), (7, 17), (17, 17)))),
    "hourglass": stroke("M4.5 2.5H19.5M4.5 21.5H19.5")
    + stroke("M6.5 3Q6.5 9 11 12Q6.5 15 6.5 21M17.5 3Q17.5 9 13 12Q17.5 15 17.5 21", 2)
    + fill("M8 7H16L12 12.5Z", "M7 21L12 15.5L17 21Z"),
    "flag": stroke("M4.5 2.5V22") + fill("M5 3H22L17.5 8.5L22 14H5Z"),
    "menu": stroke("M3.5 5H20.5M3.5 12H20.5M3.5 19H20.5", 3),
    "settings": stroke(circle(12, 12, 5.8), 4.4) + _COG_TEETH,
    "save": fill("M2 2H18L22 6V22H2Z", box(6, 4, 10, 5), circle(12, 15.5, 3.4)),
    "play": fill("M5 2.5L21.5 12L5 21.5Z"),
    "pause": fill(box(4.5, 3, 5.5, 18), box(14, 3, 5.5, 18)),
    "step_back": mirrored(_STEP),
    "step_forward": _STEP,
    "person": pen.PERSON,
    "computer": fill(
        "M5 7H19Q22 7 22 10V19Q22 22 19 22H5Q2 22 2 19V10Q2 7 5 7Z",
        circle(8, 13, 2.3),
        circle(16, 13, 2.3),
        box(8, 17.5, 8, 1.8),
    )
    + stroke("M12 7V3", 2)
    + disc(12, 2.8, 2),
    "map": fill("M1 5.5L7.5 3V18.5L1 21Z", "M9 3L15 5.5V21L9 18.5Z", "M16.5 5.5L23 3V18.5L16.5 21Z"),
    "book": _PAGE + mirrored(_PAGE),
    "keys": fill(
        "M3 5H21Q23.5 5 23.5 7V18Q23.5 20 21 20H3Q.5 20 .5 18V7Q.5 5 3 5Z",
        *(box(x, 8.5, 3, 3) for x in (3.3, 8.1, 12.9, 17.7)),
        box(6, 14.5, 12, 2.6),
    ),
    "warning": fill(
        "M10.5 2.5Q12 .5 13.5 2.5L23 20Q23.7 22 21.5 22H2.5Q.3 22 1 20Z",
        "M10.4 8H13.6L13.1 15H10.9Z",
        circle(12, 18.3, 1.7),
    ),
    "check": stroke("M3.5 13L9.5 19L20.5 5.5", 3.6),
    "cross": stroke("M5 5L19 19M19 5L5 19", 3.6),
    "plus": stroke("M12 4V20M4 12H20", 3.6),
    "minus": stroke("M4 12H20", 3.6),
    "left": mirrored(_CHEVRON),
    "right": _CHEVRON,
    "hint": fill("M8.5 16.5Q8.5 14.5 6.5 12.5A7 7 0 1 1 17.5 12.5Q15.5 14.5 15.5 16.5Z")
    + stroke("M9.5 19.2H14.5M10.8 22.4H13.2", 2.2),
    "graph": stroke("M2.5 2.5V21.5H22", 2.4) + stroke("M7 15.5L11.5 8.5L15.5 13L21 4.5", 2.8),
    "eye": fill("M.5 12Q12 -3.5 23.5 12Q12 27.5 .5 12Z", circle(12, 12, 5.2), circle(12, 12, 2.8)),
}
