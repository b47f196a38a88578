"""What moves the game: time, rolls, scenes and undo."""
