"""A score as a coloured tile. Only a poor one is dark, so it stands out without colour vision too."""

from arabscore.pictures.canvas import MEDIUM, shape, text, width_em
from arabscore.pictures.sentence import COLOURS
from arabscore.scoring.result import FAIR_FROM, GOOD_FROM, Band

FILLS = {Band.GOOD: "#d9f0e2", Band.FAIR: "#ffd98a", Band.POOR: COLOURS[Band.POOR]}
_INKS = {Band.GOOD: COLOURS[Band.GOOD], Band.FAIR: "#5c3100", Band.POOR: "white"}


def score_colour(score: int) -> str:
    return COLOURS[_band(score)]


def score_tile(score: int, centre: float, top: float, width: float, height: float, size: float) -> str:
    band, size = _band(score), min(size, (width - 4) / width_em(str(score), MEDIUM))
    tile = shape("rect", x=centre - width / 2, y=top, width=width, height=height, rx=8, fill=FILLS[band])
    return tile + text(
        str(score), centre, top + height / 2 + 0.35 * size, size, _INKS[band], MEDIUM, "centre"
    )


def _band(score: int) -> Band:
    return Band.GOOD if score >= GOOD_FROM else Band.FAIR if score >= FAIR_FROM else Band.POOR
