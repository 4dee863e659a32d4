"""Icons for the campaign."""

from tools.art.icons.pen import disc, fill, stroke

ICONS = {
    "camp": fill("M12 4L23.5 22H15.5L12 13.5L8.5 22H.5Z") + stroke("M9.8 1.3L12 5L14.2 1.3", 1.8),
    "daily": disc(12, 12, 5.4)
    + stroke(
        "M12 1.5V3.6M12 20.4V22.5M1.5 12H3.6M20.4 12H22.5M4.6 4.6L6 6M18 18L19.4 19.4M4.6 19.4L6 18M18 6L19.4 4.6", 2.6
    ),
    "level": stroke("M4 12L12 4L20 12M4 20.5L12 12.5L20 20.5", 3.8),
    "road": fill("M10.5 .5H13.5V23.5H10.5Z") + fill("M5 3H19L23 6.5L19 10H5Z") + fill("M19 12H5L1 15.5L5 19H19Z"),
}
