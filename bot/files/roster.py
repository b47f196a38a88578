"""Rosters: reading one from a spreadsheet, showing its rows, and writing a template."""

from bot.files.roster_reader import Roster, Row, read_roster
from bot.files.roster_writer import describe_row, write_template

__all__ = ["Roster", "Row", "describe_row", "read_roster", "write_template"]
