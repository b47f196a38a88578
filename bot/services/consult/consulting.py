"""What `/etat`, `/courbe`, `/journal` and `/aide` read."""

import asyncio
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from bot.services import targets
from bot.services.consult import history
from bot.services.consult.sheets import CharacterState, state_of
from bot.services.context import Table
from engine.character import Character
from engine.errors import Refusal

EVERYONE = "*"


class Typed(NamedTuple):
    selection: str | None


class Packed(NamedTuple):
    """Up to a hundred characters, short enough for a button.

    A bit for each that the caller sees, then a checksum of their ids, since a deletion shifts the bits.
    """

    bits: str


Choice = Typed | Packed


async def role(table: Table) -> tuple[str, bool]:
    return table.ruleset.key, table.is_gm


async def sheets(table: Table, choice: Choice) -> tuple[list[CharacterState], str]:
    chosen = _chosen(table, choice)
    found = await asyncio.to_thread(lambda: [state_of(table.ruleset, one) for one in chosen])
    return found, _pack(table, chosen)


async def past(
    table: Table, selection: str | None, most: int
) -> tuple[list[CharacterState], history.SeenEntries, int]:
    """The first `most` characters, what they have lived, and how many are left out."""
    found, _ = await sheets(table, Typed(selection))
    ready = [sheet for sheet in found if sheet.gauges]
    if not ready:
        raise Refusal("stats-missing", name=found[0].character.name, **found[0].status.notes[0].details)
    seen_entries = await history.lived(table, {sheet.character.id for sheet in ready[:most]})
    return ready[:most], seen_entries, len(ready[most:])


async def journal_page(table: Table, choice: Choice, index: int) -> tuple[history.Page, str]:
    chosen = _journal_filter(table, choice)
    page = await history.page(table, None if chosen is None else {one.id for one in chosen}, index)
    return page, EVERYONE if chosen is None else _pack(table, chosen)


async def whole_journal(table: Table, choice: Choice) -> history.SeenEntries:
    chosen = _journal_filter(table, choice)
    return await history.download(table, None if chosen is None else {one.id for one in chosen})


def _journal_filter(table: Table, choice: Choice) -> list[Character] | None:
    whole = choice.selection is None if isinstance(choice, Typed) else choice.bits == EVERYONE
    return None if whole else _chosen(table, choice)


def _chosen(table: Table, choice: Choice) -> list[Character]:
    if isinstance(choice, Typed):
        return targets.to_look_at(table, choice.selection)
    bits = int(choice.bits.partition("-")[0], 16)
    chosen = [one for rank, one in enumerate(table.party.all) if bits >> rank & 1]
    if _pack(table, chosen) != choice.bits:
        raise Refusal("report-gone")
    return chosen


def _pack(table: Table, chosen: Sequence[Character]) -> str:
    ids = {one.id for one in chosen}
    bits = sum(1 << rank for rank, one in enumerate(table.party.all) if one.id in ids)
    return f"{bits:x}-{zlib.crc32(repr(sorted(ids)).encode()):x}"
