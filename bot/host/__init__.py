"""What a host runs: the process around the bot, and its upkeep."""
