"""Sounds, phrases, the letters that are said in more than one way, and transliteration."""
