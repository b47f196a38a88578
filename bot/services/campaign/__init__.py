"""Running a campaign: its options, rules, board, reminders and exports."""
