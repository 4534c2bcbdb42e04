"""The per-sound stages. A judge scores the tokens; each later stage maps scored sounds to scored sounds."""
