"""Trains the head."""
