"""Results as PNG pictures. They need no system font."""

from arabscore.pictures.card import score_card
from arabscore.pictures.heatmap import heatmap_picture

__all__ = ["heatmap_picture", "score_card"]
