# Plain spaces before : ; ? ! % and inside « » become no-break spaces when the file is read.

unit-day = j
unit-percent = { $value } %
unit-dice = { $count }{"\u00A0"}{ $count ->
        [one] dé
       *[other] dés
    }
decimal = { $whole },{ $tenth }
game-time = jour { $day }, { $hour }
time-of-day = { $hours }h{ $minutes }
nobody = personne
no-malus-added = sans malus
as-bonus = (bonus)
labelled = { $label } : { $value }
page = page { $page }/{ $pages }

word-normale = normale
word-effort = effort
word-stress = stress
word-combat = combat
word-ration-reduite = Ration réduite
word-language-fr = français
word-language-en = anglais

origin-book = livre
origin-reading = interprétation
origin-house = règle maison
origin-table = règle de la table
origins = livre : la règle du jeu · interprétation : le livre se tait · règle maison : les chiffres de Bivouac · règle de la table : changée ici

button-why = Pourquoi ?
button-undo = Annuler
button-next = Tour suivant
button-awake = Rattraper éveillé
button-asleep = Rattraper endormi
button-previous = Page précédente
button-following = Page suivante
button-csv = Télécharger en CSV
button-open = Ouvrir une campagne
button-create = Créer un personnage
button-drop = Ne rien faire
example-stats = {" "}{ $option }:{ $example_word }
everyone = tous
filename-rules = regles
filename-roster = personnages
filename-campaign = campagne
filename-personal = mes-donnees
