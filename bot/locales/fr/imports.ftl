refusal-file-unreachable = Discord ne m’a pas donné ce fichier. Envoie-le de nouveau.
refusal-upload-expired = Ce fichier a déjà servi, a expiré, ou les règles ont changé depuis. Relance l’import s’il le faut.
refusal-import-needs-empty = Un export se restaure dans une campagne sans personnage. Ouvres-en une dans un autre salon, avec `/campagne ouvrir`.
refusal-export-unreadable = Ce fichier n’est pas un export de Bivouac. Envoie celui de `/campagne exporter`, sans le modifier.
refusal-export-value = Valeur absente ou impossible ; repars de l’export d’origine.
place-export-key = Clé { $text }
export = Toute la campagne, secrets compris : garde ce fichier pour toi. `/campagne importer` le restaure dans un autre salon.
export-cut = Trop volumineux, il omet les { $count } plus anciennes actions du journal. Fiches et règles sont complètes.

refusal-player-unknown = « { $text } » ne désigne pas exactement un membre du serveur. Mets son nom d’utilisateur ou son identifiant.
refusal-roster-stat-required = Un nouveau personnage doit avoir { $stat_words }.
refusal-members-unreachable = Discord n’a pas répondu sur les membres du serveur. Réessaie dans un instant.
roster-template-offered = Remplis ce modèle, une ligne par personnage, puis renvoie-le avec `/perso importer fichier:`.
roster-preview-title = Importer ? { $created } à créer, { $updated } à mettre à jour
roster-preview-skipped = Colonnes ignorées : { $column_names }.
button-import = Importer
