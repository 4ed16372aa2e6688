"""Training as it runs: puzzles, sittings, and what is learnt from real games."""
