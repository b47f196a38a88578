refusal-command-outdated = This command has just changed, and nothing was played. Restart Discord, then try again; if it persists, tell whoever hosts the bot.
refusal-member-not-here = That person is not on this server: pick a member from the list.
