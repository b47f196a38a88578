## Interruptions

title-interrupt = Interruption à { $at_hour }
word-kind-interrupt = interruption
event-went-back = { $activity ->
        [watch] 👁️ De garde à ce moment.
        [pause] ⏰ Pause écourtée de { $lost_time }.
       *[sleep] ⏰ Nuit écourtée de { $lost_time }.
    }
why-rest-kept = Ce qui compte encore de son repos, de { $from_hour } à { $to_hour } :
why-back-for-watch = Sa nuit était déjà jouée : elle est reprise à { $back_hour }, pour sa garde.
cause-went-back = temps de repos repris
refusal-nobody-rests = Personne ne dort ni ne fait de pause, et un tour ne s’interrompt pas. Pour un danger : `{ -mj-situation }`. Pour reprendre un tour : `{ -annuler }`.
refusal-rest-is-over = Aucun repos ne va au-delà de ce moment ({ $at_clock }). Donne une `{ -option-heure }` qui tombe pendant le repos.
refusal-before-the-rest = Le repos de { $name } ne commence qu’après ({ $began_clock }). Écris `{ -option-heure }:{ $began_hour }` ou plus tard, ou retire ce nom de `{ -option-personnages }`.
refusal-before-the-first-day = Il n’a encore jamais été { $asked_hour }. Donne une `{ -option-heure }` qui tombe pendant le repos.
refusal-rest-changed = Une autre action a changé { $name } depuis son repos. Retrouve-la dans `{ -journal }` et annule-la, ou retire ce nom de `{ -option-personnages }`.
refusal-too-spent-to-wake = Rien ne peut encore réveiller { $name }. Laisse passer du temps avec `{ -dormir }`, ou change sa jauge avec `{ -mj-jauge }`.

## The collapsed

event-unconscious = 💤 Sans connaissance : le MJ agit à sa place.
refusal-collapsed-cannot-act = { $name } dort d’épuisement et ne peut rien faire. Tape `{ -dormir }`, ou demande au MJ.
