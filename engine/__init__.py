"""The game, with no Discord, SQL, real clock or prose."""
