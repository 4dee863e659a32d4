"""Icons for the emblems of built heroes, and for the slots of items."""

from tools.art.icons.pen import box, circle, disc, fill, moved, star, stroke

ICONS = {
    "emblem_star": fill(star(12, 13, 12.5, 5.4, 5)),
    "emblem_moon": fill("M15 1.4A11 11 0 1 0 22.6 15A8.6 8.6 0 0 1 15 1.4Z"),
    "emblem_bolt": fill("M10 0H20L14.5 8.5H21.5L6.5 24L10 13.5H3.5Z"),
    "emblem_leaf": fill("M22.5 1.5Q24 21 7 20L16 8L4.5 17.5Q1 1 22.5 1.5Z") + stroke("M7.5 16.5L2 22", 2.6),
    "emblem_tower": fill("M3 1H7.5V4.5H9.8V1H14.2V4.5H16.5V1H21V9L18 11L19.5 23H14.5V17H9.5V23H4.5L6 11L3 9Z"),
    "emblem_anchor": stroke("M12 6V21M7.5 9.5H16.5M3 14Q4 21.5 12 21.5Q20 21.5 21 14", 3.4) + disc(12, 3.8, 3.6),
    "emblem_key": fill(circle(12, 6.5, 6.5), circle(12, 6.2, 2.4))
    + fill(box(9.8, 12, 4.4, 12))
    + fill(box(13, 15.5, 6, 3.2), box(13, 20.8, 6, 3.2)),
    "emblem_paw": fill("M12 11Q16 11 19 18Q20 23 15.5 22.5Q12 21.2 8.5 22.5Q4 23 5 18Q8 11 12 11Z")
    + "".join(disc(x, y, 3.1) for x, y in ((3.2, 11), (8.3, 4.6), (15.7, 4.6), (20.8, 11))),
    "armor": fill(
        "M8 1.5Q12 6.5 16 1.5L23 5L21 11.5L18.3 10.6L17.5 16H6.5L5.7 10.6L3 11.5L1 5Z", "M6.4 17.8H17.6L19 23H5Z"
    ),
    "implement": stroke("M3 21L13 11", 3.4) + moved(fill(star(12, 12, 8, 2.8, 4)), 4.5, -4.5) + disc(6, 6, 1.7),
    "trinket": stroke(circle(12, 15.5, 6.8), 3) + fill("M8.5 .5H15.5L18 4L12 10L6 4Z"),
    "potion": fill(box(8, 0.5, 8, 3))
    + fill("M9.3 4.8H14.7V8A8 8 0 1 1 9.3 8Z", "M6.8 14.5Q8 10.6 12 10.3Q16 10.6 17.2 14.5Z"),
    "pack": stroke("M8.5 5Q8.5 1.7 12 1.7Q15.5 1.7 15.5 5", 2.2)
    + fill("M7 5H17Q21 5 21 10V20Q21 23 18 23H6Q3 23 3 20V10Q3 5 7 5Z", box(3, 12, 7, 1.8), box(14, 12, 7, 1.8)),
}
