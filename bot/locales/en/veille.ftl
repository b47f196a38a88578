word-ruleset-veille = Veille (hours awake)
word-example-veille = CON 13, VOL 12
choice-regles-veille = veille: hours awake by CON, and sleep debt
help-veille =
    CON sets three waking periods, with growing maluses; after them comes a will roll each hour.
    `{ -rafale }` resolves burst fire.

word-con = CON
word-vol = VOL
word-tout = All rolls
word-eveil = Awake
word-eveil-0 = Fresh
word-eveil-1 = Weary
word-eveil-2 = Exhausted
word-eveil-3 = Spent
word-dette = Sleep debt
word-pv-perdus = HP lost
word-blessure = Wound
word-volonte = Will

event-will = 🎲 Will: **{ $dice }** on 1d{ $sides }, needing { $will } or less: { $outcome ->
        [success] **holds on**
       *[failure] **failure**
    }
event-will-spent = 🕯️ No will points left to stay awake.
why-night = This sleep counts as a night; the need was { $need_time }.
event-veille-roll = 🎲 **{ $dice }** on 1d{ $sides }, needing { $target } or less{ $malus ->
        [0] {""}
       *[other] {" "}({ $base } less a malus of { $malus })
    }: { $outcome ->
        [success] **success**
       *[failure] **failure**
    }
event-burst-miss = Burst { $number }: { $dice } against { $chance }%, missed
event-burst-hit = Burst { $number }: { $dice } against { $chance }%, **{ $count } { $count ->
        [one] bullet
       *[other] bullets
    }** (die: { $table_dice })
event-burst-total = 🎯 **{ $count } { $count ->
        [one] bullet
       *[other] bullets
    } on target**, out of { $cartridges } fired.

cause-waking = time spent awake
cause-straining = strenuous time, counted × { $pace }
cause-will-roll = one point per roll
cause-night = a night’s sleep
cause-owing = what the night fell short by
cause-repaying = sleep that repays the debt

note-next-period = { $wait_time } until the waking malus becomes −{ $malus }
note-next-will = { $wait_time } until a will roll
news-period-soon = 🥱 “{ $tier_word }” within { $within_time }
news-will-soon = 🥱 A will roll within { $within_time }
note-nap = 💤 A nap, not yet a night: { $left_time } left to sleep.
news-nap = { note-nap }
tag-nap = napping
note-fasting-is-free = 🍽️ These rules give no malus for hunger.
news-fasting-is-free = { note-fasting-is-free }
tag-fasting-is-free = hunger gives no malus

forecast-periods = Waking periods: { $period_times }
forecast-will-odds = Will roll: { $will } or less on 1d{ $sides }, with no malus: **{ $odds_permille }** chance

refusal-wound-level = A wound is at one of these levels: { $level_dice }. For example, `{ -option-valeur }:0` clears it.

rule-veille-eveil = **Waking.** Periods are based on c: CON hours less the debt, and at least { $minimum_time }. Strenuous time counts × { $effort }.
rule-veille-eveil-periodes = • { $mot_word }: lasts { $pourcentage }% of c, { $malus ->
        [0] no malus
       *[other] malus −{ $malus }
    }.
rule-veille-blessures = **Wounds.** Every { $points_de_vie } HP lost takes { $retrait_time } off each period. The wound malus is added on top.
rule-veille-volonte = **Will.** After the last period, rolling the points left or less on 1d{ $de } buys { $repit_time } and costs a point; a failure means sleep.
rule-veille-sommeil = **Sleep.** The need is { $base_time } less CON hours (at most { $nuit_ordinaire_time } after an ordinary day), plus 1/{ $diviseur } of the time awake past the first period, plus the debt. Any shortfall becomes the debt.
rule-veille-nuits = **Broken nights.** A sleep begun less than { $meme_nuit_time } after a night’s start continues it. Any other under { $sieste_time } is a nap, taken off the next need.
rule-veille-test = **Tests.** Roll 1d{ $de }, for at most the value less the malus.
rule-veille-rafale = **Bursts.** Up to { $maximum } bursts of { $cartouches } cartridges, 1d100 each.
rule-veille-rafale-balles = • Bullets on target, by 1d{ $count }: { $table_dice }.
event-veille-roll-helped = 🎲 **{ $dice }** on 1d{ $sides }, needing { $target } or less ({ $base } and a bonus of { $malus }): { verdict }
