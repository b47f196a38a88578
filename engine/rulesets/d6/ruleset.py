"""The steps of `d6`."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from engine.character import Activity, Character, Need
from engine.checks import Check, Result, verdict
from engine.codes import PIPS_PER_DIE, parse_code, write_code
from engine.dice import Dice
from engine.durations import HOUR, LONGEST
from engine.errors import Refusal
from engine.events import Event, Malus, Origin, Severity, Unit, Value, fact
from engine.gauges import Band, Gauge, grade
from engine.rulesets.base import Ruleset
from engine.rulesets.d6 import fatigue
from engine.rulesets.d6.fatigue import D6State
from engine.rulesets.d6.model import COMPOSURE, FATIGUE, STRESS, D6Numbers, D6Sheet
from engine.rulesets.d6.pool import chance_to_reach, roll_pool
from engine.rulesets.extras import OwnNotation
from engine.stats import Stat
from engine.text import plain

ATTRIBUTES = ("puissance", "agilite", "adresse", "perception", "connaissance", "charisme")
LARGEST_STAT = 12 * PIPS_PER_DIE + 2
LARGEST_POOL = 30 * PIPS_PER_DIE + 2
LARGEST_DIFFICULTY = 999
# With its sides written, as in `1d6`, it is an ordinary expression and has no joker.
_BARE_CODE = re.compile(r"[0-9]{1,3} ?d ?(?:[-+] ?[0-9]+)?")


class D6(Ruleset[D6Numbers, D6Sheet], OwnNotation):
    numbers_type = D6Numbers
    sheet_type = D6Sheet
    malus_unit = Unit.PIPS
    own_targets = ATTRIBUTES
    has_fatigue = True
    rolls_over = True
    own_gauges = (FATIGUE,)
    skill = Stat("skill", PIPS_PER_DIE, LARGEST_POOL, "4D+1", is_code=True)
    own_stats = tuple(
        Stat(key, PIPS_PER_DIE, LARGEST_STAT, "3D+2", is_code=True, required=key == "puissance")
        for key in ("puissance", "endurance", *ATTRIBUTES[1:])
    )

    @cached_property
    def _gauges(self) -> dict[str, Gauge]:
        *tiers, last = self.numbers.fatigue.tiers
        bands = [
            Band(tier.threshold, tier.word, grade(rank, len(tiers) - 1)) for rank, tier in enumerate(tiers)
        ]
        bands.append(Band(last.threshold, last.word, Severity.CRITICAL))
        own = Gauge(FATIGUE, "@fatigue", last.threshold, Unit.PERCENT, bands=bands, rest_word="@fatigue-0")
        return {FATIGUE: own, **self.described_gauges}

    @cached_property
    def rise_origin(self) -> Origin:
        """That of `[fatigue]`, its tiers aside."""
        changed = {path for path in self.changed if path.startswith("fatigue.")} - {"fatigue.paliers"}
        return Origin.TABLE if changed else self.book.origin("fatigue")

    def game_gauges(self, sheet: D6Sheet) -> Mapping[str, Gauge]:
        return self._gauges

    def open_sheet(self, character: Character) -> D6Sheet:
        sheet = super().open_sheet(character)
        # New house rules may have fewer or higher tiers. The last is only for one who has collapsed.
        level, last = self._gauges[FATIGUE].level(sheet.gauges[FATIGUE]), len(self.numbers.fatigue.tiers)
        sheet.applied_tier = min(sheet.applied_tier, level, last if sheet.collapsed else last - 1)
        if level < last:
            sheet.turns_at_limit = 0
        return sheet

    def level(self, sheet: D6Sheet, gauge: Gauge) -> int:
        return sheet.applied_tier if gauge.key == FATIGUE else super().level(sheet, gauge)

    def rank(self, sheet: D6Sheet, stat: str) -> int:
        if stat in self.numbers.stats:
            return super().rank(sheet, stat)
        return (self._code(sheet, stat) or 0) // PIPS_PER_DIE

    def has_stat(self, sheet: D6Sheet, stat: str) -> bool:
        return self._code(sheet, stat) is not None or super().has_stat(sheet, stat)

    def maluses(self, character: Character, sheet: D6Sheet) -> list[Malus]:
        own = [malus for index in range(sheet.applied_tier) for malus in self._tier_maluses(index)]
        return own + super().maluses(character, sheet)

    def _tier_maluses(self, index: int) -> list[Malus]:
        tier, origin = self.numbers.fatigue.tiers[index], self.origin(f"fatigue.paliers.{index}")
        return [
            self.malus("@fatigue", tier.word, target, amount, origin)
            for target, amount in tier.maluses.items()
        ]

    def notes(self, state: D6State) -> list[Event]:
        sheet = state.sheet
        if sheet.collapsed:
            return []
        notes = (
            []
            if fatigue.at_limit(state) or not state.needs(Need.SLEEP)
            else [fact("turns-to-rise", count=fatigue.turns_to_rise(sheet))]
        )
        if (level := state.gauge(FATIGUE).level(state.value(FATIGUE))) > sheet.applied_tier:
            kind = "adrenaline" if state.character.situation.stressful else "holding"
            notes.append(fact(kind, tier_word=self.numbers.fatigue.tiers[level - 1].word))
        return notes

    def forecast(self, state: D6State) -> list[Event]:
        coming, wait = fatigue.forecast(state) if state.needs(Need.SLEEP) else [], self.pause_wait(state)
        if self.may_pause(state) and not state.sheet.collapsed:
            coming.append(fact("next-pause", wait_time=wait) if wait else fact("pause-ready"))
        return coming

    def effective_stats(self, state: D6State) -> list[Event]:
        found = []
        for stat in self.own_stats:
            if code := self._code(state.sheet, stat.key):
                now = max(PIPS_PER_DIE, code - self._malus_for(state, stat))
                kind = "stat" if now == code else "stat-lowered"
                found.append(fact(kind, stat_word=stat.word, base=write_code(code), now=write_code(now)))
        return found

    def readings(self, state: D6State) -> dict[str, Any]:
        return {
            "fatigue": state.value(FATIGUE),
            "fatigue_tier": state.sheet.applied_tier,
            "hunger": state.value("faim"),
            "thirst": state.value("soif"),
            "stress": state.value(STRESS),
            "composure": state.value(COMPOSURE),
            **super().readings(state),
        }

    def summary(self) -> list[Event]:
        numbers, origin = self.numbers, self.origin
        tiers = [
            fact(
                "d6-collapse" if tier is numbers.fatigue.tiers[-1] else "d6-tier",
                origin(f"fatigue.paliers.{index}"),
                threshold=tier.threshold,
                tier_word=tier.word,
                difficulty=tier.difficulty,
                slope=tier.slope,
                adds=len(tier.maluses),
                adds_maluses=self._tier_maluses(index),
            )
            for index, tier in enumerate(numbers.fatigue.tiers)
        ]
        rise = {
            "sides": numbers.fatigue.die,
            "divisor": numbers.fatigue.divisor,
            "stressed": numbers.fatigue.stress_divisor,
        }
        return [
            fact("d6-rise", self.rise_origin, least=numbers.fatigue.least_gain, **rise),
            *tiers,
            fact("d6-test", Origin.READING),
            fact("d6-sleep", origin("sommeil"), hourly=numbers.sleep.hourly, streak=numbers.sleep.streak),
            fact(
                "d6-pause",
                origin("pause"),
                sides=numbers.pause.die,
                bonus=numbers.pause.most_bonus,
                delay_time=numbers.pause.delay,
            ),
        ]

    def sleep_needed(self, state: D6State) -> int:
        return fatigue.sleep_needed(state)

    def horizon(self, state: D6State, activity: Activity) -> int:
        return HOUR - state.sheet.slept % HOUR if activity is Activity.SLEEP else LONGEST

    def pass_time(self, state: D6State, minutes: int, activity: Activity) -> None:
        sheet = state.sheet
        if sheet.since_pause is not None:
            sheet.since_pause += minutes
        if activity is Activity.SLEEP and sheet.slept % HOUR == 0:
            fatigue.sleep_an_hour(state)

    def end_turn(self, state: D6State, length: int) -> None:
        if state.needs(Need.SLEEP):
            fatigue.end_turn(state, self.rise_origin)

    def can_wake(self, state: D6State) -> bool:
        return not fatigue.at_limit(state)

    def refresh(self, state: D6State) -> None:
        state.sheet.turns = 0
        fatigue.recover(state, state.value(FATIGUE), "ellipse", Origin.READING)

    @property
    def sleep_bonus(self) -> tuple[int, int]:
        return -self.numbers.sleep.most_bonus, self.numbers.sleep.most_bonus

    def grant_sleep_bonus(self, state: D6State, bonus: int, *, already_counted: bool) -> None:
        if bonus > 0:
            fatigue.recover(state, bonus, "bonus", self.origin("sommeil"))
            return
        if taken := -bonus - state.sleep_malus:
            state.note("sleep-malus", self.origin("sommeil"), points=taken)
        if state.sleep_malus and already_counted:
            state.note("bonus-too-late", Origin.READING, points=state.sleep_malus)

    @property
    def pause_bonus(self) -> tuple[int, int]:
        return 0, self.numbers.pause.most_bonus

    @property
    def shortest_pause(self) -> int:
        return self.numbers.times.pause

    def may_pause(self, state: D6State) -> bool:
        return not state.character.situation.stressful

    def check_pause(self, states: Sequence[D6State]) -> None:
        awake = [state for state in states if not state.sheet.collapsed]
        if not awake:
            raise Refusal("pause-collapsed", name=states[0].character.name)
        soonest = min(awake, key=self.pause_wait)
        if wait := self.pause_wait(soonest):
            raise Refusal("pause-too-soon", name=soonest.character.name, wait_time=wait)

    def end_pause(self, state: D6State) -> None:
        state.sheet.since_pause = 0
        faces, origin = state.roll(1, self.numbers.pause.die), self.origin("pause")
        fatigue.recover(state, faces[0], "resting", origin, dice=faces, sides=self.numbers.pause.die)

    def grant_pause_bonus(self, state: D6State, bonus: int) -> None:
        fatigue.recover(state, bonus, "bonus", self.origin("pause"))

    def after_change(self, state: D6State, key: str, sign: int, *, ruled: bool) -> None:
        if key != FATIGUE:
            return
        if sign > 0:
            fatigue.resist(state)
            return
        if sign == 0:
            state.sheet.applied_tier = state.gauge(FATIGUE).level(state.value(FATIGUE))
        fatigue.settle(state)
        if ruled and fatigue.at_limit(state):
            state.collapse(Origin.READING)
        elif ruled:
            state.wake()

    def after_stress(self, state: D6State) -> None:
        fatigue.resist(state)

    @property
    def difficulties(self) -> tuple[int, int]:
        return 1, LARGEST_DIFFICULTY

    def test(self, state: D6State, check: Check) -> Result:
        code, malus = self._terms(state, check)
        total, roll = _roll_against(state, _pool(code - malus), check.difficulty)
        terms: dict[str, Value] = {"stat_word": check.word, "base_code": code, "malus_code": abs(malus)}
        return Result(
            [fact("d6-roll" if malus >= 0 else "d6-roll-helped", Origin.READING, **terms, **roll)],
            total,
            check.difficulty or 0,
        )

    def odds(self, state: D6State, check: Check) -> Fraction:
        code, malus = self._terms(state, check)
        return chance_to_reach(_pool(code - malus), check.difficulty or 0)

    def _terms(self, state: D6State, check: Check) -> tuple[int, int]:
        """The code with its modifier, and its malus."""
        assert check.stat
        code = (self._code(state.sheet, check.stat.key) or 0) if check.skill is None else check.skill
        return max(1, code + check.dice * PIPS_PER_DIE + check.points), self._malus_for(state, check.stat)

    def roll_code(self, dice: Dice, text: str, difficulty: int | None) -> Event | None:
        if not _BARE_CODE.fullmatch(plain(text)):
            return None
        if difficulty is not None and not 1 <= difficulty <= LARGEST_DIFFICULTY:
            raise Refusal("option-out-of-range", option="difficulte", low=1, high=LARGEST_DIFFICULTY)
        return fact("d6-code", Origin.READING, **_roll_against(dice, _read_pool(text), difficulty)[1])

    def _code(self, sheet: D6Sheet, stat: str) -> int | None:
        return sheet.stats.get(stat, sheet.stats.get("puissance") if stat == "endurance" else None)

    def _malus_for(self, state: D6State, stat: Stat) -> int:
        return state.malus_on("puissance" if stat.key == "endurance" else stat.key)

    def pause_wait(self, state: D6State) -> int:
        since = state.sheet.since_pause
        return 0 if since is None else max(0, self.numbers.pause.delay - since)


def _read_pool(text: str) -> int:
    if not PIPS_PER_DIE <= (pips := parse_code(text)) <= LARGEST_POOL:
        raise Refusal("pool-out-of-range", high_code=LARGEST_POOL)
    return pips


def _pool(pips: int) -> int:
    return max(PIPS_PER_DIE, min(pips, LARGEST_POOL))


def _roll_against(dice: Dice, pips: int, difficulty: int | None) -> tuple[int, dict[str, Value]]:
    total, roll = roll_pool(dice, pips)
    outcome = "open" if difficulty is None else verdict(total >= difficulty)
    return total, roll | {"outcome": outcome, "difficulty": difficulty or 0}
