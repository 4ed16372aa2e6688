"""Records, charts and the history."""
