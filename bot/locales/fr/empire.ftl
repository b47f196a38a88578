word-ruleset-empire = Empire Galactique
word-example-empire = Force 8, Endurance 7
choice-regles-empire = empire : sommeil, effort et jeûne d’Empire Galactique
help-empire =
    Un test se réussit en faisant bas : un malus **ajoute** des dés.
    Le sommeil perdu, l’effort sans `{ -pause }` et le jeûne en ajoutent aux tests physiques.

word-force = Force
word-habilete = Habileté
word-intelligence = Intelligence
word-charme = Charme
word-physique = Tests physiques
word-mental = Tests mentaux
word-sommeil-perdu = Sommeil perdu
word-sommeil-perdu-0 = En forme
word-sommeil-perdu-1 = Lassitude
word-sommeil-perdu-2 = Somnolence
word-sommeil-perdu-3 = Épuisement
word-jauge-effort = Effort
word-effort-1 = Essoufflement
word-effort-2 = Surmenage
word-effort-3 = À bout de souffle
word-jeun = Jeûne
word-jeun-1 = Ventre creux
word-jeun-2 = Faiblesse
word-jeun-3 = Famine

event-empire-roll = 🎲 { $count } { $count ->
        [one] dé
       *[other] dés
    }{ $extra_signed ->
        [0] {""}
       *[other] {" "}(difficulté { $asked }, { $extra_signed } d’état)
    } : { $dice } = **{ $total }**, pour { $target } ou moins ({ $stat_word } { $base }{ $skill ->
        [0] {""}
       *[other] {" "}+ compétence { $skill }
    }{ $mod ->
        [0] {""}
       *[other] {" "}− MOD { $mod }
    }) : { $outcome ->
        [success] **réussite**
       *[failure] **échec**
    }
event-too-many-dice = ⚠️ Plus de { $most } dés : au MJ de dire si l’action reste possible.

cause-sleepless = nuit blanche
cause-night-count = { $slept_time } de sommeil cette nuit, pour un besoin de { $night_time } ; le surplus rembourse × { $repayment }
cause-exerting = un point par tour d’effort
cause-easing = l’effort cesse avant d’avoir coûté un dé
cause-rested = tout le repos dû a été pris
cause-long-night = une nuit plus longue efface l’effort

note-night-open = 💤 Nuit trop courte de { $left_time }
news-night-open = { note-night-open }
tag-night-open = nuit à finir
note-rest-due = Repos dû : { $count } { $count ->
        [one] séquence
       *[other] séquences
    }, soit encore { $left_time } de `{ -pause }`.
news-rest-due = 🪑 Repos dû : { $count } { $count ->
        [one] séquence
       *[other] séquences
    } de `{ -pause }`
tag-rest-due = { $left_time } de repos dû

forecast-next-sleepless = Nuit blanche dans { $wait_time } d’éveil
forecast-next-effort-die = Prochain dé d’effort dans { $count } { $count ->
        [one] tour
       *[other] tours
    } d’effort

rule-empire-test = **Tests.** De 1 à { $des_maximum } dés ({ $des_par_defaut } par défaut), pour un total d’au plus la caractéristique plus la compétence. Un malus ajoute un dé.
rule-empire-domaines = • Force, Endurance et Habileté sont physiques ; les dés de sommeil, d’effort et de jeûne s’y additionnent.
rule-empire-sommeil = **Sommeil.** Il faut { $nuit_time } par nuit ; chaque tranche de { $perte_par_de_time } de sommeil perdu coûte un dé. Le sommeil en plus rembourse × { $rattrapage }.
rule-empire-nuits = **Nuits.** { $nuit_blanche_time } d’éveil font une nuit blanche. Un sommeil commencé moins de { $meme_nuit_time } après le début de la nuit en fait partie.
rule-empire-effort = **Effort.** Une séquence de repos est due après { $serie } tours d’effort. Chaque série de plus coûte un dé et multiplie le repos par { $facteur }. Sans repos, il faut dormir { $nuit_time } d’affilée, dont { $supplement_time } hors nuit.
rule-empire-nourriture = **Nourriture.** Ration réduite : MOD { $mod_ration_reduite } au physique. Après { $bonus_apres_time } sans manger : les dés des tests mentaux baissent de { $bonus_mental }.
