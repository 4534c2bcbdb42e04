"""Trains the head and the adapters."""
