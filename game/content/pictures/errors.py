"""Why a picture cannot be drawn. Each message goes on from the picture's name."""

from game.model.errors import BadInput


class DamagedPicture(BadInput):
    """A picture that cannot be drawn. One that is past a limit raises plain BadInput."""

    def __init__(self, cause: str = "is damaged, or in a format that cannot be drawn. Save it as a PNG.") -> None:
        super().__init__(cause)
