"""The pictures that a map names. They are measured here, and decoded by whoever draws the map."""

import base64
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.pictures import DamagedPicture, Source, measure_picture, picture_name
from game.content.pictures.limits import Size, check_pixels
from game.content.tiled.attributes import color
from game.content.tiled.documents import Sources
from game.content.tiled.model import Picture
from game.model.errors import BadInput


class Pictures:
    """Measures each picture once, and holds them all to the limit on their pixels."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._sizes: dict[Source, Size | None] = {}
        self._pixels = 0

    def of(self, parent: Element, referrer: Path, needed: bool = True) -> Picture | None:
        """Returns the picture in an element's `image`. One that is missing or damaged is reported."""
        image = parent.find("image")
        source = None if image is None else self._source(image, referrer, needed)
        if image is None or source is None:
            return None
        size = self.measure(source, referrer, needed)
        return Picture(source, *size, color("#" + image.get("trans", "").removeprefix("#"))) if size else None

    def measure(self, source: Source, referrer: Path, needed: bool = True) -> Size | None:
        """Returns a picture's size, or reports that it is damaged and returns None."""
        if source not in self._sizes:
            self._sizes[source] = None
            try:
                self._sizes[source] = width, height = measure_picture(source)
            except DamagedPicture as error:
                (self._sources.problems if needed else self._sources.notes).append(f"{referrer.name}: {error}")
            else:
                self._pixels += width * height
                check_pixels(self._pixels, picture_name(source))
        return self._sizes[source]

    def _source(self, image: Element, referrer: Path, needed: bool) -> Source | None:
        reference = image.get("source", "")
        if reference and not reference.startswith("data:"):
            return self._sources.find(reference, referrer, "picture", needed)
        try:
            return base64.b64decode(reference.partition(",")[2] or image.findtext("data", "")) or None
        except ValueError:
            raise BadInput("an embedded picture is not valid base64.") from None
