"""Describes powers and statuses. The words come from the data, so they cannot disagree with it."""
