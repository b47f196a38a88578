"""Free dice expressions: read by d20, rolled with our `Dice`, within a work budget."""

import re
from typing import Any, NamedTuple

import d20

from engine.dice import Dice
from engine.errors import Refusal
from engine.text import plain

MOST_CHARACTERS = 100
MOST_DICE = 100
MOST_OPERATORS = 4
MOST_DIGITS = 6
_LARGEST_TOTAL = 10**15
_OPERATOR = re.compile(r"rr|ro|ra|mi|ma|k|p|e")


class Rolled(NamedTuple):
    expression: str
    kept: list[int]
    dropped: list[int]
    total: int


class _Die(d20.Die):  # type: ignore[misc]
    def _add_roll(self) -> None:
        if self.size < 1:
            raise d20.RollValueError("a die needs a side")
        self._context.count_roll()
        self._context.faces.append(face := d20.Literal(self._context.dice.roll(1, self.size)[0]))
        self.values.append(face)


class _Pool(d20.Dice):  # type: ignore[misc]
    def roll_another(self) -> None:
        self.values.append(_Die.new(self.size, context=self._context))


class _Roller(d20.Roller):  # type: ignore[misc]
    """d20 draws from the global `random`; these three classes make it draw from `dice`."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(d20.RollContext(max_rolls=MOST_DICE))
        self.context.dice, self.context.faces = dice, []

    def _eval_dice(self, node: Any) -> Any:
        pool = _Pool(node.num, node.size, [], context=self.context)
        for _ in range(node.num):
            pool.roll_another()
        return pool


def roll_expression(text: str, dice: Dice) -> Rolled:
    expression = _normalise(text)
    roller = _Roller(dice)
    try:
        result = roller.roll(expression)
        total = result.total
    except d20.TooManyRolls:
        raise Refusal("expression-too-big") from None
    except (d20.RollError, RecursionError, ValueError, ArithmeticError):
        raise Refusal("expression-unreadable", text=text) from None
    if abs(total) > _LARGEST_TOTAL:
        raise Refusal("expression-too-big")
    if not roller.context.faces:
        raise Refusal("expression-unreadable", text=text)
    kept = _kept_faces(result.expr)
    counted = {id(face) for face in kept}
    dropped = [face.values[0] for face in roller.context.faces if id(face) not in counted]
    return Rolled(expression, [int(face.number) for face in kept], dropped, total)


def _normalise(text: str) -> str:
    typed = plain(text)
    if len(typed) > MOST_CHARACTERS:
        raise Refusal("expression-too-big")
    typed = re.sub(r"\[[^\]]*\]", " ", typed).replace("×", "*")
    if re.search(r"[0-9] +[0-9]", typed):
        raise Refusal("expression-unreadable", text=text)
    typed = re.sub(r"d(?![0-9])", "d6", typed.replace(" ", "").replace("d%", "d100"))
    if len(_OPERATOR.findall(typed)) > MOST_OPERATORS or re.search(rf"[0-9]{{{MOST_DIGITS + 1}}}", typed):
        raise Refusal("expression-too-big")
    return typed


def _kept_faces(node: Any) -> list[Any]:
    if not node.kept:
        return []
    if isinstance(node, d20.Die):
        return [node.values[-1]]
    children = node.values if isinstance(node, d20.Dice) else node.children
    return [face for child in children for face in _kept_faces(child)]
