"""Results as PNG pictures. They need no system font."""

from arabscore.pictures.card import score_card
from arabscore.pictures.diagnosis import diagnosis_picture
from arabscore.pictures.grid import Grid, GridRow, class_grid
from arabscore.pictures.heatmap import heatmap_picture
from arabscore.pictures.progress import SoundHistory, progress_chart

__all__ = [
    "Grid",
    "GridRow",
    "SoundHistory",
    "class_grid",
    "diagnosis_picture",
    "heatmap_picture",
    "progress_chart",
    "score_card",
]
