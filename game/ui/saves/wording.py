"""A save in a few words. The menu uses these, so they need no engine."""

from datetime import datetime

from game.saves.envelope import Heading


def progress(heading: Heading) -> str:
    if heading.round is None:
        return "Ended before it began" if heading.over else "Deploying"
    reached = f"round {heading.round}" if heading.round else "surprise round"
    return f"Ended in {reached}" if heading.over else reached.capitalize()


def when(saved: datetime) -> str:
    """In local time."""
    then = saved.astimezone()
    days_ago = (datetime.now().astimezone().date() - then.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days_ago, f"{then:%b} {then.day}, {then.year}")
    return f"{day}, {then:%H:%M}"
