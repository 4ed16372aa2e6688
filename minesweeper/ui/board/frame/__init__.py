"""What surrounds a board: its header, card, buttons and bars, and what a screen reader finds."""
