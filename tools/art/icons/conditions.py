"""Icons for what ails or aids a creature."""

from tools.art.icons import pen
from tools.art.icons.pen import box, circle, disc, fill, moved, star, stroke

ICONS = {
    "blinded": stroke(pen.LIDS, 2) + disc(12, 12, 3) + stroke("M4 21L20 3", 3),
    "confused": stroke("M6.5 8C6.5 1 17.5 1 17.5 7.5C17.5 11.5 12 11.5 12 15", 3.4) + disc(12, 20.8, 2.2),
    "dazed": stroke("M12 12.5a2.3 2.3 0 0 1 4.6 0a4.8 4.8 0 0 1 -9.6 0a7.3 7.3 0 0 1 14.6 0M2.2 13Q2.5 22 13 22"),
    "enervated": fill("M3.8 15V4.5L6.5 1L9.2 4.5V15Z")
    + stroke("M2.2 16H10.8M6.5 16V22", 2.8)
    + moved(pen.ARROW, 5.8, 0, 90, 0.8),
    "helpless": disc(12, 9, 3.4) + stroke("M3.5 3.5L5 12.5L12 15.5L19 12.5L20.5 3.5", 2.8) + fill(box(8, 14, 8, 9)),
    "immobilized": stroke(circle(12, 4.5, 2.5), 2)
    + stroke("M12 7V21M7.5 10.5H16.5M3.5 15Q5 21.5 12 21.5Q19 21.5 20.5 15", 2.6)
    + fill("M1 18L2.5 12L7.5 16Z M23 18L21.5 12L16.5 16Z"),
    "invisible": stroke("M4 21V10A8 8 0 0 1 20 10V21L16 18L12 21L8 18Z", 2.2)
    + disc(9, 10.5, 1.7)
    + disc(15, 10.5, 1.7),
    "marked": stroke(circle(12, 12, 7.5) + "M12 1.5V7M12 17V22.5M1.5 12H7M17 12H22.5") + disc(12, 12, 2.2),
    "ongoing": fill(
        "M12 23C2 23 2 13 6.5 8L8.5 11Q8 4 14 1Q13.5 6 17.5 9.5C22 14 21 23 12 23Z",
        "M12 21C7.5 21 8 16.5 12.5 13C12.5 16 18 20 12 21Z",
    ),
    "prone": disc(4.2, 15, 3.2)
    + stroke("M10 16H15L18 13L22 17", 3.4)
    + stroke("M2 21.5H22", 2)
    + fill("M7 4H10V1H14V4H17L12 10Z"),
    "slowed": fill(circle(9.5, 11, 7.5), circle(9.5, 11, 4), circle(9.5, 11, 2))
    + stroke("M2 20H16Q20 20 20 13V11", 3)
    + stroke("M20 11L18 6M20 11L22.5 6", 1.6),
    "staggered": stroke(circle(12, 12, 10.2), 2)
    + stroke("M6.5 7.5L10 11M10 7.5L6.5 11M14 7.5L17.5 11M17.5 7.5L14 11M7 16.5L9.5 15L12 17L14.5 15L17 16.5", 1.8),
    "stunned": fill(star(8, 9, 8, 3.6, 5), star(18.5, 16.5, 5.5, 2.5, 5))
    + fill(star(19, 5, 3.6, 1.4, 4), star(7, 20.5, 3.2, 1.3, 4)),
    "surprised": fill("M9 1.5H15L13.7 15.5H10.3Z")
    + disc(12, 20.3, 2.5)
    + stroke("M2.5 5L5.5 8M21.5 5L18.5 8M2 13H5M22 13H19", 2.2),
    "unconscious": stroke("M2.5 10H12L2.5 21H12", 3) + stroke("M15 3H21.5L15 11H21.5"),
    "running": stroke("M8 5L14 12L8 19M15.5 5L21.5 12L15.5 19", 3) + stroke("M1.5 12H8M1.5 8H4M1.5 16H4", 2),
    "grabbed": moved(
        stroke("M3 8H9.5a4 4 0 0 1 0 8H3a4 4 0 0 1 0 -8Z", 2.6) + stroke("M14.5 8H21a4 4 0 0 1 0 8H14.5M8 12H18", 2.6),
        turn=-45,
        scale=0.95,
    ),
    "pinned": moved(fill("M7 0H17V3L15 4V10L19 13V15H13.3L12 25L10.7 15H5V13L9 10V4L7 3Z"), turn=35, scale=0.9),
    "dying": fill(
        "M11 20.5C5 16 1 13 1 8.3C1 2.5 8 1 10.5 5L8 10L12 13L9.5 16Z",
        "M13.5 21L12.5 16.5L15.5 12.5L11.5 9.3L13.5 5C17 1 23 3 23 8.3C23 13 19 16.5 13.5 21Z",
    ),
    "dead": fill(
        "M6.5 22V18Q2 16 2 10.5C2 -1.5 22 -1.5 22 10.5Q22 16 17.5 18V22H14.7V19H13.2V22H10.8V19H9.3V22Z",
        circle(7.8, 11, 2.8),
        circle(16.2, 11, 2.8),
        "M12 13.5L13.5 16.5H10.5Z",
    ),
    "bloodied": fill(pen.DROP, "M6.5 15H8.5Q8.7 18.3 12 18.5V20.5Q6.7 20.2 6.5 15Z"),
    "regeneration": stroke("M20.5 16A9.4 9.4 0 1 1 18.5 5.2", 2.2) + fill("M23 9.5L15.5 8L21.5 2Z") + fill(pen.PLUS),
    "boon": stroke("M4 11L12 3.5L20 11M4 20.5L12 13L20 20.5", 3.6),
    "bane": stroke("M4 13L12 20.5L20 13M4 3.5L12 11L20 3.5", 3.6),
    "aura": disc(12, 12, 3)
    + stroke(circle(12, 12, 6.2), 1.6)
    + "".join(moved(stroke("M9.5 2Q12 1.3 14.5 2", 2), turn=turn) for turn in range(0, 360, 60)),
    "temporary_hp": moved(stroke(pen.HEART), scale=0.92) + moved(fill(pen.PLUS), y=-0.2, scale=0.72),
    "leader": fill("M1.5 5.5L7.5 11L12 2.5L16.5 11L22.5 5.5L20 17H4Z", box(4, 18.7, 16, 3)),
    "off_guard": moved(fill("M11.5 1.5L9 8L13 12L9.5 16L11.5 23Q3 19 3 11V4Q7.5 4 11.5 1.5Z"), -1.3, 0, -7)
    + moved(fill("M12.5 1.5Q16.5 4 21 4V11Q21 19 12.5 23L10.5 16L14 12L10 8Z"), 1.3, 0, 7),
    "stance": disc(11, 4, 3.1)
    + stroke("M11 9V14.5M3 22L6 16L11 14.5L17.5 16L19 22M4 7L6 11L11 9.5L17 10.5L21.5 7.5", 3),
    "form": fill(
        "M2.5 1L9 6H15L21.5 1L22 13L15 22.5H9L2 13Z",
        "M5.5 10.5L10.5 12.5L8 14.5Z",
        "M18.5 10.5L13.5 12.5L16 14.5Z",
        "M9.8 17.5H14.2L12 20.3Z",
    ),
}
