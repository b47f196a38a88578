"""The book's own words: `@key` in the engine, and translated in files.

A word is built in only where the book has it, so a table's own gauge may reuse one as plain text.
"""

from collections.abc import Callable, Iterator
from typing import Any

from bot.locales.catalogue import Catalogue, Language, catalogue
from engine.rulesets.book import read_book
from engine.text import fold, tidy

WORD_KEYS = ("nom", "mot")
_Convert = Callable[[str, list[str]], str]
"""From a word, and the built-in words that may stand in its place, the likeliest first."""


def translate_words(key: str, numbers: dict[str, Any], words: Catalogue) -> dict[str, Any]:
    def translate(word: str, built_in: list[str]) -> str:
        return tidy(words.word(word)) if word in built_in else word

    return _convert_table(numbers, read_book(key).numbers, [], translate)


def restore_words(key: str, numbers: dict[str, Any]) -> dict[str, Any]:
    def restore(word: str, built_in: list[str]) -> str:
        return next((one for one in built_in if tidy(word) in translations(one)), word)

    return _convert_table(numbers, read_book(key).numbers, [], restore)


def translations(word: str) -> list[str]:
    """How each language that has this word shows it."""
    catalogues = [catalogue(language, markdown=False) for language in Language]
    return [tidy(words.word(word)) for words in catalogues if words.has(f"word-{word.removeprefix('@')}")]


def _convert_table(
    table: dict[str, Any], book: Any, siblings: list[Any], convert: _Convert
) -> dict[str, Any]:
    """`siblings` are the book's other items, if this table is in a list."""
    converted: dict[str, Any] = {}
    for key, value in table.items():
        own = next(_values_at(key, [book]), None)
        if key in WORD_KEYS and isinstance(value, str):
            built_in = [one for one in _values_at(key, [book, *siblings]) if isinstance(one, str)]
            converted[key] = convert(value, built_in)
        elif isinstance(value, dict) and own:
            converted[key] = _convert_table(value, own, [], convert)
        elif isinstance(value, list) and isinstance(own, list):
            converted[key] = [
                _convert_table(item, own[min(index, len(own) - 1)], own, convert)
                if isinstance(item, dict)
                else item
                for index, item in enumerate(value)
            ]
        else:
            converted[key] = value
    return converted


def _values_at(key: str, tables: list[Any]) -> Iterator[Any]:
    for table in tables:
        if isinstance(table, dict):
            yield from (value for name, value in table.items() if fold(name) == fold(key))
