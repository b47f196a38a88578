"""Playing what a rules file declares."""
