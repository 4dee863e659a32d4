"""The rule sets, and the protocol that they implement."""
