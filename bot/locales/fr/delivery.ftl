maybe-posted = C’est enregistré, mais Discord n’a pas confirmé l’envoi du rapport. Le voici, au cas où il manquerait dans le salon.
