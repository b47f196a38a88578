"""Commands that only some games have. A ruleset declares one by inheriting from its class."""

from abc import ABC, abstractmethod

from engine.dice import Dice
from engine.events import Event


class OwnNotation(ABC):
    @abstractmethod
    def roll_code(self, dice: Dice, text: str, difficulty: int | None) -> Event | None:
        """Roll `text` if it is written in this game's own notation."""


class BurstFire(ABC):
    @abstractmethod
    def fire_bursts(self, dice: Dice, chance: int, bursts: int, aimed_chance: int) -> list[Event]: ...
