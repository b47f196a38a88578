"""The steps of `empire`. A test must roll low, so a malus adds dice."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.character import Activity, Character, Food
from engine.durations import LONGEST
from engine.errors import Refusal
from engine.events import Event, Malus, Origin, Unit, Value, fact
from engine.gauges import Band, Gauge, grade
from engine.life import Life
from engine.rulesets.base import Ruleset
from engine.rulesets.empire.model import EFFORT, FASTING, SLEEP_LOST, EmpireNumbers, EmpireSheet, Night
from engine.stats import Stat, parse_whole

EmpireLife = Life[EmpireSheet]
PHYSICAL, MENTAL = "physique", "mental"
DOMAINS = dict.fromkeys(("force", "endurance", "habilete"), PHYSICAL) | dict.fromkeys(
    ("intelligence", "volonte", "charme"), MENTAL
)
LARGEST_SKILL = 6
NAMED_DICE = 3
"""How many dice of a gauge have a word of their own, and fill its bar."""
MOST_SEQUENCES = 10**9
MOST_DICE_ROLLED = 100
"""Far beyond any threshold: rolling more would change nothing."""


class Empire(Ruleset[EmpireNumbers, EmpireSheet]):
    key = "empire"
    rules_type = EmpireNumbers
    sheet_type = EmpireSheet
    malus_unit = Unit.DICE
    malus_targets = (PHYSICAL, MENTAL)
    stats = tuple(Stat(key, 2, 12, "8") for key in DOMAINS)

    @cached_property
    def _gauges(self) -> dict[str, Gauge]:
        def bands(key: str, step: int, offset: int = 0) -> list[Band]:
            return [
                Band(step * dice + offset, f"@{key}-{dice}", grade(dice - 1, NAMED_DICE))
                for dice in range(1, NAMED_DICE + 1)
            ]

        per_die, effort, fasting = (
            self.rules.sleep.lost_per_die,
            self.rules.effort,
            self.described_gauges[FASTING],
        )
        sleep = Gauge(SLEEP_LOST, "@sommeil-perdu", LONGEST, Unit.MINUTES, rest_word="@sommeil-perdu-0")
        exertion = Gauge(EFFORT, "@jauge-effort", effort.most, full=effort.series * (NAMED_DICE + 1))
        return {
            SLEEP_LOST: replace(sleep, full=per_die * NAMED_DICE, bands=bands(SLEEP_LOST, per_die)),
            EFFORT: replace(exertion, bands=bands(EFFORT, effort.series, 1)),
            **self.described_gauges,
            FASTING: replace(
                fasting, unit=Unit.DICE, full=2 * NAMED_DICE, bands=fasting.bands or bands(FASTING, 1)
            ),
        }

    def gauges(self, sheet: EmpireSheet) -> Mapping[str, Gauge]:
        return self._gauges

    def open_sheet(self, character: Character) -> EmpireSheet:
        sheet = super().open_sheet(character)
        # New house rules may count a die sooner.
        sheet.sleep_dice = max(sheet.sleep_dice, sheet.gauges[SLEEP_LOST] // self.rules.sleep.lost_per_die)
        return sheet

    def level(self, sheet: EmpireSheet, gauge: Gauge) -> int:
        return min(sheet.sleep_dice, NAMED_DICE) if gauge.key == SLEEP_LOST else super().level(sheet, gauge)

    def maluses(self, life: EmpireLife) -> list[Malus]:
        character, meals, food_origin = life.character, self.rules.meals, self.origin("nourriture")
        sharpened = character.food is Food.NONE and character.food_for >= meals.bonus_after
        rationed = character.food is Food.REDUCED
        own = [
            Malus("@sommeil-perdu", "", PHYSICAL, life.sheet.sleep_dice, Unit.DICE, self.origin("sommeil")),
            Malus("@jauge-effort", "", PHYSICAL, self._effort_dice(life), Unit.DICE, self.origin("effort")),
            Malus("@jeun", "", PHYSICAL, life.value(FASTING), Unit.DICE, self.origin("jauges.jeun")),
            Malus("@ration-reduite", "", PHYSICAL, meals.reduced_mod * rationed, Unit.MOD, food_origin),
            Malus("@jeun", "", MENTAL, -meals.mental_bonus * sharpened, Unit.DICE, food_origin),
        ]
        return [malus for malus in own if malus.amount] + super().maluses(life)

    def notes(self, life: EmpireLife) -> list[Event]:
        notes = []
        night = self._continued_night(life.sheet)
        if night and night.slept < self.rules.sleep.night:
            notes.append(fact("night-open", left_time=self.rules.sleep.night - night.slept))
        if life.value(EFFORT):
            notes.append(fact("rest-due", count=self._sequences_due(life), left_time=self.rest_due(life)))
        return notes

    def forecast(self, life: EmpireLife) -> list[Event]:
        series = self.rules.effort.series
        return [
            fact("next-sleepless", wait_time=self.horizon(life, Activity.TURN)),
            fact("next-effort-die", count=series * (self._effort_dice(life) + 1) + 1 - life.value(EFFORT)),
        ]

    def effective_stats(self, life: EmpireLife) -> list[Event]:
        return [
            fact("stat-lowered" if mod else "stat", stat_word=f"@{key}", base=value, now=value - mod)
            for key, value in life.sheet.stats.items()
            if key in DOMAINS
            for mod in [self.malus_on(life, DOMAINS[key], Unit.MOD)]
        ]

    def readings(self, life: EmpireLife) -> dict[str, Any]:
        return {
            "sleep_lost": life.value(SLEEP_LOST),
            "sleep_dice": life.sheet.sleep_dice,
            "effort": life.value(EFFORT),
            "effort_dice": self._effort_dice(life),
            "rest_due": self._sequences_due(life),
            "fasting_dice": life.value(FASTING),
            "physical_dice": self.malus_on(life, PHYSICAL),
            "physical_mod": self.malus_on(life, PHYSICAL, Unit.MOD),
            "mental_dice": self.malus_on(life, MENTAL),
        }

    def summary(self) -> list[Event]:
        origin, rules = self.origin, self.rules
        sleep, nights, effort, meals = rules.sleep, rules.nights, rules.effort, rules.meals
        return [
            fact("empire-test", origin("test"), usual=rules.test.usual_dice, most=rules.test.most_dice),
            fact("empire-domains", Origin.READING),
            fact(
                "empire-sleep",
                origin("sommeil"),
                night_time=sleep.night,
                die_time=sleep.lost_per_die,
                repayment=sleep.repayment,
            ),
            fact(
                "empire-nights", origin("nuits"), sleepless_time=nights.sleepless, same_time=nights.same_night
            ),
            fact(
                "empire-effort",
                origin("effort"),
                series=effort.series,
                factor=effort.factor,
                night_time=effort.night,
                extra_time=effort.extra,
            ),
            fact(
                "empire-meals",
                origin("nourriture"),
                mod=meals.reduced_mod,
                bonus=meals.mental_bonus,
                after_time=meals.bonus_after,
            ),
        ]

    def sleep_needed(self, life: EmpireLife) -> int:
        rules, night = self.rules.sleep, self._continued_night(life.sheet)
        lost, slept = (night.lost_before, night.slept) if night else (life.value(SLEEP_LOST), 0)
        need = rules.night + -(-lost // rules.repayment) - slept
        if self._effort_dice(life):
            need = max(need + self.rules.effort.extra, self.rules.effort.night - life.sheet.slept)
        return max(0, need)

    def horizon(self, life: EmpireLife, activity: Activity) -> int:
        return max(1, self.rules.nights.sleepless - life.sheet.awake_for) if activity.awake else LONGEST

    def pass_time(self, life: EmpireLife, minutes: int, activity: Activity) -> None:
        sheet = life.sheet
        if activity is Activity.SLEEP:
            self._sleep(life, minutes)
        elif activity.awake:
            sheet.awake_for += minutes
            if sheet.awake_for >= self.rules.nights.sleepless:
                sheet.awake_for, sheet.night = 0, None
                life.shift(SLEEP_LOST, self.rules.sleep.night, "sleepless", self.origin("nuits"))
                self._count_sleep_dice(life, sheet.sleep_dice)
        if activity is Activity.PAUSE and life.value(EFFORT):
            sheet.rested += minutes
            if sheet.rested >= self._sequences_due(life) * sheet.sequence:
                self._clear_effort(life, "rested")
        if sheet.night:
            sheet.night.age += minutes

    def end_turn(self, life: EmpireLife, length: int) -> None:
        life.sheet.rested = 0
        if life.character.situation.strenuous:
            life.sheet.sequence = length
            life.shift(EFFORT, 1, "exerting", self.origin("effort"))
        elif not self._effort_dice(life):
            self._clear_effort(life, "easing")

    def refresh(self, life: EmpireLife) -> None:
        sheet = life.sheet
        sheet.night, sheet.sleep_dice, sheet.awake_for, sheet.rested = None, 0, 0, 0
        for key in (SLEEP_LOST, EFFORT):
            life.put(key, 0, "ellipse", Origin.READING)

    def rest_due(self, life: EmpireLife) -> int:
        due = self._sequences_due(life) * life.sheet.sequence
        return max(1, due - life.sheet.rested) if due else 0

    def after_ruling(self, life: EmpireLife, key: str, sign: int) -> None:
        if key == SLEEP_LOST:
            life.sheet.night = None
            self._count_sleep_dice(life, 0)
        elif key == EFFORT and not life.value(EFFORT):
            life.sheet.rested = 0

    def test(self, life: EmpireLife, stat: Stat, value: str | None, difficulty: int | None) -> None:
        rules, domain = self.rules.test, DOMAINS[stat.key]
        if difficulty is not None and not 1 <= difficulty <= rules.most_dice:
            raise Refusal("option-out-of-range", option="difficulte", low=1, high=rules.most_dice)
        skill = 0 if value is None else parse_whole(value)
        if skill > LARGEST_SKILL:
            raise Refusal("option-out-of-range", option="valeur", low=0, high=LARGEST_SKILL)
        if (base := life.sheet.stats.get(stat.key)) is None:
            raise Refusal("stats-missing", name=life.character.name, stat_words=[stat.word])
        asked, extra = difficulty or rules.usual_dice, self.malus_on(life, domain)
        mod, count = self.malus_on(life, domain, Unit.MOD), max(1, asked + extra)
        faces = life.roll(min(count, MOST_DICE_ROLLED), 6)
        target = base + skill - mod
        terms: dict[str, Value] = {"base": base, "skill": skill, "mod": mod, "target": target, "asked": asked}
        terms |= {"extra_signed": extra, "count": count, "dice": faces, "total": sum(faces)}
        outcome = "success" if sum(faces) <= target else "failure"
        life.note("empire-roll", self.origin("test"), stat_word=stat.word, outcome=outcome, **terms)
        if count > rules.most_dice:
            life.note("too-many-dice", self.origin("test"), most=rules.most_dice)

    def _sleep(self, life: EmpireLife, minutes: int) -> None:
        sheet, rules = life.sheet, self.rules
        sheet.awake_for = 0
        night = sheet.night
        if not night or (sheet.slept == minutes and night.age >= rules.nights.same_night):
            night = sheet.night = Night(lost_before=life.value(SLEEP_LOST), dice_before=sheet.sleep_dice)
        night.slept += minutes
        if not self._effort_dice(life):
            self._clear_effort(life, "easing")
        elif sheet.slept >= rules.effort.night:
            self._clear_effort(life, "long-night")
            night.slept = max(0, night.slept - rules.effort.extra)
        short, beyond = max(0, rules.sleep.night - night.slept), max(0, night.slept - rules.sleep.night)
        lost = max(0, night.lost_before + short - rules.sleep.repayment * beyond)
        terms = {
            "slept_time": night.slept,
            "night_time": rules.sleep.night,
            "repayment": rules.sleep.repayment,
        }
        life.put(SLEEP_LOST, lost, "night-count", self.origin("sommeil"), **terms)
        self._count_sleep_dice(life, night.dice_before)

    def _count_sleep_dice(self, life: EmpireLife, held: int) -> None:
        lost = life.value(SLEEP_LOST)
        life.sheet.sleep_dice = max(lost // self.rules.sleep.lost_per_die, held) if lost else 0

    def _continued_night(self, sheet: EmpireSheet) -> Night | None:
        """The night that sleeping now would belong to."""
        night = sheet.night
        return night if night and (sheet.slept or night.age < self.rules.nights.same_night) else None

    def _clear_effort(self, life: EmpireLife, cause: str) -> None:
        life.sheet.rested = 0
        life.put(EFFORT, 0, cause, self.origin("effort"))

    def _effort_dice(self, life: EmpireLife) -> int:
        return max(0, life.value(EFFORT) - 1) // self.rules.effort.series

    def _sequences_due(self, life: EmpireLife) -> int:
        if not life.value(EFFORT):
            return 0
        return min(int(self.rules.effort.factor ** self._effort_dice(life)), MOST_SEQUENCES)
