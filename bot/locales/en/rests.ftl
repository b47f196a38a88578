## Interruptions

title-interrupt = Interrupted at { $at_hour }
word-kind-interrupt = interruption
event-went-back = { $activity ->
        [watch] 👁️ On watch at that moment.
        [pause] ⏰ Pause cut short by { $lost_time }.
       *[sleep] ⏰ Night cut short by { $lost_time }.
    }
why-rest-kept = What still counts of their rest, from { $from_hour } to { $to_hour }:
why-back-for-watch = Their night had already been played: it is taken up again at { $back_hour }, for their watch.
cause-went-back = rest taken back
refusal-nobody-rests = Nobody is asleep or pausing, and a turn can’t be interrupted. For danger: `{ -mj-situation }`. To take a turn back: `{ -annuler }`.
refusal-rest-is-over = No rest runs past that time ({ $at_clock }). Give an `{ -option-heure }` that falls within the rest.
refusal-before-the-rest = { $name }’s rest only begins later ({ $began_clock }). Type `{ -option-heure }:{ $began_hour }` or later, or leave this name out of `{ -option-personnages }`.
refusal-before-the-first-day = It has never been { $asked_hour } yet. Give an `{ -option-heure }` that falls within the rest.
refusal-rest-changed = Another action has changed { $name } since their rest. Find it in `{ -journal }` and undo it, or leave this name out of `{ -option-personnages }`.
refusal-too-spent-to-wake = Nothing can wake { $name } yet. Let time pass with `{ -dormir }`, or change their gauge with `{ -mj-jauge }`.

## The collapsed

event-unconscious = 💤 Unconscious: the GM acts for them.
refusal-collapsed-cannot-act = { $name } is asleep from exhaustion and can’t act. Type `{ -dormir }`, or ask the GM.
