"""The one way to measure and to decode a user's picture: a tileset's, an image layer's or a creature's figure.

Both open the picture with the same code, which tells its format by its contents and holds it to the limits.
Nothing here imports Pillow until a picture needs it.
"""

from game.content.pictures.errors import DamagedPicture
from game.content.pictures.loading import Source, decode_figure, decode_picture, measure_picture, picture_name

__all__ = ["DamagedPicture", "Source", "decode_figure", "decode_picture", "measure_picture", "picture_name"]
