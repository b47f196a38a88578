"""The files that people hand to the bot or get from it. No Discord and no SQL."""
