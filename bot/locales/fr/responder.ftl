refusal-command-outdated = Cette commande vient de changer, et rien n’a été joué. Relance Discord, puis réessaie ; si cela dure, préviens qui héberge le bot.
refusal-member-not-here = Cette personne n’est pas sur ce serveur : choisis un membre dans la liste.
