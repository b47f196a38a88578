help-title = Help
help-footer = /donnees exporter and /donnees effacer: your personal data
help-no-campaign = Bivouac keeps the survival gauges of a play-by-post game: fatigue, sleep, hunger. This channel has no campaign: an admin opens one with `/campagne ouvrir`.
help-player =
    {""}**Playing**
    • `/perso creer nom:Karl{ $caracs }`
    • `/tour` with each post; `/tour duree:3h` for longer
    • `/dormir` to sleep, `/pause` to rest
    • `/jeun` when food runs out, until `/manger`
    • `/jet` for a test, malus included
    • `/sac` for items, `/effet` for a wound or a torch
    • `/etat`, `/courbe`, `/journal` for status, chart and history, shown to you alone
    • `/annuler` to undo a typo
    • `/perso absent` when you are away, then `/perso retour`
help-gm =
    {""}**Running the game**
    Your `/tour`, `/dormir`, `/pause` and `/jeun` apply to the whole table; what a player already played doesn’t count twice.
    • `/tour situation:combat`, then `/mj situation` to end it
    • `/dormir gardes:Karl, Nadia` for a night with watches
    • `/mj jauge`, `/mj horloge`, `/mj vivres` to set gauges, the clock and supplies
    • `/mj rattraper`, `/mj ellipse` to catch up or skip time
    • `/mj scene ouvrir` in a thread, if the party splits
    • `/mj tableau`, `/mj rappeler` for a board and reminders
    • `/perso creer secret:True`, `/perso importer` for characters
    • `/regles voir`, `/regles exporter` for your table’s rules
    • `/campagne options`, `/campagne exporter`
help-admin =
    {""}**Admin**
    • `/campagne ouvrir`, `/campagne mj`, `/campagne fermer`, `/regles choisir`
    • `/serveur` for the default settings
