"""Finding the easiest proof about a cell."""
