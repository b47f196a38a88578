word-ruleset-empire = Empire Galactique
word-example-empire = Strength 8, Endurance 7
choice-regles-empire = empire: sleep, effort and fasting from Empire Galactique
help-empire =
    You pass a test by rolling low, so a malus **adds** dice.
    Lost sleep, effort with no `{ -pause }` and fasting add dice to physical tests.

word-force = Strength
word-habilete = Dexterity
word-intelligence = Intelligence
word-charme = Charm
word-physique = Physical tests
word-mental = Mental tests
word-sommeil-perdu = Lost sleep
word-sommeil-perdu-0 = Fresh
word-sommeil-perdu-1 = Weary
word-sommeil-perdu-2 = Drowsy
word-sommeil-perdu-3 = Exhausted
word-jauge-effort = Effort
word-effort-1 = Winded
word-effort-2 = Overworked
word-effort-3 = Spent
word-jeun = Fasting
word-jeun-1 = Hungry
word-jeun-2 = Weak
word-jeun-3 = Starving

event-empire-roll = 🎲 { $count } { $count ->
        [one] die
       *[other] dice
    }{ $extra_signed ->
        [0] {""}
       *[other] {" "}(difficulty { $asked }, { $extra_signed } for condition)
    }: { $dice } = **{ $total }**, needing { $target } or less ({ $stat_word } { $base }{ $skill ->
        [0] {""}
       *[other] {" "}+ skill { $skill }
    }{ $mod ->
        [0] {""}
       *[other] {" "}− MOD { $mod }
    }): { $outcome ->
        [success] **success**
       *[failure] **failure**
    }
event-too-many-dice = ⚠️ More than { $most } dice: the GM decides whether the action is still possible.

cause-sleepless = a sleepless night
cause-night-count = { $slept_time } of sleep tonight, for { $night_time } due; any extra repays × { $repayment }
cause-exerting = one point per turn of effort
cause-easing = the effort stopped before it cost a die
cause-rested = all the rest due was taken
cause-long-night = a longer night clears effort

note-night-open = 💤 Night { $left_time } too short
news-night-open = { note-night-open }
tag-night-open = night unfinished
note-rest-due = Rest due: { $count } { $count ->
        [one] sequence
       *[other] sequences
    }, or { $left_time } more of `{ -pause }`.
news-rest-due = 🪑 Rest due: { $count } { $count ->
        [one] sequence
       *[other] sequences
    } of `{ -pause }`
tag-rest-due = { $left_time } of rest due

forecast-next-sleepless = A sleepless night after { $wait_time } more awake
forecast-next-effort-die = Next effort die in { $count } { $count ->
        [one] turn
       *[other] turns
    } of effort

rule-empire-test = **Tests.** Roll 1 to { $des_maximum } dice ({ $des_par_defaut } by default), for a total of at most stat plus skill. A malus adds a die.
rule-empire-domaines = • Strength, Endurance and Dexterity are physical; the dice from sleep, effort and fasting add up on them.
rule-empire-sommeil = **Sleep.** A night takes { $nuit_time }; every { $perte_par_de_time } lost costs a die. Extra sleep repays × { $rattrapage }.
rule-empire-nuits = **Nights.** { $nuit_blanche_time } awake makes a sleepless night. A sleep begun less than { $meme_nuit_time } after a night’s start is part of that night.
rule-empire-effort = **Effort.** One sequence of rest is due after { $serie } turns of effort. Each further series costs a die and multiplies the rest by { $facteur }. With no rest, it takes { $nuit_time } of unbroken sleep, of which { $supplement_time } doesn’t count towards the night.
rule-empire-nourriture = **Food.** Reduced rations: MOD { $mod_ration_reduite } on physical tests. After { $bonus_apres_time } without food: dice on mental tests drop by { $bonus_mental }.
