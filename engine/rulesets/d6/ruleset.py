"""The steps of `d6`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.character import Activity, Character
from engine.codes import PIPS_PER_DIE, parse_code, write_code
from engine.durations import HOUR, LONGEST
from engine.errors import Refusal
from engine.events import Event, Malus, Origin, Severity, Unit, Value, Word, fact, total_maluses
from engine.gauges import Band, Gauge, grade
from engine.rulesets.base import Ruleset
from engine.rulesets.d6 import fatigue
from engine.rulesets.d6.fatigue import D6Life
from engine.rulesets.d6.model import COMPOSURE, FATIGUE, STRESS, D6Numbers, D6Sheet
from engine.rulesets.d6.pool import roll_pool
from engine.stats import Stat
from engine.text import plain

if TYPE_CHECKING:
    from engine.play import Play

ATTRIBUTES = ("puissance", "agilite", "adresse", "perception", "connaissance", "charisme")
LARGEST_STAT = 12 * PIPS_PER_DIE + 2
LARGEST_POOL = 30 * PIPS_PER_DIE + 2
LARGEST_DIFFICULTY = 999
# With its sides written, as in `1d6`, it is an ordinary expression and has no joker.
_BARE_CODE = re.compile(r"[0-9]{1,3} ?d ?(?:[-+] ?[0-9]+)?")


class D6(Ruleset[D6Numbers, D6Sheet]):
    key = "d6"
    rules_type = D6Numbers
    sheet_type = D6Sheet
    malus_unit = Unit.PIPS
    malus_targets = ATTRIBUTES
    has_fatigue = True
    stats = tuple(
        Stat(key, PIPS_PER_DIE, LARGEST_STAT, "3D+2", is_code=True, required=key == "puissance")
        for key in ("puissance", "endurance", *ATTRIBUTES[1:])
    )

    @cached_property
    def _gauges(self) -> dict[str, Gauge]:
        *tiers, last = self.rules.fatigue.tiers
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

    def gauges(self, sheet: D6Sheet) -> Mapping[str, Gauge]:
        return self._gauges

    def open_sheet(self, character: Character) -> D6Sheet:
        sheet = super().open_sheet(character)
        # New house rules may have fewer or higher tiers. The last is only for one who has collapsed.
        level, last = self._gauges[FATIGUE].level(sheet.gauges[FATIGUE]), len(self.rules.fatigue.tiers)
        sheet.applied_tier = min(sheet.applied_tier, level, last if sheet.collapsed else last - 1)
        if level < last:
            sheet.turns_at_limit = 0
        return sheet

    def level(self, sheet: D6Sheet, gauge: Gauge) -> int:
        return sheet.applied_tier if gauge.key == FATIGUE else super().level(sheet, gauge)

    def rank(self, sheet: D6Sheet, stat: str) -> int:
        return (self._code(sheet, stat) or 0) // PIPS_PER_DIE

    def maluses(self, life: D6Life) -> list[Malus]:
        own = [
            Malus("@fatigue", tier.word, target, amount, Unit.PIPS, self.origin(f"fatigue.paliers.{index}"))
            for index, tier in enumerate(self.rules.fatigue.tiers[: life.sheet.applied_tier])
            for target, amount in tier.maluses.items()
        ]
        return own + super().maluses(life)

    def notes(self, life: D6Life) -> list[Event]:
        sheet = life.sheet
        if sheet.collapsed:
            return []
        notes = [fact("turn-count", done=min(sheet.turns, fatigue.might(sheet) - 1), of=fatigue.might(sheet))]
        if (level := life.gauge(FATIGUE).level(life.value(FATIGUE))) > sheet.applied_tier:
            kind = "adrenaline" if life.character.situation.stressful else "holding"
            notes.append(fact(kind, tier_word=self.rules.fatigue.tiers[level - 1].word))
        return notes

    def forecast(self, life: D6Life) -> list[Event]:
        coming, wait = fatigue.forecast(life), self._pause_wait(life)
        if self.may_pause(life) and not life.sheet.collapsed:
            coming.append(fact("next-pause", wait_time=wait) if wait else fact("pause-ready"))
        if wait := self._stimulant_wait(life):
            coming.append(fact("next-stimulant", wait_time=wait))
        return coming

    def effective_stats(self, life: D6Life) -> list[Event]:
        found = []
        for stat in self.stats:
            if code := self._code(life.sheet, stat.key):
                now = max(PIPS_PER_DIE, code - self._malus_for(life, stat))
                kind = "stat" if now == code else "stat-lowered"
                found.append(fact(kind, stat_word=stat.word, base=write_code(code), now=write_code(now)))
        return found

    def readings(self, life: D6Life) -> dict[str, Any]:
        return {
            "fatigue": life.value(FATIGUE),
            "fatigue_tier": life.sheet.applied_tier,
            "hunger": life.value("faim"),
            "thirst": life.value("soif"),
            "stress": life.value(STRESS),
            "composure": life.value(COMPOSURE),
            "malus": {target: amount for (target, _), amount in total_maluses(self.maluses(life)).items()},
        }

    def summary(self) -> list[Event]:
        rules, origin = self.rules, self.origin
        tiers = [
            fact(
                "d6-collapse" if tier is rules.fatigue.tiers[-1] else "d6-tier",
                origin(f"fatigue.paliers.{index}"),
                threshold=tier.threshold,
                tier_word=tier.word,
                difficulty=tier.difficulty,
                slope=tier.slope,
                adds=len(tier.maluses),
                adds_maluses=[f"{target}:{amount}:{Unit.PIPS}" for target, amount in tier.maluses.items()],
            )
            for index, tier in enumerate(rules.fatigue.tiers)
        ]
        rise = {
            "sides": rules.fatigue.die,
            "divisor": rules.fatigue.divisor,
            "stressed": rules.fatigue.stress_divisor,
        }
        products = [
            fact(
                "d6-product",
                origin(f"stimulants.produits.{key}"),
                product_word=word,
                points=rules.stimulants.products[key],
            )
            for key, word in self.products.items()
        ]
        return [
            fact("d6-rise", self.rise_origin, least=rules.fatigue.least_gain, **rise),
            *tiers,
            fact("d6-test", Origin.READING),
            fact("d6-sleep", origin("sommeil"), hourly=rules.sleep.hourly, streak=rules.sleep.streak),
            fact(
                "d6-pause",
                origin("pause"),
                sides=rules.pause.die,
                bonus=rules.pause.most_bonus,
                delay_time=rules.pause.delay,
            ),
            fact("d6-stimulants", origin("stimulants.delai"), delay_time=rules.stimulants.delay),
            *products,
            fact("d6-panic", origin("panique"), cost=rules.panic.cost, fallback=rules.panic.fallback),
        ]

    def sleep_needed(self, life: D6Life) -> int:
        return fatigue.sleep_needed(life)

    def horizon(self, life: D6Life, activity: Activity) -> int:
        return HOUR - life.sheet.slept % HOUR if activity is Activity.SLEEP else LONGEST

    def pass_time(self, life: D6Life, minutes: int, activity: Activity) -> None:
        sheet = life.sheet
        if sheet.since_pause is not None:
            sheet.since_pause += minutes
        if sheet.since_stimulant is not None:
            sheet.since_stimulant += minutes
        if activity is Activity.SLEEP and sheet.slept % HOUR == 0:
            fatigue.sleep_an_hour(life)

    def end_turn(self, life: D6Life, length: int) -> None:
        fatigue.end_turn(life, self.rise_origin)

    def can_wake(self, life: D6Life) -> bool:
        return not fatigue.at_limit(life)

    def refresh(self, life: D6Life) -> None:
        life.sheet.turns = 0
        fatigue.recover(life, life.value(FATIGUE), "ellipse", Origin.READING)

    @property
    def sleep_bonus(self) -> tuple[int, int]:
        return -self.rules.sleep.most_bonus, self.rules.sleep.most_bonus

    def grant_sleep_bonus(self, life: D6Life, bonus: int, *, already_counted: bool) -> None:
        if bonus > 0:
            fatigue.recover(life, bonus, "bonus", self.origin("sommeil"))
            return
        if taken := -bonus - life.sleep_malus:
            life.note("sleep-malus", self.origin("sommeil"), points=taken)
        if life.sleep_malus and already_counted:
            life.note("bonus-too-late", Origin.READING, points=life.sleep_malus)

    @property
    def pause_bonus(self) -> tuple[int, int]:
        return 0, self.rules.pause.most_bonus

    @property
    def shortest_pause(self) -> int:
        return self.rules.times.pause

    def may_pause(self, life: D6Life) -> bool:
        return not life.character.situation.stressful

    def check_pause(self, lives: Sequence[D6Life]) -> None:
        awake = [life for life in lives if not life.sheet.collapsed]
        if not awake:
            raise Refusal("pause-collapsed", name=lives[0].character.name)
        soonest = min(awake, key=self._pause_wait)
        if wait := self._pause_wait(soonest):
            raise Refusal("pause-too-soon", name=soonest.character.name, wait_time=wait)

    def begin_pause(self, life: D6Life) -> bool:
        if wait := self._pause_wait(life):
            life.note("pause-early", self.origin("pause"), wait_time=wait)
        return not wait

    def end_pause(self, life: D6Life, bonus: int) -> None:
        life.sheet.since_pause = 0
        faces, origin = life.roll(1, self.rules.pause.die), self.origin("pause")
        fatigue.recover(life, faces[0], "resting", origin, dice=faces, sides=self.rules.pause.die)
        fatigue.recover(life, bonus, "bonus", origin)

    def after_ruling(self, life: D6Life, key: str, sign: int) -> None:
        if key != FATIGUE or sign > 0:
            return
        if sign == 0:
            life.sheet.applied_tier = life.gauge(FATIGUE).level(life.value(FATIGUE))
        fatigue.settle(life)
        if fatigue.at_limit(life):
            life.collapse(Origin.READING)
        else:
            life.wake()

    def after_rise(self, life: D6Life, key: str) -> None:
        if key == FATIGUE:
            fatigue.resist(life)
        elif key == STRESS and life.value(STRESS) >= life.gauge(STRESS).high:
            self._keep_composure(life)

    def after_stress(self, life: D6Life) -> None:
        fatigue.resist(life)

    @property
    def products(self) -> dict[str, Word]:
        built_in = self.book.numbers["stimulants"]["produits"]
        return {
            key: f"@{key}" if key in built_in else key
            for key, points in self.rules.stimulants.products.items()
            if points
        }

    def consume(self, life: D6Life, product: str) -> None:
        if wait := self._stimulant_wait(life):
            raise Refusal("stimulant-too-soon", name=life.character.name, wait_time=wait)
        life.sheet.since_stimulant = 0
        origin = self.origin(f"stimulants.produits.{product}")
        points = self.rules.stimulants.products[product]
        fatigue.recover(life, points, "stimulant", origin, product_word=self.products[product])

    def test(self, life: D6Life, stat: Stat, value: str | None, difficulty: int | None) -> None:
        code = self._code(life.sheet, stat.key) if value is None else _read_pool(value)
        if code is None:
            raise Refusal("test-needs-value", name=life.character.name, stat_word=stat.word)
        malus = self._malus_for(life, stat)
        roll = _roll_against(life.play, max(PIPS_PER_DIE, code - malus), difficulty)
        life.note("d6-roll", Origin.READING, stat_word=stat.word, base_code=code, malus_code=malus, **roll)

    def roll_code(self, play: Play, text: str, difficulty: int | None) -> Event | None:
        if not _BARE_CODE.fullmatch(plain(text)):
            return None
        return fact("d6-code", Origin.READING, **_roll_against(play, _read_pool(text), difficulty))

    def _keep_composure(self, life: D6Life) -> None:
        if life.value(COMPOSURE) > life.gauge(COMPOSURE).low:
            origin = self.origin("panique")
            life.note("composure-lost", origin)
            life.shift(COMPOSURE, -self.rules.panic.cost, "breaking", origin)
            life.put(STRESS, self.rules.panic.fallback, "breaking", origin)

    def _code(self, sheet: D6Sheet, stat: str) -> int | None:
        return sheet.stats.get(stat, sheet.stats.get("puissance") if stat == "endurance" else None)

    def _malus_for(self, life: D6Life, stat: Stat) -> int:
        return self.malus_on(life, "puissance" if stat.key == "endurance" else stat.key)

    def _pause_wait(self, life: D6Life) -> int:
        return _wait(life.sheet.since_pause, self.rules.pause.delay)

    def _stimulant_wait(self, life: D6Life) -> int:
        return _wait(life.sheet.since_stimulant, self.rules.stimulants.delay)


def _wait(since: int | None, delay: int) -> int:
    return 0 if since is None else max(0, delay - since)


def _read_pool(text: str) -> int:
    if not PIPS_PER_DIE <= (pips := parse_code(text)) <= LARGEST_POOL:
        raise Refusal("pool-out-of-range", high_code=LARGEST_POOL)
    return pips


def _roll_against(play: Play, pips: int, difficulty: int | None) -> dict[str, Value]:
    if difficulty is not None and not 1 <= difficulty <= LARGEST_DIFFICULTY:
        raise Refusal("option-out-of-range", option="difficulte", low=1, high=LARGEST_DIFFICULTY)
    total, roll = roll_pool(play, pips)
    outcome = "open" if difficulty is None else "success" if total >= difficulty else "failure"
    return roll | {"outcome": outcome, "difficulty": difficulty or 0}
