option-competences = Par exemple : Tir (Adresse) 5D, Discrétion (Agilité) 4D+1 ; -Tir en retire une
option-sans = MJ : sommeil, nourriture, eau dont il se passe ; ou rien
word-need-sommeil = sommeil
word-need-nourriture = nourriture
word-need-eau = eau
note-without = 🤖 Se passe de : { $need_words }.
tag-without = sans { $need_words }
change-needs-set = { $count ->
        [0] A de nouveau tous les besoins.
       *[other] Se passe de : { $need_words }.
    }
event-needs-set = 🤖 { change-needs-set }
event-stats-skipped = ⏭️ Sans objet dans ces règles : { $stat_names }.
refusal-trait-mistyped = Je ne connais pas « { $text } ». Voulais-tu dire { $stat_word } ? Corrige ce mot, ou retire-le.
refusal-needs-unreadable = Je ne comprends pas « { $text } ». Écris `sommeil`, `nourriture`, `{ -option-eau }`, plusieurs d’entre eux, ou `rien`.
refusal-skills-unreadable = Je ne comprends pas « { $text } ». Écris le nom, la caractéristique entre parenthèses, puis la valeur : `Tir ({ $stat_word }) { $example }`.
refusal-skill-stat-unknown = « { $text } » n’est pas une caractéristique. Choisis parmi : { $known_words }.
refusal-skill-value = { $name } : « { $text } » ne convient pas. Donne une valeur de { $low } à { $high }.
refusal-skill-unknown = Aucune compétence « { $text } » sur cette fiche : `{ -etat }` les montre.
refusal-skill-is-a-stat = { $name } est une caractéristique : donne-la dans `{ -option-caracs }`.
refusal-too-many-skills = Une fiche compte au plus { $most } compétences. Retires-en une avec `{ -option-competences }:-Nom`.
note-skills = 🎯 { $skills }
word-need-none = rien
tag-skill-removed = sans { $stat_word }
refusal-skill-needs-stat = Une nouvelle compétence a besoin de sa caractéristique. Écris par exemple `{ $name } ({ $stat_word }) { $example }`.
