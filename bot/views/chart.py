"""`/courbe`: a tall image with large type and its own background, to read on a phone in either theme."""

import gc
import io
import threading
import warnings
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from bot.locales.catalogue import Catalogue, catalogue
from bot.services.consult.sheets import CharacterState
from bot.services.projection import SeenEntry
from bot.views.curves import Curves, trace
from bot.views.messages import COLOURS, Attachment, Message, card
from engine.durations import DAY, HOUR
from engine.events import Unit
from engine.gauges import Gauge

MOST_CHARACTERS = 6
MOST_TICKS = 4
FILENAME = "courbe.png"
INK, PAPER, NIGHT = "#20242b", "#fbfaf7", "#5b6ea8"
# Each line has its own marker and dashes as well as its colour.
_PENS = [
    ("#0b5cad", "o", "-"),
    ("#b8470b", "s", "--"),
    ("#0a7550", "^", "-."),
    ("#8a3f9e", "D", ":"),
    ("#20242b", "v", (0, (6, 1, 1, 1, 1, 1))),
    ("#8a6d00", "X", (0, (8, 3))),
]
_TICK_STEPS = [10, 30, HOUR, 2 * HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY, 5 * DAY]
_drawing = threading.Lock()


def chart(
    words: Catalogue, sheets: Sequence[CharacterState], seen_entries: Iterable[SeenEntry], left_out: int
) -> Message:
    lines = list(zip(sheets, trace(sheets, seen_entries), strict=True))
    with _drawing, warnings.catch_warnings():
        # A name may use letters that the font lacks; the embed gives it too.
        warnings.filterwarnings("ignore", message="Glyph")
        image = _draw(catalogue(words.language, markdown=False), lines)
    text = [words.say("chart-of", cast_names=[sheet.character.name for sheet in sheets])]
    if left_out:
        text.append(words.say("chart-left-out", count=left_out))
    message = card("\n".join(text), words.say("chart-title"))
    assert message.embed
    message.embed.set_image(url=f"attachment://{FILENAME}")
    message.attachment = Attachment(FILENAME, image)
    return message


@cache
def _load_matplotlib() -> None:
    """On first use, since a bot may never draw; frozen, so as not to lengthen each garbage collection."""
    import_module("matplotlib.figure")
    gc.freeze()


def _draw(words: Catalogue, lines: list[tuple[CharacterState, Curves]]) -> bytes:
    _load_matplotlib()
    from matplotlib.figure import Figure
    from matplotlib.patches import Patch

    main, *others = lines[0][0].gauges
    moved = [
        one
        for one in others
        if any(value != one.rest for _, curves in lines for _, value in curves.points[one.key])
    ]
    shown = [main, *moved]
    heights = [1.8, *[1.0] * (len(shown) - 1)]
    legend_rows = (len(lines) + 2) // 2
    figure = Figure(
        figsize=(4.6, 0.9 + sum(heights) + 0.25 * legend_rows), dpi=180, facecolor=PAPER, layout="constrained"
    )
    panels = figure.subplots(len(shown), sharex=True, squeeze=False, height_ratios=heights)[:, 0]
    for panel, gauge in zip(panels, shown, strict=True):
        _draw_panel(words, panel, gauge, lines)
    _draw_time(words, panels[-1], [clock for _, curves in lines for clock, _ in curves.points[main.key]])
    handles = [*panels[0].get_lines()[-len(lines) :], Patch(**_night_style())]
    labels = [*(_short(sheet.character.name) for sheet, _ in lines), words.say("chart-sleep")]
    legend = figure.legend(
        handles, labels, loc="outside lower center", ncols=2, frameon=False, fontsize=11, handlelength=3
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    output = io.BytesIO()
    figure.savefig(output, format="png")
    return output.getvalue()


def _draw_panel(
    words: Catalogue, panel: Any, gauge: Gauge, lines: list[tuple[CharacterState, Curves]]
) -> None:
    scale = HOUR if gauge.unit is Unit.MINUTES else 1
    highest = max(value for _, curves in lines for _, value in curves.points[gauge.key])
    top = max(gauge.high if gauge.full is None else gauge.full, highest, gauge.low + scale)
    unit = {Unit.MINUTES: " (h)", Unit.PERCENT: " (%)"}.get(gauge.unit, "")
    panel.set_title(
        words.word(gauge.name) + unit, loc="left", fontsize=13, weight="bold", color=INK, parse_math=False
    )
    margin = (top - gauge.low) * 0.05
    panel.set(ylim=((gauge.low - margin) / scale, (top + margin) / scale), facecolor=PAPER)
    panel.tick_params(labelsize=10.5, colors=INK)
    panel.locator_params(axis="y", nbins=4, integer=True)
    panel.spines[["top", "right"]].set_visible(False)
    # Tiers that differ from one character to the next cannot share bands.
    if all(one.bands == gauge.bands for sheet, _ in lines for one in sheet.gauges if one.key == gauge.key):
        _draw_bands(words, panel, gauge, top + margin, scale)
    for start, end in _merge([sleep for _, curves in lines for sleep in curves.sleeps]):
        panel.axvspan(start, end, **_night_style())
    for (_, curves), (colour, marker, dashes) in zip(lines, _PENS, strict=False):
        clocks, values = zip(*curves.points[gauge.key], strict=True)
        pen = {"color": colour, "marker": marker, "linestyle": dashes, "linewidth": 1.8, "markersize": 5}
        panel.plot(
            clocks,
            [value / scale for value in values],
            markevery=0.14 if len(set(clocks)) > 1 else None,
            **pen,
        )


def _draw_bands(words: Catalogue, panel: Any, gauge: Gauge, top: float, scale: int) -> None:
    ends = [*(band.threshold for band in gauge.bands[1:]), gauge.low - 1 if gauge.falling else top]
    for band, end in zip(gauge.bands, ends, strict=False):
        low, high = band.threshold / scale, min(end, top) / scale
        panel.axhspan(low, high, color=f"#{COLOURS[band.severity]:06x}", alpha=0.16, linewidth=0)
        panel.axhline(low, color=INK, linewidth=0.4, alpha=0.4)
        if abs(high - low) * scale > (top - gauge.low) * 0.1 and band.threshold < top:
            place = panel.get_yaxis_transform()
            label = {"fontsize": 9, "color": INK, "alpha": 0.8, "va": "center", "parse_math": False}
            panel.text(0.01, (low + high) / 2, _short(words.word(band.word)), transform=place, **label)


def _draw_time(words: Catalogue, panel: Any, clocks: list[int]) -> None:
    start, end = min(clocks), max(*clocks, min(clocks) + HOUR)
    step = next((one for one in _TICK_STEPS if (end - start) / one <= MOST_TICKS), None)
    step = step or DAY * -(-(end - start) // (MOST_TICKS * DAY))
    ticks = range(-(-start // step) * step, end + 1, step)
    days = [words.say("chart-day", day=tick // DAY + 1) for tick in ticks]
    labels = (
        days
        if step >= DAY
        else [f"{words.time_of_day(tick)}\n{day}" for tick, day in zip(ticks, days, strict=True)]
    )
    panel.set_xticks(ticks, labels)
    panel.set_xlim(start - (end - start) * 0.02, end + (end - start) * 0.02)


def _night_style() -> dict[str, Any]:
    return {"facecolor": (NIGHT, 0.12), "edgecolor": (NIGHT, 0.35), "hatch": "//", "linewidth": 0}


def _merge(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _short(name: str) -> str:
    return name if len(name) <= 16 else name[:15] + "…"
