"""Icons for what lies on a zone's ground."""

from tools.art.icons.pen import DROP, circle, disc, fill, moved, star, stroke

ICONS = {
    "acid": moved(fill(DROP), -4, -3, scale=0.62)
    + moved(fill(DROP), 6, 0, scale=0.42)
    + stroke("M2 21Q5 18 8.5 21T15.5 21T22 21", 2.4),
    "cold": "".join(moved(stroke("M12 12V1.5M8.5 3.5L12 6.5L15.5 3.5", 2), turn=turn) for turn in range(0, 360, 60)),
    "force": stroke("M12 2L20.7 7V17L12 22L3.3 17V7Z", 2.6) + disc(12, 12, 3.2),
    "poison": stroke(circle(9, 15, 6.5), 2.6) + stroke(circle(18, 6, 3.6), 2.2) + disc(7, 3.5, 2) + disc(20.5, 16, 2),
    "radiant": fill(star(12, 12, 12, 5.5, 8)),
    "thunder": disc(4, 12, 2.8) + stroke("M9 7Q13 12 9 17M13.5 4Q20 12 13.5 20M18.5 2Q27 12 18.5 22", 2.4),
    "brush": fill("M8 23Q7 13 0 8Q8 9 10.5 16Q9 7 12 0Q15.5 7 13.8 16Q17 8 24 7Q17 13 16 23Z"),
    "difficult": fill(
        "M1 22L2.5 14L8 11L13 15L14 22Z", "M15.5 22L16 17L20 15.5L23 18.5V22Z", "M11 8L14 3L19 3.5L21 9L16 12Z"
    ),
}
