"""What the writer and the reader of exports agree on."""

import json
import zlib
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from bot.documents.large_json import dump_in_parts

FORMAT = 3
LARGEST_TEXT = 40 * 1024 * 1024
LARGEST_ENTRY = 20 * 1024 * 1024
_as_text = json.JSONEncoder(sort_keys=True).encode


def checksum(report: Sequence[Iterable[Any]], *, large: bool) -> int:
    """Of a report or its JSON values, whatever the file's spacing or order of keys.

    An event's details follow no schema, yet its sentence needs them all: only an unedited report is sure to
    be shown. This catches edits and damage, and is no signature.
    """
    total = 0
    for value in chain.from_iterable(report):
        for part in dump_in_parts(value, _dump, b", ") if large else [_dump(value)]:
            total = zlib.crc32(part, total)
    return total


def _dump(value: Any) -> bytes:
    return _as_text(value).encode()
