"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from bot.files.roster.grid import MOST_LINES, Grid, filled_lines
from engine.errors import Refusal

SEPARATORS = ";,\t|"
MOST_SEPARATORS = 16_384
"""In a line: as many as Excel has columns."""
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\n"])"?[;,\t ]*\n', re.IGNORECASE)
_END = "\x00end\x00"


def read_delimited(text: str) -> list[Grid]:
    """The text split by each separator that it may use: only its headers can tell which is right."""
    separators = SEPARATORS
    if declared := _SEPARATOR_LINE.match(text):
        # Excel hides this line, so it does not count as a row.
        separators, text = declared[1], text[declared.end() :]
    grids = []
    for separator in separators:
        with suppress(csv.Error):
            grids.append(_split(text, separator))
    if not grids:
        raise Refusal("roster-unreadable")
    return grids


def _lines(text: str, separator: str) -> Iterator[str]:
    for line in io.StringIO(text):
        if line.count(separator) > MOST_SEPARATORS:
            raise csv.Error
        yield line


def _split(text: str, separator: str) -> Grid:
    # `csv` closes an open quote silently; a last line that does not come out alone gives it away.
    rows = csv.reader(_lines(f"{text}\n{_END}", separator), delimiter=separator, skipinitialspace=True)
    lines = list(filled_lines(rows))
    if lines[-1].cells == [_END]:
        return Grid(lines[:-1])
    return Grid(lines) if len(lines) == MOST_LINES else Grid(lines[:-1], open_quote=lines[-1].number)
