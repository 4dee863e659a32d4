"""Frozen data that every layer speaks."""
