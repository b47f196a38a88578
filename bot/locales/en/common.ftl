unit-day = d
unit-percent = { $value }%
unit-dice = { $count }{"\u00A0"}{ $count ->
        [one] die
       *[other] dice
    }
decimal = { $whole }.{ $tenth }
game-time = day { $day }, { $hour }
time-of-day = { $hours }:{ $minutes }
nobody = nobody
no-malus-added = no malus
as-bonus = (bonus)
labelled = { $label }: { $value }
page = page { $page }/{ $pages }

word-normale = normal
word-effort = effort
word-stress = stress
word-combat = combat
word-ration-reduite = Reduced rations
word-language-fr = French
word-language-en = English

origin-book = book
origin-reading = interpretation
origin-house = house rule
origin-table = table rule
origins = book: the game’s rule · interpretation: the book is silent · house rule: Bivouac’s numbers · table rule: changed here

button-why = Why?
button-undo = Undo
button-next = Next turn
button-awake = Catch up awake
button-asleep = Catch up asleep
button-previous = Previous page
button-following = Next page
button-csv = Download as CSV
button-open = Open a campaign
button-create = Create a character
button-drop = Do nothing
example-stats = {" "}{ $option }:{ $example_word }
everyone = all
filename-rules = rules
filename-roster = characters
filename-campaign = campaign
filename-personal = my-data
