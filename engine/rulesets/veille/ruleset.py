"""The steps of `veille`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from engine.amounts import Amount
from engine.character import Activity, Food
from engine.durations import HOUR, LONGEST
from engine.errors import Refusal
from engine.events import Event, Malus, Origin, Severity, Unit, fact
from engine.gauges import Band, Gauge, grade
from engine.life import Life
from engine.rules import Trigger
from engine.rulesets.base import Ruleset
from engine.rulesets.veille.bursts import fire_bursts
from engine.rulesets.veille.model import AWAKE, DEBT, HP_LOST, WILL, WOUND, VeilleNumbers, VeilleSheet
from engine.stats import Stat, parse_whole

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.play import Play

VeilleLife = Life[VeilleSheet]
EVERYTHING = "tout"
MOST_HP_LOST = 999
LARGEST_SKILL = 100


class Veille(Ruleset[VeilleNumbers, VeilleSheet]):
    key = "veille"
    rules_type = VeilleNumbers
    sheet_type = VeilleSheet
    malus_unit = Unit.POINTS
    malus_targets = (EVERYTHING,)
    stats = (Stat("con", 3, 18, "13", required=True), Stat("vol", 3, 18, "12"))

    def periods(self, sheet: VeilleSheet) -> tuple[int, ...]:
        waking, wounds = self.rules.waking, self.rules.wounds
        span = max(waking.shortest, sheet.stats.get("con", 0) * HOUR - sheet.gauges.get(DEBT, 0))
        cut = wounds.cut * (sheet.gauges.get(HP_LOST, 0) // wounds.hit_points)
        return tuple(max(0, span * period.percentage // 100 - cut) for period in waking.periods)

    def gauges(self, sheet: VeilleSheet) -> Mapping[str, Gauge]:
        return self._cached_gauges(self.periods(sheet), self._will(sheet))

    @cached_property
    def _cached_gauges(self) -> Callable[[tuple[int, ...], int], dict[str, Gauge]]:
        return lru_cache(maxsize=64)(self._gauges)

    def _gauges(self, periods: tuple[int, ...], will: int) -> dict[str, Gauge]:
        first, *later = self.rules.waking.periods
        *ends, limit = accumulate(periods)
        # A period's last minute belongs to it.
        bands = [
            Band(end + 1, period.word, grade(rank, len(later)))
            for rank, (end, period) in enumerate(zip(ends, later, strict=True))
        ]
        bands.append(Band(limit + 1, "@eveil-3", Severity.SEVERE))
        own = [
            Gauge(
                AWAKE, "@eveil", LONGEST, Unit.MINUTES, full=max(1, limit), bands=bands, rest_word=first.word
            ),
            Gauge(DEBT, "@dette", LONGEST, Unit.MINUTES, full=0, minor=True),
            Gauge(HP_LOST, "@pv-perdus", MOST_HP_LOST, full=0, minor=True),
            Gauge(WOUND, "@blessure", self.rules.wounds.levels[-1], full=0, minor=True),
            Gauge(WILL, "@volonte", will, rest=will, falling=True, minor=True),
        ]
        return {gauge.key: gauge for gauge in own} | self.described_gauges

    def rank(self, sheet: VeilleSheet, stat: str) -> int:
        return self._will(sheet) if stat == "vol" else super().rank(sheet, stat)

    def maluses(self, life: VeilleLife) -> list[Malus]:
        periods = self.rules.waking.periods
        period = periods[min(self.level(life.sheet, life.gauge(AWAKE)), len(periods) - 1)]
        own = [
            Malus("@eveil", period.word, EVERYTHING, abs(period.malus), Unit.POINTS, self.origin("eveil")),
            Malus(
                "@blessure", "", EVERYTHING, life.value(WOUND), Unit.POINTS, self.origin("blessures.niveaux")
            ),
        ]
        return [malus for malus in own if malus.amount] + super().maluses(life)

    def notes(self, life: VeilleLife) -> list[Event]:
        notes = [] if life.sheet.collapsed else [self._next_threshold(life)]
        if life.sheet.slept and life.sheet.napping and not life.sheet.collapsed:
            notes.append(fact("nap", left_time=self.sleep_needed(life)))
        about_food = life.character.food is not Food.FULL or any(one.kind == "ate" for one in life.events)
        if about_food and not self._counts_hunger:
            notes.append(fact("fasting-is-free"))
        return notes

    def forecast(self, life: VeilleLife) -> list[Event]:
        will, sides = life.value(WILL), self.rules.will.die
        odds = round(1000 * min(will, sides) / sides)
        return [
            fact("periods", period_times=list(self.periods(life.sheet))),
            fact("will-odds", sides=sides, will=will, odds_permille=odds),
        ]

    def effective_stats(self, life: VeilleLife) -> list[Event]:
        malus = self.malus_on(life, EVERYTHING)
        return [
            fact("stat-lowered" if malus else "stat", stat_word=stat.word, base=value, now=value - malus)
            for stat in self.stats
            for value in [self.rank(life.sheet, stat.key)]
        ]

    def readings(self, life: VeilleLife) -> dict[str, Any]:
        return {
            "awake": life.value(AWAKE),
            "periods": list(self.periods(life.sheet)),
            "sleep_debt": life.value(DEBT),
            "will": life.value(WILL),
            "hp_lost": life.value(HP_LOST),
            "malus": self.malus_on(life, EVERYTHING),
        }

    def summary(self) -> list[Event]:
        rules, origin = self.rules, self.origin
        periods = [
            fact(
                "veille-period",
                origin("eveil.periodes"),
                tier_word=one.word,
                percentage=one.percentage,
                malus=abs(one.malus),
            )
            for one in rules.waking.periods
        ]
        sleep, nights = rules.sleep, rules.nights
        return [
            fact(
                "veille-waking",
                origin("eveil"),
                shortest_time=rules.waking.shortest,
                factor=rules.waking.strenuous_factor,
            ),
            *periods,
            fact(
                "veille-wounds",
                origin("blessures"),
                hit_points=rules.wounds.hit_points,
                cut_time=rules.wounds.cut,
            ),
            fact("veille-will", origin("volonte"), sides=rules.will.die, reprieve_time=rules.will.reprieve),
            fact(
                "veille-sleep",
                origin("sommeil"),
                base_time=sleep.base,
                ordinary_time=sleep.ordinary,
                divisor=sleep.divisor,
            ),
            fact("veille-nights", origin("nuits"), same_time=nights.same_night, nap_time=nights.nap),
            fact("veille-test", origin("test"), sides=rules.test.die),
            fact(
                "veille-bursts",
                origin("rafale.maximum"),
                most=rules.bursts.most,
                cartridges=rules.bursts.cartridges,
            ),
            fact(
                "veille-bullets",
                origin("rafale.balles"),
                sides=len(rules.bursts.bullets),
                table_dice=rules.bursts.bullets,
            ),
        ]

    def sleep_needed(self, life: VeilleLife) -> int:
        sheet = life.sheet
        continues = not sheet.napping if sheet.slept else self._within_night(sheet)
        return life.value(DEBT) if continues else self._night_needed(life)

    def stay_awake(self, life: VeilleLife) -> None:
        if life.sheet.reprieve or self._before_limit(life) > 0:
            return
        will, origin = life.value(WILL), self.origin("volonte")
        if not will:
            life.note("will-spent", origin)
            life.collapse(self.origin("eveil"))
            return
        faces = life.roll(1, self.rules.will.die)
        outcome = "success" if faces[0] <= will else "failure"
        life.note("will", origin, dice=faces, sides=self.rules.will.die, will=will, outcome=outcome)
        life.shift(WILL, -1, "will-roll", self.origin("eveil"))
        if faces[0] <= will:
            life.sheet.reprieve = self.rules.will.reprieve
        else:
            life.collapse(self.origin("eveil"))

    def horizon(self, life: VeilleLife, activity: Activity) -> int:
        if not activity.awake:
            return LONGEST
        return max(-(-self._before_limit(life) // self._pace(life, activity)), life.sheet.reprieve)

    def pass_time(self, life: VeilleLife, minutes: int, activity: Activity) -> None:
        sheet = life.sheet
        if activity is Activity.SLEEP and sheet.slept == minutes:
            sheet.napping, sheet.reprieve = not self._within_night(sheet), 0
        if sheet.since_night is not None:
            sheet.since_night += minutes
        if activity is Activity.SLEEP:
            self._sleep(life, minutes)
        elif activity.awake:
            pace = self._pace(life, activity)
            sheet.reprieve = max(0, sheet.reprieve - minutes)
            life.shift(
                AWAKE, minutes * pace, "waking" if pace == 1 else "straining", self.origin("eveil"), pace=pace
            )

    def refresh(self, life: VeilleLife) -> None:
        life.sheet.naps = life.sheet.reprieve = 0
        for key in (AWAKE, DEBT, WILL):
            life.put(key, life.gauge(key).rest, "ellipse", Origin.READING)

    def interpret(self, life: VeilleLife, key: str, amount: Amount) -> Amount:
        if key != WOUND:
            return amount
        levels = [0, *self.rules.wounds.levels]
        wanted = min(life.value(WOUND) + amount.number, levels[-1]) if amount.sign > 0 else amount.number
        if amount.dice or wanted not in levels:
            raise Refusal("wound-level", level_dice=levels)
        return Amount(0, wanted)

    def after_ruling(self, life: VeilleLife, key: str, sign: int) -> None:
        if key == AWAKE:
            life.wake()

    def after_stats(self, life: VeilleLife, former: Mapping[str, int]) -> None:
        gained = self._will(life.sheet) - former.get("vol", self.rules.will.default)
        if "vol" in former and not life.play.by_gm:
            gained = min(
                gained, 0
            )  # Or a player could refill their will by lowering VOL and raising it again.
        life.sheet.gauges[WILL] = life.gauge(WILL).clamp(life.value(WILL) + gained)

    def test(self, life: VeilleLife, stat: Stat, value: str | None, difficulty: int | None) -> None:
        if difficulty is not None:
            raise Refusal("option-not-in-rules", option="difficulte")
        base = self.rank(life.sheet, stat.key) if value is None else parse_whole(value)
        if not 1 <= base <= LARGEST_SKILL:
            raise Refusal("option-out-of-range", option="valeur", low=1, high=LARGEST_SKILL)
        malus, sides = self.malus_on(life, EVERYTHING), self.rules.test.die
        faces = life.roll(1, sides)
        outcome = "success" if faces[0] <= base - malus else "failure"
        terms = {"base": base, "malus": malus, "target": base - malus, "sides": sides}
        life.note(
            "veille-roll", self.origin("test"), stat_word=stat.word, dice=faces, outcome=outcome, **terms
        )

    def fire_bursts(self, play: Play, chance: int, bursts: int, aimed_chance: int) -> list[Event]:
        return fire_bursts(play, self.rules.bursts, chance, bursts, aimed_chance)

    def _sleep(self, life: VeilleLife, minutes: int) -> None:
        sheet, origin = life.sheet, self.origin("sommeil")
        if sheet.napping:
            need = self._night_needed(life)
            if minutes < need and sheet.slept < self.rules.nights.nap:
                sheet.naps += minutes
                return
            life.note("night", origin, need_time=need + sheet.slept - minutes)
            sheet.napping, sheet.naps, sheet.since_night = False, 0, sheet.slept
            life.put(AWAKE, 0, "night", origin)
            life.put(DEBT, max(0, need - minutes), "owing", origin)
        else:
            life.shift(DEBT, -minutes, "repaying", self.origin("nuits"))
            if sheet.slept >= self.rules.nights.resumed:
                life.put(AWAKE, 0, "night", self.origin("nuits"))
        if not life.value(DEBT):
            life.put(WILL, self._will(sheet), "night", self.origin("volonte"))

    def _night_needed(self, life: VeilleLife) -> int:
        rules, sheet = self.rules.sleep, life.sheet
        base = max(0, rules.base - sheet.stats["con"] * HOUR)
        beyond = life.value(AWAKE) - self.periods(sheet)[0]
        need = base + -(-beyond // rules.divisor) if beyond > 0 else min(base, rules.ordinary)
        return max(0, need + life.value(DEBT) - sheet.naps)

    def _next_threshold(self, life: VeilleLife) -> Event:
        awake, periods = life.value(AWAKE), self.rules.waking.periods
        for end, following in zip(accumulate(self.periods(life.sheet)), periods[1:], strict=False):
            if awake <= end:
                return fact("next-period", wait_time=end - awake, malus=abs(following.malus))
        return fact("next-will", wait_time=max(self._before_limit(life), life.sheet.reprieve))

    def _within_night(self, sheet: VeilleSheet) -> bool:
        return sheet.since_night is not None and sheet.since_night < self.rules.nights.same_night

    def _before_limit(self, life: VeilleLife) -> int:
        return sum(self.periods(life.sheet)) - life.value(AWAKE)

    def _pace(self, life: VeilleLife, activity: Activity) -> int:
        strenuous = activity is Activity.TURN and life.character.situation.strenuous
        return self.rules.waking.strenuous_factor if strenuous else 1

    def _will(self, sheet: VeilleSheet) -> int:
        return sheet.stats.get("vol", self.rules.will.default)

    @cached_property
    def _counts_hunger(self) -> bool:
        return any(rule.move.trigger in (Trigger.UNFED, Trigger.RATIONED) for rule in self.moves)
