"""Training and benchmarks."""
