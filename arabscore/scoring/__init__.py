"""From posteriors to a result: alignment, per-sound stages, aggregation and feedback."""
