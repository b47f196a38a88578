check-export = Valid export. Rules: { $ruleset_word }; characters: { $characters }; actions in the journal: { $entries }.
check-rules = Valid rules file, for { $ruleset_word }. { $changed ->
        [yes] It changes:
       *[no] It changes nothing in the original rules.
    }
check-roster = Valid roster, for { $ruleset_word }: { $count } { $count ->
        [one] character
       *[other] characters
    }.
check-update-only = without { $stat_words }, this character must already exist
check-house-rules-refused = In the file given to --regles:

demo-player = Player { $number }
demo-campaign = Wolf Pass
demo-story = The snow has stopped. The pass is a four-hour walk away, and something is following your tracks.
demo-ready =
    The Bivouac demo is ready: { $url }

    Three things to try:
      1. As the GM, click “Next turn”, then “Why?”.
      2. As Player 1, type /dormir, then /etat and /courbe.
      3. As the GM, type /mj jauge personnages:Nadia jauge:fatigue valeur:+30, then /annuler.

    Ctrl+C stops the demo; nothing is kept.
