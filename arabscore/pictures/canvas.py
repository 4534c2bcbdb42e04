"""Measures text, writes SVG elements and renders them, all with the one font that we ship."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, Literal
from xml.sax.saxutils import escape

import fontpkg_rubik  # type: ignore[import-untyped]
import uharfbuzz  # type: ignore[import-untyped]

from arabscore.pictures.raster import rasterise

WIDTH = 1080
INK = "#1f2933"
MUTED = "#66727f"
REGULAR = 400
MEDIUM = 500
BOLD = 700

# Rubik has Hebrew with niqqud, Arabic and Latin, so no line ever mixes fonts.
_FONT_FILE = str(fontpkg_rubik.ROOT / "files" / "Rubik[wght].ttf")
# Telegram refuses a photo whose width and height add up to more than 10,000.
_MAX_SIDES_PX = 9_900


def render(elements: Iterable[str], height: float, zoom: float = 1.0) -> bytes:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{round(height)}" '
        f'font-family="Rubik">{"".join(elements)}</svg>'
    )
    return rasterise(svg, min(zoom, _MAX_SIDES_PX / (WIDTH + height)), _FONT_FILE)


def shape(tag: str, **attributes: float | str) -> str:
    """An element with no content. `stroke_width` stands for `stroke-width`."""
    pairs = (f'{name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag} {' '.join(pairs)}/>"


def stroke(path: str, colour: str, width: float) -> str:
    return shape(
        "path",
        d=path,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def text(
    content: str,
    x: float,
    baseline: float,
    size: float,
    colour: str = INK,
    weight: int = REGULAR,
    align: Literal["left", "centre", "right"] = "left",
) -> str:
    anchor = {"left": "start", "centre": "middle", "right": "end"}[align]
    content = escape(_drawable(content))
    if is_rtl(content):
        # resvg lays every line out from the left, which would put a final "?" on the wrong side.
        content = f"\u202b{content}\u202c"
    return (
        f'<text x="{x:.1f}" y="{baseline:.1f}" font-size="{size:.1f}" font-weight="{weight}" '
        f'fill="{colour}" text-anchor="{anchor}">{content}</text>'
    )


def is_rtl(content: str) -> bool:
    return any(unicodedata.bidirectional(char) in ("R", "AL") for char in content)


@lru_cache(maxsize=4096)
def width_em(content: str, weight: int = REGULAR) -> float:
    """The width of shaped text: joined Arabic is far narrower than its letters are apart."""
    if not (drawable := _drawable(content)):
        return 0.0
    font = _font(weight)
    buffer = uharfbuzz.Buffer()
    buffer.add_str(drawable)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    return float(sum(position.x_advance for position in buffer.glyph_positions) / font.face.upem)


def has_glyph(char: str) -> bool:
    return bool(_font(REGULAR).get_nominal_glyph(ord(char)))


def _drawable(content: str) -> str:
    """Control characters are not valid XML, and what the font lacks would be drawn as a box."""
    kept = (char for char in content if not unicodedata.category(char).startswith("C"))
    return "".join(char if has_glyph(char) else "" if unicodedata.combining(char) else "?" for char in kept)


@cache
def _font(weight: int) -> Any:
    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(_FONT_FILE)))
    font.set_variations({"wght": weight})
    return font
