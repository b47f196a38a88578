refusal-file-unreachable = Discord didn’t give me this file. Send it again.
refusal-upload-expired = This file was already used, or has expired, or the rules have changed since. Import it again if you need to.
refusal-import-needs-empty = An export can only be restored into a campaign with no characters. Open one in another channel, with `/campagne ouvrir`.
refusal-export-unreadable = This file is not a Bivouac export. Send the one from `/campagne exporter`, unchanged.
refusal-export-value = This value is missing or impossible. Start again from the original export.
place-export-key = Key { $text }
export = The whole campaign, secrets included: keep this file to yourself. `/campagne importer` restores it in another channel.
export-cut = To fit, it leaves out the journal’s { $count } oldest actions. Sheets and rules are complete.

refusal-player-unknown = “{ $text }” doesn’t match exactly one member of the server. Type their username or id.
refusal-roster-stat-required = A new character needs { $stat_words }.
refusal-members-unreachable = Discord didn’t answer about the server’s members. Try again in a moment.
roster-template-offered = Fill in this template, one row per character, then send it back with `/perso importer fichier:`.
roster-preview-title = Import? { $created } to create, { $updated } to update
roster-preview-skipped = Columns skipped: { $column_names }.
button-import = Import
