"""Scores spoken Palestinian Arabic, sound by sound."""
