"""Adventures, of which the campaign is one, and a party's run through one. `play` has the rules of a run."""
