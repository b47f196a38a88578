"""The one place that names commands, options and choices in English.

Sentences and code spell them in French, which is what Discord sends whatever a client shows.
"""

import re

from engine.text import fold

COMMANDS = {
    "absent": "away",
    "activer": "activate",
    "aide": "help",
    "ajouter": "add",
    "annuler": "undo",
    "boire": "drink",
    "campagne": "campaign",
    "choisir": "choose",
    "consommer": "use",
    "courbe": "chart",
    "creer": "create",
    "delier": "unlink",
    "deposer": "store",
    "donnees": "data",
    "donner": "give",
    "dormir": "sleep",
    "effacer": "erase",
    "effet": "effect",
    "ellipse": "skip",
    "etat": "status",
    "exporter": "export",
    "fermer": "close",
    "horloge": "clock",
    "importer": "import",
    "interrompre": "interrupt",
    "jauge": "gauge",
    "jet": "roll",
    "jeun": "fast",
    "journal": "journal",
    "lier": "link",
    "manger": "eat",
    "mj": "gm",
    "modifier": "edit",
    "options": "options",
    "ouvrir": "open",
    "pause": "rest",
    "perso": "character",
    "prendre": "take",
    "rafale": "burst",
    "rappeler": "remind",
    "rattraper": "catch-up",
    "regles": "rules",
    "retablir": "reset",
    "retirer": "remove",
    "retour": "back",
    "sac": "bag",
    "scene": "scene",
    "serveur": "server",
    "situation": "situation",
    "supprimer": "delete",
    "tableau": "board",
    "tour": "turn",
    "vivres": "supplies",
    "voir": "show",
}
OPTIONS = {
    "a": "to",
    "action": "action",
    "avantage": "advantage",
    "bonus": "bonus",
    "campagne": "campaign",
    "caracs": "stats",
    "chance": "chance",
    "chance_visee": "aimed_chance",
    "competences": "skills",
    "difficulte": "difficulty",
    "duree": "duration",
    "duree_tour": "turn_length",
    "eau": "water",
    "fichier": "file",
    "gardes": "watches",
    "heure": "time",
    "jauge": "gauge",
    "joueur": "player",
    "jour": "day",
    "jusqua": "until",
    "langue": "language",
    "malus": "malus",
    "membre": "member",
    "mj": "gm",
    "mode": "mode",
    "nom": "name",
    "nombre": "count",
    "objets": "items",
    "personnage": "character",
    "personnages": "characters",
    "produit": "item",
    "rafales": "bursts",
    "raison": "reason",
    "rappel": "reminder",
    "ration": "ration",
    "rations": "rations",
    "regles": "rules",
    "retirer": "remove",
    "role_mj": "gm_role",
    "sans": "without",
    "sans_role": "no_role",
    "secret": "secret",
    "situation": "situation",
    "test": "test",
    "valeur": "value",
}
CHOICES = {
    "normale": "normal",
    "aucune": "none",
    "reduite": "reduced",
    "complete": "full",
    "eveille": "awake",
    "endormi": "asleep",
}
_GROUPS = "campagne|donnees|effet|mj scene|mj|perso|regles|sac"
_NAME = "|".join(COMMANDS)
_COMMAND = re.compile(rf"(?<![\w/])/((?:{_GROUPS}) (?:{_NAME})|{_NAME})\b")
_CODE = re.compile(r"`[^`\n]+`")
_OPTION = re.compile(r"(?<=[` ])([a-z_]+):(?! )([a-z]*)")
_CHOICE = re.compile(r"^(choice-\S+ = )(\w+)(?=:)", re.MULTILINE)


def with_english_names(source: str) -> str:
    """A catalogue's text, whose hints then name what an English client shows."""
    source = _COMMAND.sub(lambda found: f"/{command(found[1])}", source)
    source = _CODE.sub(lambda found: _with_options(found[0]), source)
    return _CHOICE.sub(lambda found: found[1] + CHOICES.get(fold(found[2]), found[2]), source)


def command(path: str) -> str:
    return " ".join(COMMANDS.get(word, word) for word in path.split())


def option(name: str) -> str:
    return OPTIONS.get(name, name)


def _with_options(code: str) -> str:
    if (alone := code.strip("`")) in OPTIONS:
        return f"`{OPTIONS[alone]}`"
    return _OPTION.sub(lambda found: f"{option(found[1])}:{CHOICES.get(found[2], found[2])}", code)
