check-export = Export valide. Règles : { $ruleset_word } ; personnages : { $characters } ; actions au journal : { $entries }.
check-rules = Fichier de règles valide, pour { $ruleset_word }. { $changed ->
        [yes] Il change :
       *[no] Il ne change rien aux règles d’origine.
    }
check-roster = Liste valide, pour { $ruleset_word } : { $count } { $count ->
        [one] personnage
       *[other] personnages
    }.
check-update-only = sans { $stat_words }, ce personnage doit déjà exister
check-house-rules-refused = Dans le fichier de --regles :

demo-player = Joueur { $number }
demo-campaign = Le col du Loup
demo-story = La neige a cessé. Le col est à quatre heures de marche, et quelque chose suit vos traces.
demo-ready =
    La démo de Bivouac est prête : { $url }

    Trois choses à essayer :
      1. En MJ, cliquer sur « Tour suivant », puis sur « Pourquoi ? ».
      2. En Joueur 1, taper /dormir, puis /etat et /courbe.
      3. En MJ, taper /mj jauge personnages:Nadia jauge:fatigue valeur:+30, puis /annuler.

    Ctrl+C arrête la démo ; rien n’est gardé.
