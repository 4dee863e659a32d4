"""A program that reads an SVG from standard input, and writes it as a PNG. To start quickly, it imports only resvg.

Its arguments are the folder that holds resvg, how many pixels it has to hold, and a font file if there is text.
"""

import sys

_SPARE_BYTES = 1 << 30
_BYTES_TO_A_PIXEL = 32
_DOTS_TO_AN_INCH = 90  # as in Tiled
_FAMILY = "Source Sans Pro"


def main(packages: str, pixels: str, font: str) -> None:
    if sys.platform == "linux":
        import resource

        most, (allowed, _) = _SPARE_BYTES + _BYTES_TO_A_PIXEL * int(pixels), resource.getrlimit(resource.RLIMIT_AS)
        if not 0 <= allowed <= most:
            resource.setrlimit(resource.RLIMIT_AS, (most, most))
    sys.path.append(packages)
    import resvg_py

    try:
        # resvg leaves out text that it has no font for, so the game's font stands in for any that is missing.
        png = resvg_py.svg_to_bytes(
            sys.stdin.buffer.read().decode(),
            dpi=_DOTS_TO_AN_INCH,
            resources_dir=packages,
            skip_system_fonts=not font,
            font_files=[font] if font else None,
            font_family=_FAMILY,
            serif_family=_FAMILY,
            sans_serif_family=_FAMILY,
        )
    except ValueError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(bytes(png))


if __name__ == "__main__":
    main(*sys.argv[1:])
