"""The pictures of creatures, drawn from parts."""
