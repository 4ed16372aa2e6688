"""Reading a screenshot of another Minesweeper, and letting the player mend the reading."""
