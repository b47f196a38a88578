"""Free dice expressions: read by d20, rolled with our `Dice`, within a work budget."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import d20

from engine.dice import Dice
from engine.errors import Refusal
from engine.notation import FUDGE, Comparison, for_d20, split_comparison, with_sides

MOST_DICE = 100
_LARGEST_TOTAL = 10**15


class Rolled(NamedTuple):
    expression: str
    kept: list[int]
    dropped: list[int]
    total: int
    comparison: Comparison | None

    @property
    def succeeded(self) -> bool | None:
        return self.comparison.holds(self.total) if self.comparison else None


class _Die(d20.Die):  # type: ignore[misc]
    def _add_roll(self) -> None:
        sides, offset = (3, -2) if self.size == FUDGE else (self.size, 0)
        if sides < 1:
            raise d20.RollValueError("a die needs a side")
        self._context.count_roll()
        self._context.faces.append(face := d20.Literal(self._context.dice.roll(1, sides)[0] + offset))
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
    """`text` has no label: see `engine.labels`."""
    roll, comparison = split_comparison(text)
    expression = for_d20(roll)
    roller = _Roller(dice)
    try:
        result = roller.roll(_mended(roller.parse(expression)))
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
    return Rolled(with_sides(roll), [int(face.number) for face in kept], dropped, total, comparison)


def _mended(tree: Any) -> Any:
    """Where d20 would give a total that nobody means."""
    for node in _walk(tree):
        if not isinstance(node, d20.ast.OperatedSet):
            continue
        if node.operations and isinstance(node.value, d20.ast.Parenthetical) and _is_sum(node.value):
            raise d20.RollValueError("a sum is one value, with nothing to keep or drop")
        # Dropped at once, the lowest and the highest of equal dice would be the same die.
        node.operations = [
            d20.ast.SetOperator(one.op, selectors)
            for one in node.operations
            for selectors in ([[each] for each in one.sels] if one.op == "p" else [one.sels])
        ]
    return tree


def _is_sum(node: Any) -> bool:
    while isinstance(node, d20.ast.Parenthetical):
        node = node.value
    return isinstance(node, d20.ast.BinOp | d20.ast.UnOp)


def _walk(node: Any) -> Iterator[Any]:
    yield node
    for child in node.children:
        yield from _walk(child)


def _kept_faces(node: Any) -> list[Any]:
    if not node.kept:
        return []
    if isinstance(node, d20.Die):
        return [node.values[-1]]
    children = node.values if isinstance(node, d20.Dice) else node.children
    return [face for child in children for face in _kept_faces(child)]
