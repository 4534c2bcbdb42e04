"""Measures text, writes SVG elements and renders them, all with the one font that we ship."""

import io
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, Literal
from xml.sax.saxutils import escape

import fontpkg_rubik  # type: ignore[import-untyped]
import uharfbuzz  # type: ignore[import-untyped]
from PIL import Image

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


@dataclass(frozen=True)
class Strip:
    """A band across a picture, from the strip above it down to `bottom`. Its elements stay inside it."""

    elements: Sequence[str]
    bottom: float
    recurs: bool = True
    """Whether other pictures are likely to have the very same strip."""


def render(elements: Iterable[str], height: float) -> bytes:
    zoom = _within_limit(1, height)
    return _draw("".join(elements), 0, round(height * zoom), zoom)


def render_strips(strips: Sequence[Strip], zoom: float) -> bytes:
    """resvg's time grows with the area, so a strip that recurs is drawn once."""
    zoom = _within_limit(zoom, strips[-1].bottom)
    edges = [0, *(round(strip.bottom * zoom) for strip in strips)]
    picture, png = Image.new("RGB", (round(WIDTH * zoom), edges[-1])), io.BytesIO()
    for strip, (top, bottom) in zip(strips, pairwise(edges), strict=True):
        drawn = (_drawn_before if strip.recurs else _draw)("".join(strip.elements), top, bottom, zoom)
        picture.paste(Image.open(io.BytesIO(drawn)), (0, top))
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()


def _within_limit(zoom: float, height: float) -> float:
    return min(zoom, _MAX_SIDES_PX / (WIDTH + height))


def _draw(elements: str, top_px: int, bottom_px: int, zoom: float) -> bytes:
    width, height = round(WIDTH * zoom), bottom_px - top_px
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="Rubik"><g transform="translate(0 {-top_px}) scale({zoom})">{elements}</g></svg>'
    )
    return rasterise(svg, font_file=_FONT_FILE)


_drawn_before = lru_cache(maxsize=1024)(_draw)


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
