"""Reads what people write: creatures and powers in TOML, and maps in Tiled."""
