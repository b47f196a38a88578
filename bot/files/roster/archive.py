"""A workbook's zip, measured before openpyxl reads it: size alone bounds neither its work nor its memory."""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from bot.files.faults import LARGEST_UNPACKED
from engine.errors import Refusal

MOST_PARTS = 1000
MOST_TAGS = 300_000
MOST_OTHER_TAGS = 20_000
"""Those that are not cells: openpyxl keeps an object for each, and styles are its slowest."""
MOST_TAGS_IN_A_ROW = 50_000
MOST_ATTRIBUTES = 1_000_000
MOST_NAMES = 2000
MOST_TEXT = 4_000_000
DEEPEST = 40
LONGEST_NAME = 200
LONGEST_READ = 1024 * 1024
"""Of a part that openpyxl parses in one call, such as the styles."""
_CHUNK = 64 * 1024
_STREAMED = {("sheetData", "row"), ("sst", "si")}
_IN_CELLS = {("row", "c"), ("c", "v"), ("c", "f"), ("c", "is"), ("is", "t"), ("si", "t")}


def unpack(data: bytes) -> io.BytesIO:
    """An uncompressed copy, so that no part grows beyond the size that it declares."""
    unpacked, census = _Archive(), _Census()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(unpacked, "w") as copy:
        parts = {part.filename: part for part in source.infolist()}.values()
        _require(len(parts) <= MOST_PARTS)
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise Refusal("roster-unpacked-too-big", most=LARGEST_UNPACKED // 1024 // 1024)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("roster-unreadable")
            with source.open(part) as stream:
                content = stream.read(part.file_size)
            census.take(content)
            copy.writestr(part.filename, content)
    return unpacked


def _require(condition: bool) -> None:
    if not condition:
        raise Refusal("roster-too-many-cells")


class _Archive(io.BytesIO):
    """Two loads each read a part twice at most, unless many sheets name the same part."""

    _tags_read = _bytes_read = 0

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self._tags_read += chunk.count(b"<") - chunk.count(b"</")
        self._bytes_read += len(chunk)
        _require(self._tags_read <= 4 * MOST_TAGS and self._bytes_read <= 5 * LARGEST_UNPACKED)
        _require(len(chunk) <= LONGEST_READ)
        return chunk


class _Census:
    """Counts what the XML of all the parts holds, and keeps none of it."""

    def __init__(self) -> None:
        self._tags = self._other_tags = self._in_row = self._attributes = self._text = 0
        self._names: set[str] = set()
        self._open: list[str] = []

    def take(self, content: bytes) -> None:
        parser, self._open = expat.ParserCreate(), [""]
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = self._doctype
        # A picture is no XML; and in a damaged part, openpyxl will get no further than this.
        with suppress(expat.ExpatError):
            for start in range(0, len(content), _CHUNK):
                parser.Parse(content[start : start + _CHUNK])
                _require(start - parser.CurrentByteIndex <= 2 * _CHUNK)  # No endless tag.

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        nesting = (self._open[-1], name.rpartition(":")[2])
        self._open.append(nesting[1])
        self._tags += 1
        self._attributes += len(attributes)
        self._in_row = 0 if nesting in _STREAMED else self._in_row + 1
        self._other_tags += not (nesting in _STREAMED or nesting in _IN_CELLS)
        for key in (name, *attributes):
            if key not in self._names:
                self._names.add(key)
                _require(len(key) <= LONGEST_NAME and len(self._names) <= MOST_NAMES)
            # A namespace is spelled out in each name that uses it.
            if key.startswith("xmlns"):
                _require(len(attributes.get(key, "")) <= LONGEST_NAME)
        _require(
            self._tags <= MOST_TAGS
            and self._other_tags <= MOST_OTHER_TAGS
            and self._in_row <= MOST_TAGS_IN_A_ROW
            and self._attributes <= MOST_ATTRIBUTES
            and len(self._open) <= DEEPEST
        )

    def _characters(self, text: str) -> None:
        self._text += len(text)
        _require(self._text <= MOST_TEXT)

    def _doctype(self, *_: object) -> None:
        """Its entities could stand for any amount of text."""
        raise Refusal("roster-unreadable")
