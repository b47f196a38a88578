refusal-expression-advantage = Pour l’avantage, écris `2d20kh` ; pour le désavantage, `2d20kl`. Si ce n’est qu’un commentaire, mets `#` devant.
refusal-expression-split = « { $text } » ne serait pas compté. Écris tout le calcul d’abord, puis le commentaire après `#` : `1d20+5 # attaque`.
refusal-expression-comparison = Une comparaison porte sur le total, une seule fois, avec un nombre à la fin. Écris par exemple `2d6+1>=7`.
refusal-expression-keeps-nothing = « { $text } » ne garderait aucun dé. Écris `4d6d1` pour écarter le plus bas, ou `2d6+1d8` pour additionner.
refusal-label-too-long = Le commentaire d’un jet compte au plus { $most } caractères : raccourcis-le.
refusal-difficulty-twice = Ce jet a déjà une comparaison. Retire-la, ou retire `{ -option-difficulte }`.
refusal-code-not-a-sum = Un code de dé ne peut que s’additionner et viser un minimum : `3D+2+1D>=15`. Pour un jet sans joker, écris les faces : `3d6*2`.

event-roll-label = 💬 { $label }
event-code-carried = { $typed } vaut { $pool_code } : trois points font un dé.
event-expression-compared = 🎲 { $expression } : { $dice }{ $dropped_count ->
        [0] {""}
       *[other] {" "}~~{ $dropped_dice }~~
    } → **{ $total }**, pour { $sign } { $target } : { $outcome ->
        [success] **réussite**
       *[failure] **échec**
    }
title-modified-test = Test : { $stat_word } { $modifier }
brief-modified-test = {""}
event-lacks-stat = ⏸️ Pas de jet ({ $stat_word } manque).
refusal-modifier-needs-points = Ici, un modificateur se compte en points : écris par exemple `{ $stat_word }+2`.
option-avantage = True : garder le meilleur de deux jets ; False : le pire
refusal-value-after-test = Pour lancer cette valeur, écris `{ -option-test }:{ $name } { -option-valeur }:{ $text }` ; pour un modificateur, mets `+` ou `-` devant.
