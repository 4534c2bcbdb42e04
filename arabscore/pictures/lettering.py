"""Draws one letter of a transliteration, with the marks that Rubik lacks or misplaces."""

import re
import unicodedata

from arabscore.phonology.alphabets import GERESH, SHADDA
from arabscore.pictures.canvas import MEDIUM, is_rtl, shape, stroke, text, width_em

_DOT_BELOW = "\u0323"
# The half rings of ع and ء, by the way that their arc turns.
_HALF_RINGS = {"ʿ": 0, "ʾ": 1}
_HALF_RING_EM = 0.3


def letter_width_em(letter: str) -> float:
    if is_rtl(letter):
        return width_em(letter.replace(SHADDA, ""), MEDIUM)
    return sum(map(_latin_width_em, _latin_pieces(letter)))


def draw_letter(letter: str, left: float, baseline: float, size: float, colour: str) -> str:
    if is_rtl(letter):
        return _hebrew(letter, left, baseline, size, colour)
    drawn = []
    for piece in _latin_pieces(letter):
        drawn.append(_latin(piece, left, baseline, size, colour))
        left += _latin_width_em(piece) * size
    return "".join(drawn)


def draw_centred(letter: str, centre: float, baseline: float, size: float, room: float, colour: str) -> str:
    """Smaller than `size` if it would be wider than `room`."""
    size = min(size, room / letter_width_em(letter))
    return draw_letter(letter, centre - letter_width_em(letter) * size / 2, baseline, size, colour)


def _hebrew(letter: str, left: float, baseline: float, size: float, colour: str) -> str:
    plain = letter.replace(SHADDA, "")
    drawn = text(plain, left, baseline, size, colour, MEDIUM)
    if SHADDA not in letter:
        return drawn
    # The font has no anchor for a shadda on a Hebrew letter: it touches the top, and runs into a ל.
    body = width_em(plain.replace(GERESH, ""), MEDIUM) * size
    centre = left + letter_width_em(letter) * size - body * (0.33 if letter.startswith("ל") else 0.5)
    r = 0.055 * size
    bowl = f"v{r:.1f}a{r:.1f} {r:.1f} 0 0 0 {2 * r:.1f} 0v{-r:.1f}"
    path = f"M{centre - 2 * r:.1f} {baseline - 0.79 * size:.1f}{bowl}{bowl}"
    return drawn + stroke(path, colour, 0.045 * size)


def _latin_pieces(letter: str) -> list[str]:
    return re.findall(".[\u0300-\u036f]*", unicodedata.normalize("NFD", letter))


def _latin_width_em(piece: str) -> float:
    return _HALF_RING_EM if piece in _HALF_RINGS else width_em(_undotted(piece), MEDIUM)


def _undotted(piece: str) -> str:
    return unicodedata.normalize("NFC", piece.replace(_DOT_BELOW, ""))


def _latin(piece: str, left: float, baseline: float, size: float, colour: str) -> str:
    if piece in _HALF_RINGS:
        sweep, r = _HALF_RINGS[piece], 0.12 * size
        x = left + (0.08 if sweep else 0.22) * size
        path = f"M{x:.1f} {baseline - 0.72 * size:.1f}a{r:.1f} {r:.1f} 0 0 {sweep} 0 {2 * r:.1f}"
        return stroke(path, colour, 0.08 * size)
    drawn = text(_undotted(piece), left, baseline, size, colour, MEDIUM)
    if _DOT_BELOW in piece:
        centre = left + _latin_width_em(piece) * size / 2
        drawn += shape("circle", cx=centre, cy=baseline + 0.15 * size, r=0.07 * size, fill=colour)
    return drawn
