"""The rule sets, and the Protocol that they meet."""
