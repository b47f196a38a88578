help-title = Aide
help-footer = /donnees exporter et /donnees effacer : tes données personnelles
help-no-campaign = Bivouac tient les jauges de survie d’une partie par messages : fatigue, sommeil, faim. Ce salon n’a pas de campagne : un admin en ouvre une avec `/campagne ouvrir`.
help-player =
    {""}**Jouer**
    • `/perso creer nom:Karl{ $caracs }`
    • `/tour` avec chaque message ; `/tour duree:3h` pour plus long
    • `/dormir`, `/pause` pour récupérer
    • `/jeun` quand la nourriture manque, jusqu’à `/manger`
    • `/jet` pour un test, malus compris
    • `/sac` pour les objets, `/effet` pour une blessure ou une torche
    • `/etat`, `/courbe`, `/journal` pour toi seul
    • `/annuler` après une faute de frappe
    • `/perso absent` et `/perso retour` pour une absence
help-gm =
    {""}**Mener**
    Tes `/tour`, `/dormir`, `/pause` et `/jeun` visent toute la table ; ce qu’un joueur a déjà joué ne compte pas deux fois.
    • `/tour situation:combat`, puis `/mj situation` pour en sortir
    • `/dormir gardes:Karl, Nadia` pour une nuit avec gardes
    • `/mj jauge`, `/mj horloge`, `/mj vivres` pour corriger et compter
    • `/mj rattraper`, `/mj ellipse` pour le temps
    • `/mj scene ouvrir` dans un fil, si le groupe se sépare
    • `/mj tableau`, `/mj rappeler` pour suivre la table
    • `/perso creer secret:True`, `/perso importer` pour les personnages
    • `/regles voir`, `/regles exporter` pour les règles de ta table
    • `/campagne options`, `/campagne exporter`
help-admin =
    {""}**Administrer**
    • `/campagne ouvrir`, `/campagne mj`, `/campagne fermer`, `/regles choisir`
    • `/serveur` pour les réglages par défaut
