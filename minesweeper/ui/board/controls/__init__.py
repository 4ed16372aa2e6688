"""Playing on a board with the pointer and the keys."""
