"""Characters' names: which are allowed, and which characters a typed list means."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.character import Character
from engine.errors import Refusal
from engine.text import fold, nearest, tidy

LONGEST_NAME = 40
SECRET_MARK = " (secret)"
_ALL, _BUT = "(?:tous|toutes|all|everyone)", "(?: ?, ?| )(?:sauf|except|but)"
ALL_BUT = re.compile(rf"{_ALL}{_BUT}(?: |$)", re.IGNORECASE)
_EVERYONE = re.compile(rf"{_ALL}(?:{_BUT}(?: (.*))?)?", re.IGNORECASE)
_MARKED = re.compile(r"(.*?) ?\( ?secret ?\)", re.IGNORECASE)


class Selection(NamedTuple):
    """With `everyone`, `names` are those left out."""

    everyone: bool
    names: list[str]


def clean_name(text: str) -> str:
    name = tidy(text)
    if not fold(name) or len(name) > LONGEST_NAME or "," in name:
        raise Refusal("name-invalid", most=LONGEST_NAME)
    if _EVERYONE.fullmatch(name) or _MARKED.fullmatch(name):
        raise Refusal("name-reserved", name=name)
    return name


def parse_selection(text: str) -> Selection:
    typed = tidy(text).strip(", ")
    everyone = _EVERYONE.fullmatch(typed)
    listed = (everyone[1] or "") if everyone else typed
    names = [name.strip() for name in listed.split(",") if name.strip()]
    if not names and (not everyone or " " in typed):
        raise Refusal("selection-empty")
    return Selection(bool(everyone), names)


def handle(character: Character, among: Sequence[Character]) -> str:
    """What to type to mean this character."""
    key = fold(character.name)
    clashes = character.hidden and any(not one.hidden and fold(one.name) == key for one in among)
    return character.name + SECRET_MARK if clashes else character.name


def find(name: str, among: Sequence[Character], *, whole: bool = False) -> Character:
    """The character with that name or, unless `whole`, the only one whose name begins so."""
    typed, candidates = tidy(name), among
    if marked := _MARKED.fullmatch(typed):
        typed, candidates = marked[1], [one for one in among if one.hidden]
    key = fold(typed)
    if exact := [one for one in candidates if fold(one.name) == key]:
        return min(exact, key=lambda one: one.hidden)
    begun = [one for one in candidates if key and fold(one.name).startswith(key)]
    if len(begun) > 1:
        raise Refusal("name-ambiguous", text=name, known_names=[handle(one, among) for one in begun])
    if begun and whole:
        raise Refusal("name-not-whole", name=handle(begun[0], among))
    if begun:
        return begun[0]
    handles = [handle(one, among) for one in among]
    by_first_word = {fold(one.split()[0]): one for one in handles}
    if len(named := [by_first_word[one] for one in map(fold, typed.split()) if one in by_first_word]) > 1:
        raise Refusal("names-need-commas", text=name, known_names=named)
    if close := nearest(typed, handles):
        raise Refusal("name-unknown-near", text=name, name=close)
    raise Refusal("name-unknown", text=name, known_names=handles)
