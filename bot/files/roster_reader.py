"""Reading a roster: a row for each character."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bot.files.decoding import decode
from bot.files.delimited import read_delimited
from bot.files.faults import Fault, Faults, check_size
from bot.files.grid import Grid, Line, column_letters
from bot.files.roster_cells import add_trait, cell_value, read_player
from bot.files.roster_columns import NAME, PLAYER, Column, Table, find_table
from bot.files.workbook import is_workbook, read_workbook
from engine.character import Character
from engine.errors import Refusal
from engine.events import fact
from engine.names import clean_name
from engine.play import Play
from engine.rulesets.registry import AnyRuleset
from engine.text import fold
from engine.traits import Traits

MOST_ROWS = 100
_TOTALS = {"total", "totaux", "totals", "somme", "sum", "moyenne", "average"}


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it."""
    name: str
    traits: Traits
    player: str | None
    """A mention, an id or a name."""
    player_header: str = ""


class Roster(NamedTuple):
    rows: list[Row]
    skipped: list[str]
    """The unknown columns' headers; for a column without one, its letter in brackets."""


def read_roster(data: bytes, ruleset: AnyRuleset) -> Roster:
    check_size(len(data))
    table = find_table(_grids(data), ruleset)
    body = [line for line in table.grid.lines if line.number > table.header.number]
    reader = _Reader(table, ruleset)
    rows = reader.read([line for line in body if any(line.cell(one.position) for one in table.known)])
    if reader.faults:
        raise Faults(sorted(reader.faults, key=lambda fault: fault.place.number("row")))
    if not rows:
        raise Refusal("roster-no-rows")
    return Roster(rows, list(dict.fromkeys(_skipped(table, body))))


def _grids(data: bytes) -> list[Grid]:
    if is_workbook(data):
        return read_workbook(data)
    try:
        return read_delimited(decode(data))
    except Refusal as refusal:
        raise Refusal("roster-unreadable") if refusal.key == "file-not-text" else refusal from None


def _skipped(table: Table, body: Sequence[Line]) -> Iterator[str]:
    for column in table.columns:
        if not column.key and (column.header or any(line.cell(column.position) for line in body)):
            yield column.header or f"({column_letters(column.position)})"


class _NoDice:
    def roll(self, count: int, sides: int) -> list[int]:
        raise AssertionError("setting a gauge rolls no die")


class _Reader:
    def __init__(self, table: Table, ruleset: AnyRuleset) -> None:
        self.faults: list[Fault] = []
        self._table = table
        self._ruleset = ruleset
        self._columns: dict[str | None, Column] = {}
        self._first_rows: dict[str, int] = {}

    def read(self, lines: Sequence[Line]) -> list[Row]:
        for column in self._table.known:
            if (first := self._columns.setdefault(column.key, column)) is not column:
                with self._at(self._table.header, column):
                    raise Refusal("roster-column-twice", text=first.header)
        if open_quote := self._table.grid.open_quote:
            self._refuse_row(open_quote, Refusal("roster-quote-unclosed"))
        if len(lines) > MOST_ROWS:
            self._refuse_row(lines[MOST_ROWS].number, Refusal("roster-too-many-rows", most=MOST_ROWS))
        return [row for line in lines[:MOST_ROWS] if (row := self._row(line, is_last=line is lines[-1]))]

    def _row(self, line: Line, *, is_last: bool) -> Row | None:
        if "".join(line.cells[len(self._table.columns) :]).strip():
            self._refuse_row(line.number, Refusal("roster-row-too-long"))
            return None
        if is_last and fold(label := line.cell(self._columns[NAME].position)) in _TOTALS:
            self._refuse_row(line.number, Refusal("roster-totals", text=label))
            return None
        name, player, player_header, traits = "", None, "", Traits()
        for key, column in self._columns.items():
            with self._at(line, column):
                text = cell_value(line.cell(column.position))
                if key == NAME:
                    name = self._name(text, line)
                elif text and key == PLAYER:
                    player, player_header = read_player(text), column.header
                elif text:
                    add_trait(traits, self._ruleset, column, text)
        self._check_gauges(line, name, traits)
        return Row(line.number, name, traits, player, player_header)

    def _name(self, text: str, line: Line) -> str:
        if not text:
            raise Refusal("roster-name-missing")
        name = clean_name(text)
        if (first := self._first_rows.setdefault(fold(name), line.number)) != line.number:
            raise Refusal("roster-name-twice", name=name, row=first)
        return name

    def _check_gauges(self, line: Line, name: str, traits: Traits) -> None:
        """The row may update a character whose other stats are unknown here, so assume the highest."""
        life = Play(self._ruleset, _NoDice()).life(Character(id=1, name=name))
        Traits({stat.key: stat.high for stat in self._ruleset.stats} | traits.stats).apply(life)
        for key, amount in traits.gauges.items():
            with self._at(line, self._columns[key]):
                Traits(gauges={key: amount}).apply(life)

    def _refuse_row(self, row: int, refusal: Refusal) -> None:
        self.faults.append(Fault(fact("row", row=row), refusal))

    @contextmanager
    def _at(self, line: Line, column: Column) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.faults.append(Fault(fact("cell", row=line.number, column=column.header), refusal))
