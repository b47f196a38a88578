"""Commands that only some games have. A ruleset declares one by inheriting from its class."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from engine.character import Sheet
from engine.dice import Dice
from engine.events import Event
from engine.state import State

S = TypeVar("S", bound=Sheet)


class Consumables(ABC, Generic[S]):
    @abstractmethod
    def consume(self, state: State[S], product: str) -> None:
        """`product` is a key of the ruleset's `products`."""


class OwnNotation(ABC):
    @abstractmethod
    def roll_code(self, dice: Dice, text: str, difficulty: int | None) -> Event | None:
        """Roll `text` if it is written in this game's own notation."""


class BurstFire(ABC):
    @abstractmethod
    def fire_bursts(self, dice: Dice, chance: int, bursts: int, aimed_chance: int) -> list[Event]: ...
