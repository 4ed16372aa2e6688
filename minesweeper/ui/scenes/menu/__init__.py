"""The way to a game: choosing a board, a level or a file."""
