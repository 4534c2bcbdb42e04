import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from arabscore.pictures import font
from arabscore.pictures.canvas import WIDTH, render
from arabscore.pictures.elements import Box, Stroke, Text, arc
from tests.arabscore.pictures.pixels import columns, painted, pixels, rows


def line(*pieces):
    """Each piece drawn alone, from the left."""
    elements, left = [], 20
    for piece in pieces:
        elements.append(Text(piece, left, 80, 60))
        left += font.width_em(piece) * 60
    return pixels(render(elements, 120))


@pytest.mark.parametrize("content", ["مستشفى", "משפט אחר?", "Try again"])
@pytest.mark.parametrize("weight", [font.REGULAR, font.BOLD])
def test_measured_width_is_the_drawn_width(content, weight):
    drawn = pixels(render([Text(content, 50, 120, 100, weight=weight)], 200))
    ink = columns(drawn.min(axis=2) < 200)
    assert ink.max() - ink.min() == pytest.approx(100 * font.width_em(content, weight) - 7, abs=8)


@pytest.mark.parametrize(
    ("content", "from_the_left"),
    [
        ("אחר?", ["?", "אחר"]),
        ("כיתה 12:30", ["12:30", " ", "כיתה"]),
        ("Dana Levi כהן", ["כהן", " ", "Dana Levi"]),
        ("כיתה (B1, 2024)", ["(", "B1, 2024", ")", " ", "כיתה"]),
        ("כיתה Level (b)", ["Level (b)", " ", "כיתה"]),
        ("דנה محمد", ["محمد", " ", "דנה"]),
    ],
)
def test_a_mixed_line_reads_from_the_right(content, from_the_left):
    assert abs(line(content) - line(*from_the_left)).max() < 8


@pytest.mark.parametrize("content", ["", " ", "\x00"])
def test_text_with_no_ink_leaves_the_picture_white(content):
    assert line(content).min() == 255


def test_an_arc_runs_clockwise_from_the_top():
    ink = painted(pixels(render([Stroke(arc(100, 100, 50, 0, 0.25), "red", 10)], 200)), "red")
    assert (columns(ink).min(), columns(ink).max()) == pytest.approx((95, 154), abs=1)
    assert (rows(ink).min(), rows(ink).max()) == pytest.approx((45, 104), abs=1)


def test_the_png_is_whole_and_in_full_colour():
    png = render([Box(0, 0, 10, 10, "red")], 30)
    picture = Image.open(io.BytesIO(png))
    assert (picture.mode, picture.size) == ("RGB", (WIDTH, 30))
    picture.verify()
    assert painted(pixels(png), "red").sum() == 100


def test_each_thread_gets_its_own_picture():
    def drawn(number):
        """Not the file: ISA-L packs the same pixels otherwise about once in 3,000 times."""
        png = render([Text(str(number), 20, 80, 60), Stroke([(300, 50)], "red", number)], 100)
        return Image.open(io.BytesIO(png)).tobytes()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(drawn, range(1, 30))) == [drawn(number) for number in range(1, 30)]
