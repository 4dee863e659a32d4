"""`bloodied campaign`."""

from game.cli.play import run_window, start_adventure


def campaign(*, seed: int | None = None, difficulty: str | None = None) -> int:
    """Start the campaign, or go on with a run. With an option, it goes straight to a new run's party.

    Parameters
    ----------
    seed
        Fixes the party, the roads and the dice, so that the same choices give the same run.
    difficulty
        mild, standard (the default) or harsh.
    """
    from game.campaign.adventure import CAMPAIGN, bundled_adventures
    from game.ui.screens.campaign.runs import RunsScreen

    if seed is None and difficulty is None:
        return run_window(lambda app: app.push(RunsScreen(app)))
    return start_adventure(bundled_adventures()[CAMPAIGN], seed, difficulty)
