"""Settings, the game in progress and the history, in one SQLite database."""
