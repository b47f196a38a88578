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
demo-steps =
    Three things to try (the Viewing as menu changes your role; pick a command from the list, then click ➤):
    1. As the GM, click “{ button-next }”, then “{ button-why }”: the dice, and their sum.
    2. As Player 1, type /dormir then /courbe: Karl’s night, and his fatigue in a picture.
    3. As the GM, click “{ button-undo }” under that night, then type /etat: it is gone, and you see what follows the party.
demo-ready =
    The Bivouac demo is ready: { $url }

    { demo-steps }

    Ctrl+C stops the demo; nothing is kept.
