"""Results as PNG pictures. They need no system font."""

from arabscore.pictures.card import score_card
from arabscore.pictures.heatmap import heatmap_picture
from arabscore.pictures.progress import SoundHistory, progress_chart

__all__ = ["SoundHistory", "heatmap_picture", "progress_chart", "score_card"]
