"""Measures a model on recordings. docs/accuracy.md defines the figures."""
