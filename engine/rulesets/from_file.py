"""A game that is a rules file and nothing else."""

from engine.character import Sheet
from engine.declared.things import Resting
from engine.durations import HOUR
from engine.mechanism import rests
from engine.rules import Numbers
from engine.rulesets.base import Ruleset
from engine.state import State

USUAL_NIGHT = 8 * HOUR
"""For a bare `/dormir`, where the file declares no rest."""


class FromFile(Ruleset[Numbers, Sheet]):
    numbers_type = Numbers
    sheet_type = Sheet

    def sleep_needed(self, state: State[Sheet]) -> int:
        lengths = (one.length for one in self.numbers.rests.values() if one.by is Resting.SLEEP)
        if state.sheet.collapsed and state.sheet.slept >= next(lengths, USUAL_NIGHT):
            # Another rest begins as one ends: they would never get up.
            return 0
        declared = rests.needed(state, Resting.SLEEP)
        return max(0, USUAL_NIGHT - state.sheet.slept) if declared is None else declared
