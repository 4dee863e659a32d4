"""The screens of a run, of the campaign or of any adventure. The rules are all in `game.campaign`."""
