"""Creating and updating a whole party from a spreadsheet: all of it, or nobody."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from bot.files.faults import Fault, Faults
from bot.files.roster import Roster, Row
from bot.services import cast, confirming
from bot.services.desk import Table
from bot.services.recording import Outcome
from engine.errors import Refusal
from engine.events import Event, fact
from engine.play import Play
from engine.rulesets.registry import AnyRuleset
from engine.text import fold

Players = Mapping[str, int | None]
"""Each cell of the players' column, and the one member that it names."""


class Line(NamedTuple):
    row: Row
    player: int | None
    is_new: bool


async def rules_for_import(table: Table) -> AnyRuleset:
    table.require_gm()
    return table.ruleset


async def preview(table: Table, roster: Roster, players: Players, content: bytes) -> list[Line]:
    _, lines = _play(table, roster, players)
    await confirming.keep(table, content)
    return lines


async def pending(table: Table, upload: int) -> tuple[bytes, AnyRuleset]:
    table.require_gm()
    return await confirming.read(table, upload), table.ruleset


async def apply(table: Table, roster: Roster, players: Players, upload: int) -> Outcome:
    await confirming.take(table, upload)
    play, _ = _play(table, roster, players)
    return await cast.conclude(table, play, "roster")


def _play(table: Table, roster: Roster, players: Players) -> tuple[Play, list[Line]]:
    table.require_gm()
    # Of two with one name, the visible one is meant.
    known = {fold(one.name): one for one in sorted(table.party.all, key=lambda one: not one.hidden)}
    play, lines, created = table.play(), [], 0
    faults: list[Fault] = []
    for row in roster.rows:
        existing = known.get(fold(row.name))
        player = players.get(row.player) if row.player else None
        character = existing or cast.newcomer(table, row.name, player, rank=created)
        created += existing is None
        life = play.life(character)
        with _noting(faults, fact("cell", row=row.number, column=row.player_header)):
            if player:
                cast.hand_over(life.character, player)
            elif row.player:
                raise Refusal("player-unknown", text=row.player)
        with _noting(faults, fact("row", row=row.number)):
            if existing is None and (missing := row.traits.missing(table.ruleset)):
                raise Refusal("roster-stat-required", stat_words=missing)
            row.traits.apply(life)
        lines.append(Line(row, player, existing is None))
    if faults:
        raise Faults(faults)
    cast.check_cast(table, play.characters())
    return play, lines


@contextmanager
def _noting(faults: list[Fault], place: Event) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        faults.append(Fault(place, refusal))
