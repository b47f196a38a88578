"""Reading TOML that people typed, and remembering the line of each key."""

import tomllib
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.files.faults import Fault, Faults
from bot.files.rules.toml_syntax import at_line, syntax_faults, token_at
from bot.files.rules.toml_tokens import Statement, Token, split_statements
from engine.errors import Refusal
from engine.events import fact
from engine.text import fold

KeyPath = tuple[str | int, ...]


class Document(NamedTuple):
    values: dict[str, Any]
    lines: dict[KeyPath, int]
    """By folded path."""
    plus_signs: list[KeyPath]
    """The numbers typed with a `+`, which their values no longer show."""

    def fault(self, path: KeyPath, refusal: Refusal) -> Fault:
        """A key that the file lacks is placed at the nearest table that it has."""
        known = tuple(fold(part) if isinstance(part, str) else part for part in path)
        while known and known not in self.lines:
            known = known[:-1]
        dotted = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)
        return Fault(fact("toml-key", line=self.lines.get(known, 1), key_text=dotted[1:]), refusal)


def parse_toml(text: str) -> Document:
    """Keys that differ only by case or accents are one key, spelled as it first was."""
    statements = split_statements(text)
    if not statements:
        raise Refusal("file-empty")
    if faults := [fault for statement in statements for fault in syntax_faults(statement)]:
        raise Faults(faults)
    keys = _Keys()
    for statement in statements:
        keys.read(statement)
    if keys.faults:
        raise Faults(keys.faults)
    return Document(_parse_whole(statements), keys.lines, keys.plus_signs)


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

    def __init__(self) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.plus_signs: list[KeyPath] = []
        self.faults: list[Fault] = []
        self._spellings: dict[KeyPath, str] = {}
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
        self.lines[self._table] = line

    def _skip(self, sign: str) -> bool:
        if found := bool(self._rest) and self._rest[0].text == sign:
            self._rest.popleft()
        return found

    def _key(self, path: KeyPath) -> KeyPath:
        token = self._rest.popleft()
        (name,) = tomllib.loads(f"{token.text} = 0")
        path = (*path, fold(name))
        self.lines.setdefault(path, token.line)
        token.text = self._spellings.setdefault(path, token.text)
        if not self._skip("."):
            return path
        return self._key((*path, self._last_items[path]) if path in self._last_items else path)

    def _define(self, path: KeyPath, line: int) -> None:
        if path not in self._defined:
            self._defined[path] = line
        elif not any(path[:length] in self._repeated for length in range(len(path))):
            self._repeated.add(path)
            refusal = Refusal(
                "rule-key-twice", text=self._spellings[path].strip("'\""), line=self._defined[path]
            )
            self.faults.append(at_line(line, refusal))

    def _pair(self, table: KeyPath) -> None:
        line = self._rest[0].line
        path = self._key(table)
        self._define(path, line)
        self._skip("=")
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        self.lines.setdefault(path, self._rest[0].line)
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
