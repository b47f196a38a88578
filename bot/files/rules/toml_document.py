"""Reading TOML that people typed, and remembering the line of each key."""

import tomllib
from collections import deque
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from bot.files.faults import Fault, Faults
from bot.files.rules.toml_syntax import at_line, syntax_faults, token_at
from bot.files.rules.toml_tokens import Statement, Token, split_statements
from engine.errors import Refusal
from engine.events import fact
from engine.text import fold

KeyPath = tuple[str | int, ...]
Speller = Callable[[KeyPath, str], str]
"""From the folded path of a table and a key typed in it, the key that is meant."""


class Document(NamedTuple):
    values: dict[str, Any]
    lines: dict[KeyPath, int]
    typed: dict[KeyPath, KeyPath]
    """Both by folded path."""
    plus_signs: list[KeyPath]
    """The numbers typed with a `+`, which their values no longer show."""

    def fault(self, path: KeyPath, refusal: Refusal, spelled: KeyPath) -> Fault:
        """A key that the file lacks is placed at the nearest table that it has, and shown as `spelled`."""
        known: KeyPath = ()
        lacking = list(spelled)
        for part in path:
            inner = (*known, fold(part) if isinstance(part, str) else part)
            if inner in self.lines:
                known = inner
            elif part != 0:  # A list of one may have been typed without its brackets.
                break
            del lacking[0]
        shown = [*self.typed.get(known, ()), *lacking]
        dotted = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in shown)
        return Fault(fact("toml-key", line=self.lines.get(known, 1), key_text=dotted[1:]), refusal)


def read_statements(text: str) -> list[Statement]:
    statements = split_statements(text)
    if not statements:
        raise Refusal("file-empty")
    if faults := [fault for statement in statements for fault in syntax_faults(statement)]:
        raise Faults(faults)
    return statements


def split_heading(
    statements: Sequence[Statement], is_heading: Callable[[str], bool]
) -> tuple[list[Statement], list[Statement]]:
    """The `key = value` lines, above any section, that say how to read the others; and the others."""
    heading, rest = [], []
    top = list(takewhile(lambda statement: not statement.is_header, statements))
    for statement in top:
        key, sign = statement.tokens[:2]
        if sign.text == "=" and is_heading(_name(key)):
            heading.append(statement)
        else:
            rest.append(statement)
    return heading, [*rest, *statements[len(top) :]]


def parse_toml(statements: Sequence[Statement], spell: Speller) -> Document:
    """Keys that differ only by case or accents are one key, spelled as it first was."""
    keys = _Keys(spell)
    for statement in statements:
        keys.read(statement)
    if keys.faults:
        raise Faults(keys.faults)
    return Document(_parse_whole(statements), keys.lines, keys.typed, keys.plus_signs)


def _name(key: Token) -> str:
    (name,) = tomllib.loads(f"{key.text} = 0")
    return name


def _parse_whole(statements: Sequence[Statement]) -> dict[str, Any]:
    tokens = []
    for statement in statements:
        tokens += [*statement.tokens, Token("gap", "\n", statement.tokens[0].line, False, False)]
    text = "".join(token.written for token in tokens)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Faults([at_line(token_at(error, text, tokens).line, Refusal("rule-key-conflict"))]) from None


class _Keys:
    """Walks statements that are each valid, noting where their keys are and which come twice."""

    def __init__(self, spell: Speller) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.typed: dict[KeyPath, KeyPath] = {}
        self.plus_signs: list[KeyPath] = []
        self.faults: list[Fault] = []
        self._spell = spell
        self._spellings: dict[KeyPath, str] = {}
        self._last_typed: dict[KeyPath, str] = {}
        self._defined: dict[KeyPath, int] = {}
        self._repeated: set[KeyPath] = set()
        self._last_items: dict[KeyPath, int] = {}
        self._table: KeyPath = ()
        self._rest: deque[Token] = deque()

    def read(self, statement: Statement) -> None:
        self._rest = deque(statement.tokens)
        if not statement.is_header:
            self._pair(self._table)
            return
        line = self._rest.popleft().line
        if self._skip("["):
            path = self._key(())
            self._last_items[path] = self._last_items.get(path, -1) + 1
            self._table = (*path, self._last_items[path])
        else:
            self._table = self._key(())
            self._define(self._table, line)
        self._note(self._table, line)
        self.lines[self._table] = line

    def _note(self, path: KeyPath, line: int) -> None:
        if path not in self.lines:
            self.lines[path] = line
            self.typed[path] = tuple(
                self._last_typed.get(path[: index + 1], part) for index, part in enumerate(path)
            )

    def _skip(self, sign: str) -> bool:
        if found := bool(self._rest) and self._rest[0].text == sign:
            self._rest.popleft()
        return found

    def _key(self, path: KeyPath) -> KeyPath:
        token = self._rest.popleft()
        typed = _name(token)
        name = self._spell(path, typed)
        path = (*path, fold(name))
        self._last_typed[path] = typed
        self._note(path, token.line)
        token.text = self._spellings.setdefault(path, token.text if name == typed else f"'{name}'")
        if not self._skip("."):
            return path
        return self._key((*path, self._last_items[path]) if path in self._last_items else path)

    def _define(self, path: KeyPath, line: int) -> None:
        if path not in self._defined:
            self._defined[path] = line
        elif not any(path[:length] in self._repeated for length in range(len(path))):
            self._repeated.add(path)
            refusal = Refusal("rule-key-twice", text=self._last_typed[path], line=self._defined[path])
            self.faults.append(at_line(line, refusal))

    def _pair(self, table: KeyPath) -> None:
        line = self._rest[0].line
        path = self._key(table)
        self._define(path, line)
        self._skip("=")
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        self._note(path, self._rest[0].line)
        if self._skip("{"):
            while not self._skip("}"):
                self._pair(path)
                self._skip(",")
        elif self._skip("["):
            index = 0
            while not self._skip("]"):
                self._value((*path, index))
                self._skip(",")
                index += 1
        else:
            if self._rest[0].text.startswith("+"):
                self.plus_signs.append(path)
            while self._rest and self._rest[0].text not in (",", "]", "}"):
                self._rest.popleft()
