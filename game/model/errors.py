"""The two things that a user can get wrong, each with a message fit to show them."""


class BadInput(Exception):
    """A file or an argument cannot be used. The message says where the fault is, and why."""


class Illegal(Exception):
    """The rules do not allow a command. The message says why, in a few words."""
