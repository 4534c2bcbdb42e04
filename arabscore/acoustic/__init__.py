"""From audio bytes to per-frame sound posteriors."""
