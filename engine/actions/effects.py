"""`/effet`: a wound, a poison, a lit torch; and the GM's secret notes."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine import durations
from engine.bags import check_noun
from engine.belongings import MOST_EFFECTS, Effect, Secret
from engine.character import Character
from engine.declared.values import EFFECTS
from engine.errors import Refusal
from engine.events import Event, Word, fact
from engine.life import Life
from engine.mechanism.effects import usual_length
from engine.modifiers import parse_modifiers
from engine.nouns import stem
from engine.play import Play
from engine.text import mistyped, pick
from engine.words import own_spellings


def add(play: Play, targets: Sequence[Character], typed: str, malus: str | None, length: int | None) -> Event:
    """One that a character already has is replaced."""
    key, name = _named(play, typed)
    length = _checked(length)
    modifiers = None if malus is None else tuple(parse_modifiers(malus, play.ruleset.vocabulary.targets))

    def afflict(life: Life[Any]) -> None:
        character = life.character
        if key in character.effects:
            _check_may_end(life, character.effects[key])
        elif len(character.effects) >= MOST_EFFECTS:
            raise Refusal("too-many-effects", name=character.name, most=MOST_EFFECTS)
        ruleset = None if modifiers is None else play.ruleset.key
        life.start_effect(
            key,
            Effect(
                name=name,
                began_at=character.lived,
                length=length or usual_length(life, key),
                modifiers=modifiers,
                ruleset=ruleset,
                by_player=not play.by_gm,
            ),
        )

    play.group(targets, need_stats=False).each(afflict)
    if malus is None and (meant := _declared_like(play, key, typed)):
        play.events.append(fact("effect-undeclared", effect_word=name, meant_word=meant))
    return fact("effect-add", effect_word=name)


def remove(play: Play, targets: Sequence[Character], typed: str) -> Event | None:
    """From those who have it. `None` if nobody does."""
    group = play.group(targets, need_stats=False)
    known = {key: one.name for life in group.leaders for key, one in life.character.effects.items()}
    if (key := _find(play, typed, known)) is None:
        return None

    def relieve(life: Life[Any]) -> None:
        if effect := life.character.effects.get(key):
            _check_may_end(life, effect)
            life.end_effect(key, "effect-removed")

    group.each(relieve)
    play.leave_out([life for life in group.members if not life.events])
    return fact("effect-remove", effect_word=known[key])


def add_secret(play: Play, targets: Sequence[Character], typed: str, length: int | None) -> Event:
    name = check_noun(typed)
    for life in map(play.life, targets):
        character = life.character
        running = character.running_secrets
        secrets = {
            key: one
            for key, one in character.secrets.items()
            if (key in running or not one.told) and key != stem(name)
        }
        if len(secrets) >= MOST_EFFECTS:
            raise Refusal("too-many-effects", name=character.name, most=MOST_EFFECTS)
        character.secrets = secrets | {
            stem(name): Secret(name=name, began_at=character.lived, length=_checked(length))
        }
        life.note("effect-added", effect_word=name, length_time=length or 0, timed=int(bool(length)))
    return fact("secret-add", effect_word=name)


def remove_secret(play: Play, targets: Sequence[Character], typed: str) -> Event | None:
    known = {key: one.name for character in targets for key, one in character.running_secrets.items()}
    if (key := _find(play, typed, known)) is None:
        return None
    for life in [play.life(one) for one in targets if key in one.running_secrets]:
        life.character.secrets = {other: one for other, one in life.character.secrets.items() if other != key}
        life.note("effect-removed", effect_word=known[key], at_hour=life.clock)
    return fact("secret-remove", effect_word=known[key])


def _named(play: Play, typed: str) -> tuple[str, Word]:
    name = check_noun(typed)
    if declared := play.ruleset.vocabulary.effect_stems.get(stem(name)):
        return stem(declared), play.ruleset.label(EFFECTS, declared)
    return stem(name), name


def _declared_like(play: Play, key: str, typed: str) -> Word | None:
    """The declared effect that an unknown name may be a slip for."""
    known = play.ruleset.vocabulary.names[EFFECTS]
    if play.ruleset.declared_effect(key):
        return None
    meant = mistyped(typed, known) or pick(typed, known)
    return play.ruleset.label(EFFECTS, meant) if meant else None


def _find(play: Play, typed: str, known: Mapping[str, Word]) -> str | None:
    key, _ = _named(play, typed)
    return key if key in known else pick(typed, {key: own_spellings(name) for key, name in known.items()})


def _checked(length: int | None) -> int | None:
    return None if length is None else durations.check_duration(length)


def _check_may_end(life: Life[Any], effect: Effect) -> None:
    if not (life.by_gm or effect.by_player):
        raise Refusal("effect-not-yours", effect_word=effect.name)
