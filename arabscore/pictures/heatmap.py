"""What the model heard, moment by moment: one row for each sound."""

from collections.abc import Iterator

from arabscore.phonology.translit import Script, sound_letter
from arabscore.pictures.canvas import INK, MEDIUM, MUTED, WIDTH, render, shape, stroke, text
from arabscore.pictures.lettering import draw_letter, letter_width_em
from arabscore.scoring.result import Heatmap

_LEFT, _RIGHT, _TOP = 120, WIDTH - 44, 112
_ROW_PX = 54
_LABEL_PX = 38
_HEAT = "#1747b5"
_FAINTEST = 0.02
_TICK_STEPS_S = (0.1, 0.2, 0.5, 1, 2, 5, 10)
# The title, the time axis and the script of the row labels.
_WORDINGS = {
    "he": ("מה נשמע בכל רגע: כהה יותר, בטוח יותר", "שניות", Script.HEBREW),
    "en": ("What was heard when: darker is surer", "seconds", Script.LATIN),
}


def heatmap_picture(heatmap: Heatmap, language: str = "he") -> bytes:
    """A PNG, worded in "he" or "en". Time runs from the left, as in any audio player."""
    return render(*heatmap_elements(heatmap, language))


def heatmap_elements(heatmap: Heatmap, language: str) -> tuple[list[str], float]:
    """The elements, and their height."""
    title, unit, script = _WORDINGS[language]
    columns = max(map(len, heatmap.values), default=0)
    bottom = _TOP + _ROW_PX * len(heatmap.sounds)
    elements = [text(title, WIDTH / 2, 70, 40, INK, MEDIUM, "centre")]
    for row, (sound, values) in enumerate(zip(heatmap.sounds, heatmap.values, strict=True)):
        top = _TOP + row * _ROW_PX
        if row % 2 == 0:
            elements.append(shape("rect", x=24, y=top, width=_RIGHT - 24, height=_ROW_PX, fill="#f1f3f6"))
        # Rubik has no IPA, and a teacher reads the transliteration more easily anyway.
        label = sound_letter(sound, script)
        left = (24 + _LEFT - letter_width_em(label) * _LABEL_PX) / 2
        elements.append(draw_letter(label, left, top + 0.69 * _ROW_PX, _LABEL_PX, INK))
        elements += _cells(values, columns, top)
    elements += _time_axis(columns * heatmap.column_s, bottom)
    elements.append(text(unit, (_LEFT + _RIGHT) / 2, bottom + 92, 30, MUTED, align="centre"))
    return elements, bottom + 120


def _cells(values: tuple[float, ...], columns: int, top: float) -> Iterator[str]:
    for column, probability in enumerate(values):
        if probability >= _FAINTEST:
            # Whole pixels, or a seam would show between neighbours.
            left, right = (round(_LEFT + (_RIGHT - _LEFT) * edge / columns) for edge in (column, column + 1))
            opacity = round(probability, 2)
            yield shape(
                "rect", x=left, y=top + 2, width=right - left, height=_ROW_PX - 4, fill=_HEAT, opacity=opacity
            )


def _time_axis(duration_s: float, y: float) -> Iterator[str]:
    yield stroke(f"M{_LEFT} {_TOP}V{y}H{_RIGHT}", MUTED, 2)
    if duration_s <= 0:
        return
    step_s = next((step for step in _TICK_STEPS_S if duration_s / step <= 9), duration_s)
    for tick in range(int(duration_s / step_s) + 1):
        x = _LEFT + (_RIGHT - _LEFT) * tick * step_s / duration_s
        yield stroke(f"M{x:.1f} {y}v12", MUTED, 2)
        yield text(f"{tick * step_s:g}", x, y + 48, 30, MUTED, align="centre")
