refusal-expression-advantage = Pour l’avantage, écris `2d20kh` ; pour le désavantage, `2d20kl`. Si ce n’est qu’un commentaire, mets `#` devant.
refusal-expression-split = « { $text } » ne serait pas compté. Écris tout le calcul d’abord, puis le commentaire après `#` : `1d20+5 # attaque`.
refusal-expression-comparison = Une comparaison porte sur le total, une seule fois, avec un nombre à la fin. Écris par exemple `2d6+1>=7`.
refusal-expression-keeps-nothing = « { $text } » ne garderait aucun dé. Écris `4d6d1` pour écarter le plus bas, ou `2d6+1d8` pour additionner.
refusal-label-too-long = Le commentaire d’un jet compte au plus { $most } caractères : raccourcis-le.
