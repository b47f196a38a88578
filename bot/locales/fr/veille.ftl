word-ruleset-veille = Veille (heures d’éveil)
word-example-veille = CON 13, VOL 12
choice-regles-veille = veille : heures d’éveil selon la CON, dette de sommeil
help-veille =
    La CON fixe trois périodes d’éveil, aux malus croissants ; ensuite, un jet de volonté par heure.
    `{ -rafale }` résout un tir en rafales.

word-con = CON
word-vol = VOL
word-tout = Tous les jets
word-eveil = Éveil
word-eveil-0 = En forme
word-eveil-1 = Lassitude
word-eveil-2 = Épuisement
word-eveil-3 = À bout de forces
word-dette = Dette de sommeil
word-pv-perdus = PV perdus
word-blessure = Blessure
word-volonte = Volonté

event-will = 🎲 Volonté : **{ $dice }** sur 1d{ $sides }, pour { $will } ou moins : { $outcome ->
        [success] **tient bon**
       *[failure] **échec**
    }
event-will-spent = 🕯️ Plus aucun point de volonté pour rester debout.
why-night = Ce sommeil compte comme une nuit ; le besoin était de { $need_time }.
event-veille-roll = 🎲 **{ $dice }** sur 1d{ $sides }, pour { $target } ou moins{ $malus ->
        [0] {""}
       *[other] {" "}({ $base } moins { $malus } de malus)
    } : { $outcome ->
        [success] **réussite**
       *[failure] **échec**
    }
event-burst-miss = Rafale { $number } : { $dice } contre { $chance } %, manquée
event-burst-hit = Rafale { $number } : { $dice } contre { $chance } %, **{ $count } { $count ->
        [one] balle
       *[other] balles
    }** (dé : { $table_dice })
event-burst-total = 🎯 **{ $count } { $count ->
        [one] balle
       *[other] balles
    } au but**, pour { $cartridges } cartouches.

cause-waking = temps passé debout
cause-straining = temps d’effort, compté × { $pace }
cause-will-roll = un point par jet
cause-night = nuit de sommeil
cause-owing = ce qui manque à la nuit
cause-repaying = sommeil qui rembourse la dette

note-next-period = Encore { $wait_time } avant que le malus d’éveil passe à −{ $malus }
note-next-will = Encore { $wait_time } avant un jet de volonté
news-period-soon = 🥱 « { $tier_word } » d’ici { $within_time }
news-will-soon = 🥱 Jet de volonté d’ici { $within_time }
note-nap = 💤 Une sieste, pas encore une nuit : il reste { $left_time } à dormir.
news-nap = { note-nap }
tag-nap = sieste
note-fasting-is-free = 🍽️ Ces règles n’attachent aucun malus à la faim.
news-fasting-is-free = { note-fasting-is-free }
tag-fasting-is-free = la faim ne donne aucun malus

forecast-periods = Périodes d’éveil : { $period_times }
forecast-will-odds = Jet de volonté : { $will } ou moins sur 1d{ $sides }, sans malus : **{ $odds_permille }** de chances

refusal-wound-level = Une blessure vaut l’un de ces niveaux : { $level_dice }. Par exemple `{ -option-valeur }:0` pour l’effacer.

rule-veille-eveil = **Éveil.** Les périodes se calculent sur c : CON heures moins la dette, au moins { $minimum_time }. Le temps d’effort compte × { $effort }.
rule-veille-eveil-periodes = • { $mot_word } : dure { $pourcentage } % de c, { $malus ->
        [0] sans malus
       *[other] malus de −{ $malus }
    }.
rule-veille-blessures = **Blessures.** Chaque tranche de { $points_de_vie } PV perdus retire { $retrait_time } à chaque période. Le malus de blessure s’ajoute.
rule-veille-volonte = **Volonté.** Passé la dernière période, un jet de 1d{ $de } qui ne dépasse pas les points restants achète { $repit_time } et coûte un point ; un échec endort.
rule-veille-sommeil = **Sommeil.** Il faut { $base_time } moins CON heures ({ $nuit_ordinaire_time } au plus après un jour ordinaire), plus 1/{ $diviseur } de l’éveil au-delà de la première période, plus la dette. Ce qui manque devient la dette.
rule-veille-nuits = **Nuits coupées.** Un sommeil commencé moins de { $meme_nuit_time } après le début de la nuit la poursuit. Sinon, sous { $sieste_time }, c’est une sieste, déduite du prochain besoin.
rule-veille-test = **Tests.** 1d{ $de }, pour faire au plus la valeur moins le malus.
rule-veille-rafale = **Rafales.** Jusqu’à { $maximum } rafales de { $cartouches } cartouches, 1d100 chacune.
rule-veille-rafale-balles = • Balles au but selon 1d{ $count } : { $table_dice }.
event-veille-roll-helped = 🎲 **{ $dice }** sur 1d{ $sides }, pour { $target } ou moins ({ $base } et { $malus } de bonus) : { verdict }
