"""The tables, and one module of queries for each concern."""
