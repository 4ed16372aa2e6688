"""Finding the easiest proof that a cell is safe, and putting it into words."""
