"""What a table can do. Each action takes a `Play` and its targets, and returns its report's headline."""
