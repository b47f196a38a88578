"""Burst fire."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import Refusal
from engine.events import Event, fact
from engine.rulesets.veille.model import Bursts

if TYPE_CHECKING:
    from engine.play import Play

PERCENTILE = 100


def fire_bursts(play: Play, rules: Bursts, chance: int, bursts: int, aimed_chance: int) -> list[Event]:
    options = [
        ("chance", chance, PERCENTILE),
        ("chance_visee", aimed_chance, PERCENTILE),
        ("rafales", bursts, rules.most),
    ]
    for option, value, most in options:
        if not 1 <= value <= most:
            raise Refusal("option-out-of-range", option=option, low=1, high=most)
    events, landed, origin = [], 0, play.ruleset.origin
    for number in range(1, bursts + 1):
        needed = chance if number == 1 else aimed_chance
        faces = play.roll(1, PERCENTILE)
        if faces[0] > needed:
            events.append(
                fact("burst-miss", origin("rafale.maximum"), number=number, dice=faces, chance=needed)
            )
            continue
        table = play.roll(1, len(rules.bullets))
        landed += (bullets := rules.bullets[table[0] - 1])
        hit = {"number": number, "chance": needed, "count": bullets}
        events.append(fact("burst-hit", origin("rafale.balles"), dice=faces, table_dice=table, **hit))
    return [*events, fact("burst-total", count=landed, cartridges=bursts * rules.cartridges)]
