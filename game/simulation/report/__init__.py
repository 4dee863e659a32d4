"""One self-contained HTML page about a series of battles."""

from game.simulation.report.heat import Backdrop, Frame
from game.simulation.report.page import report_page

__all__ = ["Backdrop", "Frame", "report_page"]
