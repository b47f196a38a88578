"""Bytes as text, however an editor or a spreadsheet saved them."""

import codecs
import re

from engine.errors import Refusal

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A zip, an old Office file, a PDF, rich text, a PNG, a JPEG.
_OTHER_FORMATS = (
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8",
)
# A campaign's export is JSON, gzipped if it is large.
_EXPORT = re.compile(rb'\x1f\x8b|(?:\xef\xbb\xbf)?\s*\{\s*"\w+"\s*:')
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


def decode(data: bytes) -> str:
    """Text whose lines end with `\\n`, and keep the numbers that an editor shows."""
    if _EXPORT.match(data):
        raise Refusal("file-is-export")
    if data.startswith(_OTHER_FORMATS):
        raise Refusal("file-not-text")
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    else:
        # By line, since a file edited on two systems may mix both encodings.
        text = "\n".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines()))
    text = _CODE_FENCE.sub("", text.lstrip("\ufeff").rstrip("\x00\x1a"))
    if not text.strip():
        raise Refusal("file-empty")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:200]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
