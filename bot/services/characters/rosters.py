"""Creating and updating a whole party from a spreadsheet: all of it, or nobody."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bot.files.faults import Fault
from bot.files.roster import Roster, Row, refuse_rows
from bot.services import confirming
from bot.services.characters import cast
from bot.services.context import Table
from bot.services.decisions import Outcome
from engine.character import Character
from engine.errors import Refusal
from engine.events import Event, fact
from engine.play import Play
from engine.rulesets.registry import AnyRuleset
from engine.text import fold

Players = Mapping[str, int | Refusal]
"""Each cell of the players' column, and the one member that it names, or why it names none."""


class Line(NamedTuple):
    row: Row
    player: int | None
    former_player: int | None
    is_new: bool
    hidden: bool


async def rules_for_import(table: Table) -> AnyRuleset:
    table.require_gm()
    return table.ruleset


async def preview(
    table: Table, roster: Roster, faults: Sequence[Fault], players: Players, content: bytes
) -> list[Line]:
    """`faults` are the file's own, to be told along with those that only the campaign shows."""
    _, lines = _play(table, roster, players, faults)
    await confirming.keep(table, content)
    return lines


async def pending(table: Table, upload: int) -> tuple[bytes, AnyRuleset]:
    table.require_gm()
    return await confirming.read(table, upload), table.ruleset


async def apply(table: Table, roster: Roster, players: Players, upload: int) -> Outcome:
    await confirming.take(table, upload)
    play, _ = _play(table, roster, players)
    return await cast.conclude(table, play, "roster")


def _play(
    table: Table, roster: Roster, players: Players, found: Sequence[Fault] = ()
) -> tuple[Play, list[Line]]:
    table.require_gm()
    play, lines, created, faults = table.play(), [], 0, list(found)
    for row in roster.rows:
        answer = players[row.player] if row.player else None
        player = answer if isinstance(answer, int) else None
        existing = _namesake(table, row)
        life = play.life(existing or cast.newcomer(table, row.name, player, hidden=row.secret, rank=created))
        created += existing is None
        if isinstance(answer, Refusal):
            faults.append(Fault(fact("cell", row=row.number, column=row.player_header), answer))
        with _noting(faults, fact("row", row=row.number)):
            if existing is None and row.name:
                _check_required(table.ruleset, row, roster.skipped)
            if not row.faulty:
                row.traits.apply(life)
        if not row.faulty:
            with _noting(faults, fact("row", row=row.number)):
                _seat(life.character, row, player)
        former = existing.owner if existing else None
        lines.append(Line(row, life.character.owner, former, existing is None, life.character.hidden))
    refuse_rows(faults)
    cast.check_cast(table, play.characters())
    return play, lines


def _namesake(table: Table, row: Row) -> Character | None:
    """Of two with one name, the visible one is meant, unless the row says secret."""
    named = [one for one in table.party.all if fold(one.name) == fold(row.name)]
    return min(named, key=lambda one: one.hidden != row.secret, default=None)


def _check_required(ruleset: AnyRuleset, row: Row, skipped: list[str]) -> None:
    given = row.traits.stats.keys() | row.faulty
    if missing := [stat.word for stat in ruleset.stats if stat.required and stat.key not in given]:
        key = "roster-stat-skipped" if skipped else "roster-stat-required"
        raise Refusal(key, name=row.name, stat_words=missing, column_names=skipped)


def _seat(character: Character, row: Row, player: int | None) -> None:
    if row.npc:
        character.owner, character.activation = None, 0
    elif player:
        cast.hand_over(character, player)
    if row.secret:
        if character.owner:
            raise Refusal("roster-secret-played")
        character.hidden = True


@contextmanager
def _noting(faults: list[Fault], place: Event) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        faults.append(Fault(place, refusal))
