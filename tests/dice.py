"""Dice whose faces a test chooses."""

from collections import deque


class ScriptedDice:
    """Shows the queued faces, then `default` capped at the die's sides; with no default, fails the test."""

    def __init__(self, *faces, default=None):
        self.queue = deque(faces)
        self.default = default
        self.rolls = []
        """The `(count, sides)` of each roll asked for."""

    def push(self, *faces):
        self.queue.extend(faces)

    def roll(self, count, sides):
        self.rolls.append((count, sides))
        return [self._face(sides) for _ in range(count)]

    def _face(self, sides):
        if self.queue:
            face = self.queue.popleft()
            assert 1 <= face <= sides, f"a d{sides} cannot show the scripted {face}"
            return face
        assert self.default is not None, f"a d{sides} was rolled that the test did not script"
        return min(self.default, sides)
