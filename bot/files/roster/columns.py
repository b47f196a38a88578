"""Finding a roster's header row, and what each of its columns holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.files.roster.grid import MOST_COLUMNS, Grid, Line, column_letters
from bot.files.rules.words import translations
from engine.errors import Refusal
from engine.events import Event, fact
from engine.rulesets.registry import AnyRuleset
from engine.skills import NAMED
from engine.text import fold
from engine.traits import find_trait

# No stat or gauge can have these keys.
NAME, PLAYER, SECRET, BAG, SKILL = "#name", "#player", "#secret", "#bag", "#skill "
"""A skill's key goes on with its name."""
MOST_TITLE_LINES = 30
LONGEST_HEADER = 90
# The last of each is the header of Dicelette's export.
_SYNONYMS = {
    NAME: "nom, noms, personnage, personnages, perso, persos, pj, nom du personnage, nom du perso, "
    "nom du pj, nom personnage, nom perso, name, names, character, characters, character name, pc, "
    "charName",
    PLAYER: "joueur, joueurs, joueuse, joueur/joueuse, joueur·euse, joueur·se, nom du joueur, pseudo, "
    "discord, pseudo discord, id discord, player, players, player name, discord id, user",
    SECRET: "secret, secrète, caché, cachée, hidden, isPrivate",
    BAG: "sac, sacs, inventaire, équipement, objets, bag, inventory, equipment, gear, items",
}
_ROLES = {fold(name): role for role, names in _SYNONYMS.items() for name in names.split(", ")}
_CORNERS = {
    "",
    "carac",
    "caracs",
    "caracteristique",
    "caracteristiques",
    "attribut",
    "attributs",
    "stat",
    "stats",
    "attribute",
    "attributes",
}
"""What heads the stats' names, when characters are in columns and their row has no header of its own."""
_TIME_UNIT = r"h|heures?|hours?|min|mn|minutes?|j|jours?|days?"
_WITH_UNIT = re.compile(
    rf"(.+?) ?(?:[(\[](?:en |in )?(.*)[)\]]|(?:en |in )?%|/ ?[0-9]+|[ _](?:en |in )?({_TIME_UNIT}))",
    re.IGNORECASE,
)


class Column(NamedTuple):
    position: int
    header: str
    key: str | None
    """A role such as `NAME`, a stat's, a skill's or a gauge's key, or `None` if it is unknown."""
    time_unit: str = ""


class Layout(NamedTuple):
    grid: Grid
    header: Line
    columns: list[Column]

    @property
    def known(self) -> list[Column]:
        return [column for column in self.columns if column.key]

    @property
    def is_turned(self) -> bool:
        return bool(self.grid.row_numbers)

    @property
    def body(self) -> list[Line]:
        """What is above the headers is a title; but left of them, a column with a name is a character."""
        names = next(one.position for one in self.columns if one.key == NAME)
        return [
            line
            for line in self.grid.lines
            if line.number > self.header.number
            or (self.is_turned and line is not self.header and line.cell(names))
        ]

    def line_place(self, line: Line) -> Event:
        if self.is_turned:
            return fact("column", column=column_letters(line.number - 1))
        return fact("row", row=line.number)

    def cell_place(self, line: Line, column: Column) -> Event:
        if self.is_turned:
            return fact(
                "cell", row=self.grid.row_numbers[column.position], column=column_letters(line.number - 1)
            )
        return fact("cell", row=line.number, column=column.header)


class Headers:
    """The headers that a ruleset understands."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        self._ruleset = ruleset
        words = {key: gauge.name for key, gauge in ruleset.gauges(ruleset.sheet_type()).items()}
        words |= {stat.key: stat.word for stat in ruleset.stats}
        self._shown = {
            fold(text): key
            for key, word in words.items()
            if word.startswith("@")
            for text in translations(word)
        }
        self._meanings: dict[str, tuple[str | None, str]] = {}

    def column(self, position: int, header: str) -> Column:
        header = header[:LONGEST_HEADER]
        if header not in self._meanings:
            self._meanings[header] = self._meaning(header)
        return Column(position, header, *self._meanings[header])

    def _meaning(self, header: str) -> tuple[str | None, str]:
        if key := self._key(header) or self._key(header := header.strip("#*:. ")):
            return key, ""
        named = NAMED.fullmatch(header)
        if (
            named
            and self._ruleset.stats.find(self._key(named[2]))
            and not self._key(named[1], abbreviated=False)
        ):
            return SKILL + fold(named[1]), ""
        if found := _WITH_UNIT.fullmatch(header):
            unit = (found[2] or found[3] or "").strip(" .").lower()
            return self._key(found[1]), unit if re.fullmatch(_TIME_UNIT, unit) else ""
        return None, ""

    def _key(self, name: str, *, abbreviated: bool = True) -> str | None:
        if not fold(name):
            return None
        exact = _ROLES.get(fold(name)) or find_trait(self._ruleset, name, abbreviated=False)
        return (
            exact or self._shown.get(fold(name)) or find_trait(self._ruleset, name, abbreviated=abbreviated)
        )


def find_layout(grids: Sequence[Grid], ruleset: AnyRuleset) -> Layout:
    headers = Headers(ruleset)
    layouts = [layout for grid in grids if (layout := _either_way(grid, headers))]
    if not layouts:
        if row := min((grid.open_quote for grid in grids if grid.open_quote), default=None):
            raise Refusal("roster-header-quote", row=row)
        raise Refusal("roster-no-header")
    # A list of items or places has a name column too.
    likely = [layout for layout in layouts if len(layout.known) > 1] or layouts
    if len(sheets := [layout.grid.sheet for layout in likely if layout.grid.sheet]) > 1:
        raise Refusal("roster-several-sheets", sheet_names=sheets)
    return max(likely, key=lambda layout: (len(layout.known), len(layout.columns)))


def _either_way(grid: Grid, headers: Headers) -> Layout | None:
    """Characters are in columns if that explains more headers, and a larger share of them.

    One sign is not enough: a character may well be named Will, or Per.
    """
    straight = _layout_in(grid, headers)
    turned = _layout_in(columns := grid.turned(), headers) or _under_corner(columns, headers)
    if turned is None or len(turned.known) == 1:
        return straight
    if straight and (len(straight.known) >= len(turned.known) or _share(straight) >= _share(turned)):
        return straight
    return turned


def _share(layout: Layout) -> float:
    return len(layout.known) / sum(bool(one.header or one.key) for one in layout.columns)


def _under_corner(turned: Grid, headers: Headers) -> Layout | None:
    """The names are in the row above the first stat, even if nothing says so."""
    for line in turned.lines[:1]:
        columns = _columns(line, headers)
        above = next((one.position for one in columns if one.key), 0) - 1
        if above >= 0 and fold(columns[above].header) in _CORNERS:
            columns[above] = columns[above]._replace(key=NAME)
            return Layout(turned, line, columns)
    return None


def _columns(line: Line, headers: Headers) -> list[Column]:
    return [
        headers.column(position, line.cell(position))
        for position in range(min(len(line.cells), MOST_COLUMNS))
    ]


def _layout_in(grid: Grid, headers: Headers) -> Layout | None:
    """The header row names the most columns, a name column among them: a title may be `Personnages`."""
    layouts = []
    for line in grid.lines[:MOST_TITLE_LINES]:
        columns = _columns(line, headers)
        if any(column.key == NAME for column in columns):
            layouts.append(Layout(grid, line, columns))
    return max(layouts, key=_likelihood, default=None)


def _likelihood(layout: Layout) -> tuple[int, bool]:
    return len({column.key for column in layout.known}), sum(bool(one.header) for one in layout.columns) > 1
