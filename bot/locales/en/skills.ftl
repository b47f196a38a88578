option-competences = For example: Shooting (Dexterity) 5D; -Shooting removes one
option-sans = GM: sleep, food, water that they do without; or nothing
word-need-sommeil = sleep
word-need-nourriture = food
word-need-eau = water
note-without = 🤖 Does without: { $need_words }.
tag-without = does without { $need_words }
change-needs-set = { $count ->
        [0] Has every need again.
       *[other] Does without: { $need_words }.
    }
event-needs-set = 🤖 { change-needs-set }
event-stats-skipped = ⏭️ Not in these rules: { $stat_names }.
refusal-trait-mistyped = I don’t know “{ $text }”. Did you mean { $stat_word }? Correct that word, or remove it.
refusal-needs-unreadable = I can’t read “{ $text }”. Type `sleep`, `food`, `water`, several of them, or `nothing`.
refusal-skills-unreadable = I can’t read “{ $text }”. Type the name, its stat in brackets, then the value: `Shooting ({ $stat_word }) { $example }`.
refusal-skill-stat-unknown = “{ $text }” is not a stat. Choose from: { $known_words }.
refusal-skill-value = { $name }: “{ $text }” won’t do. Give a value from { $low } to { $high }.
refusal-skill-unknown = This sheet has no skill “{ $text }”: `{ -etat }` shows them.
refusal-skill-is-a-stat = { $name } is a stat: give it in `{ -option-caracs }`.
refusal-too-many-skills = A sheet has at most { $most } skills. Remove one with `{ -option-competences }:-Name`.
note-skills = 🎯 { $skills }
word-need-none = nothing
tag-skill-removed = { $stat_word } removed
refusal-skill-needs-stat = A new skill needs its stat. Type `{ $name } ({ $stat_word }) { $example }`, for example.
