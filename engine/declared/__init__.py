"""What a rules file may declare, as data. Keys are French; `bot.files.rules` reads the English ones too."""
