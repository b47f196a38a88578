"""Which characters `personnages` means, for this caller."""

from bot.services.context import Table
from engine.character import Character
from engine.errors import Refusal
from engine.names import find, parse_selection


def to_act_on(table: Table, selection: str | None, *, even_absent: bool = False) -> list[Character]:
    if not _controlled(table):
        raise Refusal("no-character" if not table.is_gm else "no-character-yet")
    if selection is None and not table.is_gm:
        chosen = [_active(table)]
    else:
        chosen = _select(table, selection, [one for one in table.party.present if _controls(table, one)])
    for character in chosen:
        _check_control(table, character)
        if character.absent and not even_absent:
            raise Refusal("absent", name=character.name)
    return chosen


def to_look_at(table: Table, selection: str | None) -> list[Character]:
    """Anyone may look at any character that they can see. One who has none sees the table by default."""
    if not table.party.all:
        raise Refusal("no-character-yet")
    own = [] if table.is_gm else _controlled(table)
    if own and selection is None:
        return [_latest([one for one in table.party.here if one in own] or own)]
    return _select(table, selection, own or table.party.present or table.party.all)


def one(table: Table, name: str, *, whole: bool = False) -> Character:
    character = find(name, table.party.all, whole=whole)
    _check_control(table, character)
    return character


def in_order(table: Table, names: str) -> list[Character]:
    """A list whose order matters, and in which a name may come twice."""
    selection = parse_selection(names)
    if selection.everyone:
        return [one for one in _select(table, names, table.party.present) if not one.hidden]
    return [find(name, table.party.all) for name in selection.names]


def _select(table: Table, selection: str | None, everyone: list[Character]) -> list[Character]:
    chosen = everyone
    if selection is not None:
        parsed = parse_selection(selection)
        named = {find(name, table.party.all).id for name in parsed.names}
        among = everyone if parsed.everyone else table.party.all
        chosen = [one for one in among if (one.id in named) != parsed.everyone]
    if not chosen:
        raise Refusal("nobody-here")
    return chosen


def _controls(table: Table, character: Character) -> bool:
    return table.is_gm or character.owner == table.caller.user_id


def _controlled(table: Table) -> list[Character]:
    return [one for one in table.party.all if _controls(table, one)]


def _check_control(table: Table, character: Character) -> None:
    if not _controls(table, character):
        raise Refusal("not-yours", name=character.name)


def _latest(characters: list[Character]) -> Character:
    return max(characters, key=lambda one: (one.activation, one.id))


def _active(table: Table) -> Character:
    if here := [one for one in table.party.here if _controls(table, one)]:
        return _latest(here)
    elsewhere = _latest(_controlled(table))
    raise Refusal("elsewhere", name=elsewhere.name, channel=elsewhere.scene or table.campaign.channel_id)
