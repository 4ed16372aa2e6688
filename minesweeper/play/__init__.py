"""The game as it runs, with no pygame. Its objects take commands and report events; the window only shows."""
