"""Creating and updating a whole party from a spreadsheet: all of it, or nobody."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.files.faults import Fault, Faults
from bot.files.roster import Roster, Row
from bot.services import cast, confirming
from bot.services.desk import Table
from bot.services.recording import Outcome
from engine.character import Character
from engine.errors import Refusal
from engine.events import fact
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
    play, lines = _play(table, roster, players)
    cast.check_cast(table, play.characters())
    await confirming.keep(table, content)
    return lines


async def apply(table: Table, roster: Roster, players: Players, upload: int, ruleset: AnyRuleset) -> Outcome:
    if ruleset.rules != table.ruleset.rules:
        raise Refusal("upload-expired")
    play, _ = _play(table, roster, players)
    await confirming.take(table, upload)
    return await cast.conclude(table, play, "roster")


def _play(table: Table, roster: Roster, players: Players) -> tuple[Play, list[Line]]:
    table.require_gm()
    # Of two with one name, the visible one is meant.
    known = {fold(one.name): one for one in sorted(table.party.all, key=lambda one: not one.hidden)}
    play, lines, faults, created = table.play(), [], [], 0
    for row in roster.rows:
        existing = known.get(fold(row.name))
        player = players.get(row.player) if row.player else None
        character = existing or cast.newcomer(table, row.name, player, rank=created)
        created += existing is None
        try:
            _apply(play, character, row, player, is_new=existing is None)
        except Refusal as refusal:
            faults.append(Fault(fact("row", row=row.number), refusal))
        lines.append(Line(row, player, existing is None))
    if faults:
        raise Faults(faults)
    return play, lines


def _apply(play: Play, character: Character, row: Row, player: int | None, *, is_new: bool) -> None:
    life = play.life(character)
    if row.player and not player:
        raise Refusal("player-unknown", text=row.player)
    if player:
        cast.hand_over(life.character, player)
    if is_new and (
        missing := [
            one.word for one in play.ruleset.stats if one.required and one.key not in row.traits.stats
        ]
    ):
        raise Refusal("roster-stat-required", stat_words=missing)
    row.traits.apply(life)
