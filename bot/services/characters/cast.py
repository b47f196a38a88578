"""Creating, editing and setting aside characters."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from bot.campaign import MOST_CHARACTERS, MOST_PER_PLAYER
from bot.services import targets
from bot.services.context import Table
from bot.services.decisions import Deed, Outcome, record
from engine.character import FIRST_CLOCK, Character, Situation
from engine.errors import Refusal
from engine.events import fact
from engine.life import Life
from engine.names import clean_name
from engine.play import Play
from engine.rulesets.registry import AnyRuleset
from engine.text import fold
from engine.traits import Traits, parse_traits

ABOUT_IDENTITY = ("create", "edit", "reveal", "roster")
"""The actions whose report says who plays a character, and with what stats."""


async def check_newcomer(table: Table, name: str | None, *, player: int | None, secret: bool) -> AnyRuleset:
    """Refuse before a form is filled in for nothing. Returns the rules, which say what the form asks."""
    check_cast(table, [_draft(table, name, player, secret)])
    return table.ruleset


async def create(
    table: Table,
    name: str,
    traits: str | None,
    *,
    player: int | None,
    secret: bool,
    stats: Mapping[str, str] | None = None,
) -> Outcome:
    """`stats` are a form's answers, by key."""
    play = table.play()
    life = play.life(_draft(table, name, player, secret))
    given = _read_traits(table, traits) if traits and traits.strip() else Traits()
    for key, text in (stats or {}).items():
        if table.ruleset.stat(key):
            given.add(table.ruleset, key, text)
    given.apply(life)
    if life.missing_stats:
        example = f"@example-{table.ruleset.key}"
        raise Refusal("stats-required", stat_words=life.missing_stats, example_word=example)
    return await conclude(table, play, "create")


async def edit(
    table: Table, who: str, *, name: str | None, traits: str | None, player: int | None, secret: bool | None
) -> Outcome:
    play = table.play()
    life = play.life(targets.one(table, who))
    table.reserve(joueur=player, secret=secret)
    if (name, traits, player, secret) == (None, None, None, None):
        raise Refusal("nothing-to-edit")
    character = life.character
    if name is not None:
        character.name = clean_name(name)
    if secret is not None:
        character.hidden = secret
    if secret:
        character.owner = None
    if player is not None:
        hand_over(character, player)
    if traits is not None:
        _read_traits(table, traits).apply(life)
    return await conclude(table, play, "reveal" if life.original.hidden and not character.hidden else "edit")


async def activate(table: Table, who: str) -> Outcome:
    play = table.play()
    character = play.life(targets.one(table, who)).character
    if character.owner is None:
        raise Refusal("nobody-to-activate-for", name=character.name)
    character.activation = _next_activation(table, character.owner)
    return await conclude(table, play, "activate")


async def delete(table: Table, who: str) -> Outcome:
    play = table.play()
    play.life(targets.one(table, who, whole=True)).character.deleted = True
    return await conclude(table, play, "delete")


async def leave(table: Table, who: str) -> Outcome:
    play = table.play()
    character = play.life(targets.one(table, who)).character
    if character.absent:
        raise Refusal("absent", name=character.name)
    character.absent = True
    return await conclude(table, play, "absent")


async def come_back(table: Table, who: str) -> Outcome:
    play = table.play()
    life = play.life(targets.one(table, who))
    character = life.character
    if not character.absent:
        raise Refusal("not-absent", name=character.name)
    others = [one for one in table.public.all if one.scene == character.scene and not one.absent]
    character.absent, character.memory = False, None
    character.clock = max(character.clock, _joining_clock(table, character.scene))
    if character.situation is not Situation.NORMAL and all(
        one.situation is not character.situation for one in others
    ):
        life.note("situation-left-over", situation_word=f"@{character.situation}")
    return await conclude(table, play, "return")


def newcomer(table: Table, name: str, owner: int | None, *, hidden: bool = False, rank: int = 0) -> Character:
    """`rank` counts those created before it in the same action."""
    return Character(
        id=max((one.id for one in table.characters), default=0) + 1 + rank,
        name=name,
        owner=owner,
        hidden=hidden,
        scene=table.party.scene,
        activation=_next_activation(table, owner),
        clock=_joining_clock(table, table.party.scene),
    )


def hand_over(character: Character, player: int) -> None:
    if character.hidden:
        raise Refusal("secret-has-no-player")
    if player != character.owner:
        # Its new player's commands must go on hitting the character that they were playing.
        character.owner, character.activation = player, 0


def check_cast(table: Table, changed: Sequence[Character]) -> None:
    """Names and limits, as they would stand with `changed` in place."""
    cast = {one.id: one for one in (*table.characters, *changed)}.values()
    living = [one for one in cast if not one.deleted]
    names = Counter((fold(one.name), one.hidden) for one in living)
    owned = Counter(one.owner for one in living)
    for character in changed:
        if not character.deleted and names[fold(character.name), character.hidden] > 1:
            raise Refusal("name-taken", name=character.name)
        if character.owner and owned[character.owner] > MOST_PER_PLAYER:
            raise Refusal("too-many-for-player", most=MOST_PER_PLAYER)
    if len(living) > MOST_CHARACTERS:
        raise Refusal("too-many-characters", most=MOST_CHARACTERS)


def describe(life: Life[Any]) -> None:
    """Put a created or edited character's stats in the report."""
    stats = life.sheet.stats
    for stat in life.ruleset.stats:
        if stat.key in stats:
            life.note("has-stat", stat_word=stat.word, base=stat.write(stats[stat.key]))


async def conclude(table: Table, play: Play, kind: str) -> Outcome:
    changed = play.characters()
    check_cast(table, changed)
    if kind in ABOUT_IDENTITY:
        for character in changed:
            describe(play.life(character))
    return await record(table, Deed.of(play, fact(kind)))


def _draft(table: Table, name: str | None, player: int | None, secret: bool) -> Character:
    table.reserve(joueur=player, secret=secret or None)
    if secret and player is not None:
        raise Refusal("secret-has-no-player")
    owner = player if table.is_gm else table.caller.user_id
    return newcomer(table, "" if name is None else clean_name(name), owner, hidden=secret)


def _read_traits(table: Table, text: str) -> Traits:
    traits = parse_traits(table.ruleset, text)
    if traits.gauges and not table.is_gm:
        raise Refusal("gauges-gm-only")
    return traits


def _joining_clock(table: Table, scene: int | None) -> int:
    """The earliest of those present in that place, else of those present anywhere, else the latest known."""
    present = [one for one in table.public.all if not one.absent]
    clocks = [one.clock for one in present if one.scene == scene] or [one.clock for one in present]
    return min(clocks) if clocks else max((one.clock for one in table.public.all), default=FIRST_CLOCK)


def _next_activation(table: Table, owner: int | None) -> int:
    return (
        1 + max((one.activation for one in table.characters if one.owner == owner), default=0) if owner else 0
    )
