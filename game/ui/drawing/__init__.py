"""Colors, text, shapes, pictures and layout."""
