"""The systems that change a battle, one module for each part of play."""
