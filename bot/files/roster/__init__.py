"""Rosters: reading one from a spreadsheet, showing its rows, and writing a template."""

from bot.files.roster.reader import Roster, Row, draft_roster, read_roster, refuse_rows
from bot.files.roster.writer import describe_row, write_template

__all__ = ["Roster", "Row", "describe_row", "draft_roster", "read_roster", "refuse_rows", "write_template"]
